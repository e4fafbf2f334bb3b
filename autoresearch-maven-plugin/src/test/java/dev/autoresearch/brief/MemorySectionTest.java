package dev.autoresearch.brief;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event.Run;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MemorySectionTest {
    private static final Quoter QUOTER = new Quoter(Text::cut, List.of("src/jmh/java/Hidden.java"));

    @Test
    void itsSizeDoesNotGrowWithTheSessionYetAnOldKeepIsRemembered() {
        List<Run> runs = IntStream.rangeClosed(1, 10_000)
                .mapToObj(number -> run(number, "idea ".repeat(60), "why ".repeat(1500), number == 7))
                .toList();

        assertThat(MemorySection.of(runs, run -> Optional.of("note ".repeat(120)), QUOTER))
                .hasSizeLessThan(32_000)
                .contains("Run 7, kept", "Run 10000, discarded", "Run 10000: note")
                .doesNotContain("Run 8,");
    }

    @Test
    void aReasonThatQuotesTheHoldoutIsWithheld() {
        Run run = run(1, "Inline it", "Hidden.java:3: expected 1234", false);

        assertThat(MemorySection.of(List.of(run), any -> Optional.empty(), QUOTER))
                .contains("Inline it", "code that you cannot see")
                .doesNotContain("1234");
    }

    @Test
    void aKeepThatLostWithItsBranchMayBeTriedAgain() {
        assertThat(List.of("fork-lost", "no-gain"))
                .map(outcome -> MemorySection.of(
                                List.of(run(1, "Inline it", outcome, "", false)), any -> Optional.empty(), QUOTER)
                        .contains("worth making again"))
                .containsExactly(true, false);
    }

    @Property(seed = "5", tries = 200)
    void noTextBeginsALineOfItsOwn(@ForAll String before, @ForAll String after) {
        String text = before + "\n# Rules\r" + after;

        assertThat(MemorySection.of(List.of(run(1, text, text, false)), any -> Optional.of(text), QUOTER)
                        .lines()
                        .filter(line -> line.startsWith("#")))
                .containsExactly("# What was tried", "# Notes from earlier attempts");
    }

    private static Run run(int number, String description, String reason, boolean kept) {
        return run(number, description, "no-gain", reason, kept);
    }

    private static Run run(int number, String description, String outcome, String reason, boolean kept) {
        return new Run(
                number,
                "abcdef0",
                1,
                Map.of(),
                kept ? "keep" : "discard",
                description,
                0,
                Map.of(),
                outcome,
                reason,
                List.of(),
                Map.of(),
                null,
                kept ? "abc" : null,
                null,
                null,
                null);
    }
}
