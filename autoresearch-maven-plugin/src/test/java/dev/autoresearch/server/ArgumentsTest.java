package dev.autoresearch.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.loop.CostProject;
import dev.autoresearch.policy.UserError;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @Test
    void aNullIsAnAbsentArgument() {
        Arguments arguments = new Arguments(Collections.singletonMap("wait_seconds", null));
        assertThat(arguments.patience()).isEqualTo(Duration.ofSeconds(45));
        assertThat(arguments.ignored()).isEmpty();
    }

    @Test
    void aQuotedNumberIsANumber() {
        assertThat(new Arguments(Map.of("wait_seconds", " 1.5")).patience()).isEqualTo(Duration.ofMillis(1500));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "soon", "NaN", "3601", ""})
    void aWaitThatMakesNoSenseIsRefused(String wait) {
        assertThatThrownBy(new Arguments(Map.of("wait_seconds", wait))::patience)
                .isInstanceOf(UserError.class)
                .hasMessageContaining("0 to 3600");
    }

    @Test
    void aHypothesisMustBeTextOfBoundedLength() {
        assertThatThrownBy(new Arguments(Map.of("hypothesis", 3))::hypothesis).hasMessageContaining("must be a string");
        assertThatThrownBy(new Arguments(Map.of("description", "x".repeat(100_001)))::hypothesis)
                .hasMessageContaining("over 100000 characters");
    }

    @Test
    void ignoredArgumentsAreNamedWithoutEchoingWhatTheyHold() {
        assertThat(new Arguments(Map.of("command", CostProject.token(), CostProject.token(), 1)).ignored())
                .startsWith("Ignored: ?, command.")
                .doesNotContain(CostProject.token());
    }
}
