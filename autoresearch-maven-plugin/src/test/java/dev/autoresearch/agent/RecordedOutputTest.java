package dev.autoresearch.agent;

import dev.autoresearch.agent.mock.RealProgram;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads what the real programs printed in {@link RealProgramsTest}. */
class RecordedOutputTest {
    static Stream<Arguments> everyProgramInEveryScenario() {
        String wanted = System.getProperty("agents.only", ".*");
        return Stream.of(RealProgram.values())
                .flatMap(program -> Stream.of(Scenario.values())
                        .filter(scenario -> (program + " " + scenario).matches(wanted))
                        .map(scenario -> Arguments.of(program, scenario)));
    }

    @ParameterizedTest
    @MethodSource("everyProgramInEveryScenario")
    void aCallEndsAsItShould(RealProgram program, Scenario scenario) {
        scenario.check(program, Recording.replay(program, scenario));
    }
}
