package dev.autoresearch.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.agent.mock.RealProgram;
import dev.autoresearch.io.Resources;
import dev.autoresearch.process.Completion;
import java.nio.file.Path;
import java.time.Duration;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TranscriptTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            429 rate_limit                                    | RATE_LIMIT
            529 overloaded_error                              | RATE_LIMIT
            Attempt 1 failed with status 503. Retrying        | RATE_LIMIT
            You have hit your session limit, which resets 3am | RATE_LIMIT
            Rate limit reached for this API key               | RATE_LIMIT
            429 insufficient_quota                            | NO_CREDIT
            400 Credit balance is too low                     | NO_CREDIT
            unexpected status 401: no                         | NO_LOGIN
            404 model: gpt-500 was not found                  | UNKNOWN
            SyntaxError at file:///cli.js:429                 | UNKNOWN
            """)
    void anErrorIsKnownByItsText(String error, Trouble trouble) {
        assertThat(Trouble.in(error)).isEqualTo(trouble);
    }

    @Test
    void anErrorThatTheProgramGetsOverIsForgotten() {
        Transcript transcript = of("claude");

        transcript.read("{\"subtype\":\"api_retry\",\"error_status\":401}");
        transcript.read("{\"type\":\"assistant\",\"message\":{\"content\":[{\"name\":\"Read\"}]}}");
        assertThat(transcript.error()).isEmpty();
        transcript.read("{\"subtype\":\"api_retry\",\"error_status\":401}");
        assertThat(transcript.isFutile()).isFalse();
    }

    @Test
    void aStreamThatDropsUntilTheDeadlineCostsOneCallIfTheModelEverAnswered() {
        Preset codex = Preset.named("codex");
        Transcript transcript = of("codex");
        transcript.read("{\"type\":\"error\",\"message\":\"Reconnecting... 1/5\"}");
        transcript.end(new Completion(137, true, "", "", Duration.ofMinutes(15)));

        assertThat(CallResult.ofPreset(codex, transcript, false).reply().status())
                .isEqualTo(Reply.Status.FAILED);
        transcript.read("{\"type\":\"turn.completed\",\"usage\":{\"input_tokens\":5}}");
        assertThat(CallResult.ofPreset(codex, transcript, false).reply().status())
                .isEqualTo(Reply.Status.CUT_SHORT);
    }

    @Test
    void tokensThatCostNothingCountAsUnpriced() {
        Transcript transcript = of("opencode");

        transcript.read(
                "{\"type\":\"step_finish\",\"part\":{\"cost\":0,\"tokens\":{\"input\":5,\"cache\":{\"read\":2}}}}");

        assertThat(transcript.usage()).isEqualTo(new Usage(7, null));
    }

    @Property(seed = "6", tries = 100)
    void outputThatIsCutAnywhereNeverCountsForMoreThanTheWhole(
            @ForAll RealProgram program, @ForAll @IntRange(max = 1000) int thousandths) {
        String output = Resources.text(Recording.class, Recording.nameOf(program, Scenario.SUCCESS));
        Transcript transcript = of(program.id());

        output.substring(0, output.length() * thousandths / 1000).lines().forEach(transcript::read);

        assertThat(transcript.usage().tokens()).isBetween(0L, 4400L);
        assertThat(transcript.answer()).isIn("", Scenario.ANSWER);
    }

    private static Transcript of(String preset) {
        return new Transcript(Preset.named(preset), Request.toEdit("propose", 1, Path.of("tree"), ""));
    }
}
