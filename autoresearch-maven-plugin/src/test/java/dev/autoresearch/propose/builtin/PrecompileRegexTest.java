package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrecompileRegexTest {
    private final Rewrite rewrite = new PrecompileRegex();

    @Test
    void precompiledCallsGiveTheSameResultsInTheSameOrder(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object split(String s) {
                    return new Object[] {logged(s).split("\\\\s+", logged(-1)), s.split(""), s.split("."), s.split(", "), (s + s).split("|")};
                }
                static Object replace(String s) {
                    return logged(s).replaceAll("(a)+", "<$1>") // keep this
                            .replaceFirst("b|c", s)
                            .replaceAll("a", s);
                }
                static Object match(String s) {
                    return Pattern.matches("a*", logged(s)) || (s == null ? "" : s).matches("\\\\d+");
                }
                """), 8, folder);

        assertThat(result)
                .contains(".split(logged(s), logged(-1))", "// keep this")
                .doesNotContain("s.split(", "Pattern.matches(", ".matches(\"", "replaceFirst(\"");
    }

    @Test
    void aChainBecomesOneStatementForEachStep(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object chain(String s) {
                    return logged(s)
                            .replaceAll("\\\\s+", "-")
                            .replaceAll("\\\\d+", "#") // digits
                            .replaceAll("\\\\W", "_")
                            .trim();
                }
                static Object notEvaluatedFirst(String s) {
                    String text = logged("a") + logged(s).replaceAll("\\\\s+", "-").replaceAll("\\\\d+", "#");
                    String[] words = text.replaceAll("\\\\s+", "-").split("\\\\W");
                    return words;
                }
                """), 8, folder);

        assertThat(result)
                .contains("String[] words = Patterns.NON_WORD.split(text2);")
                .contains("""
                String text = Patterns.WHITESPACE.matcher(logged(s)).replaceAll("-");
                text = Patterns.DIGITS.matcher(text).replaceAll("#"); // digits
                return Patterns.NON_WORD.matcher(text).replaceAll("_")
                        .trim();
                """.indent(8));
    }

    @Test
    void leavesFastPathsAndCallsWhoseOrderWouldShow() {
        assertThat(Samples.membersRewritten(rewrite, Samples.sample("""
                static class Other { static String text = logged("x"); }
                Object oneCharacter(String s) { return s.split(","); }
                Object newline(String s) { return s.split("\\n"); }
                Object escaped(String s) { return s.split("\\\\|", 2); }
                Object bracket(String s) { return s.split("]"); }
                Object effect(String s) { return s.replaceAll("a+", logged("b")); }
                Object initialises(String s) { return s.replaceAll("a+", Other.text); }
                Object plainText(String s) { return s.replaceAll("ab", "c"); }
                Object invalid(String s) { return s.matches("["); }
                Object variable(String s) { return s.matches(s); }
                Object notAString(Pattern p) { return p.split("a+"); }
                Object control(String s) { return s.split("\\\\s"); }
                """))).containsExactly("Sample.control");
    }

    @Test
    void skipsUnresolvedSitesButNotTheirNeighbours() {
        String result = Samples.rewrite(rewrite, """
                class Sample {
                    @generated.Getter String name;
                    boolean unresolved() { return getName().matches("a+"); }
                    boolean resolved() { return name.matches("b+"); }
                }
                """);

        assertThat(result).contains("getName().matches(\"a+\")", "Patterns.RUN_OF_B.matcher(name).matches()");
    }
}
