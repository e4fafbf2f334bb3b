package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplaceWithoutMatcherTest {
    private final Rewrite rewrite = new ReplaceWithoutMatcher();

    @Test
    void replacesAsBeforeAndDropsOnlyThePatternsThatAreLeftUnused(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                /** Overlaps itself. */
                private static final Pattern PAIR = Pattern.compile("aa");
                private static final Pattern DOT = Pattern.compile("\\\\.");
                static final Pattern SHARED = Pattern.compile(",");
                static Object f(String s) {
                    return DOT.matcher(PAIR.matcher(logged(s)).replaceAll("a")).replaceAll("");
                }
                static Object g(String s) {
                    return SHARED.matcher(s + 1).replaceAll(";") + DOT.split((String) logged(s)).length;
                }
                """), 8, folder);

        assertThat(result)
                .contains(
                        "return logged(s).replace(\"aa\", \"a\").replace(\".\", \"\");",
                        "(s + 1).replace(\",\", \";\")")
                .contains("Pattern DOT", "Pattern SHARED")
                .doesNotContain("PAIR", "Overlaps");
    }

    @Test
    void leavesPatternsThatAreNotPlainOrNotKnown() {
        assertThat(Samples.membersRewritten(rewrite, Samples.sample("""
                static final Pattern A = Pattern.compile("a");
                static final Pattern MANY = Pattern.compile("a+");
                static final Pattern ANY_CASE = Pattern.compile("a", Pattern.CASE_INSENSITIVE);
                static Pattern changing = Pattern.compile("a");
                static class Other { static final Pattern A = Pattern.compile("a"); }
                Object regex(String s) { return MANY.matcher(s).replaceAll("b"); }
                Object flags(String s) { return ANY_CASE.matcher(s).replaceAll("b"); }
                Object notFinal(String s) { return changing.matcher(s).replaceAll("b"); }
                Object initialises(String s) { return Other.A.matcher(s).replaceAll("b"); }
                Object builder(StringBuilder s) { return A.matcher(s).replaceAll("b"); }
                Object group(String s) { return A.matcher(s).replaceAll("$0"); }
                Object function(String s) { return A.matcher(s).replaceAll(match -> "b"); }
                Object region(String s) { return A.matcher(s).region(0, 1).replaceAll("b"); }
                Object control(String s) { return A.matcher(s).replaceAll("b"); }
                """))).containsExactly("Sample.control");
    }
}
