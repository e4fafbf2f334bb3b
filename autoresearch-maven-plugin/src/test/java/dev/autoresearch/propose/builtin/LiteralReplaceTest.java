package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiteralReplaceTest {
    private final Rewrite rewrite = new LiteralReplace();

    @Test
    void plainTextIsReplacedAsBefore(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static final String PAIR = "aa";
                static Object f(String s) {
                    return logged(s).replaceAll(PAIR, "a").replaceAll("\\\\.", "").replaceAll("\\\\\\\\", "/").replaceAll("\\n", " ");
                }
                """), 8, folder);

        assertThat(result)
                .contains(
                        ".replace(PAIR, \"a\").replace(\".\", \"\").replace(\"\\\\\", \"/\").replace(\"\\n\", \" \");");
    }

    @Test
    void aLoopsTableOfExpressionsBecomesPlainText(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object f(String s) {
                    String[] marks = {"\\\\-", "[.]", "[\\\\,]", "aa"};
                    for (String mark : marks) s = s.replaceAll(mark, "");
                    return s;
                }
                """), 8, folder);

        assertThat(result).contains("{\"-\", \".\", \",\", \"aa\"}", "s.replace(mark, \"\")");
    }

    @Test
    void leavesAnythingThatIsNotPlainText() {
        assertThat(Samples.membersRewritten(rewrite, Samples.sample("""
                static final String DOT = "\\\\.";
                Object metacharacter(String s) { return s.replaceAll("a.", "b"); }
                Object characterClass(String s) { return s.replaceAll("\\\\s", "b"); }
                Object empty(String s) { return s.replaceAll("", "b"); }
                Object halfAPair(String s) { return s.replaceAll("\\ud83d", "b"); }
                Object group(String s) { return s.replaceAll("a", "$0"); }
                Object backslash(String s) { return s.replaceAll("a", "\\\\b"); }
                Object variable(String s) { return s.replaceAll("a", s); }
                Object namedEscape(String s) { return s.replaceAll(DOT, "b"); }
                Object first(String s) { return s.replaceFirst("a", "b"); }
                void mixed(String s) { for (String r : new String[] {"a", "b+"}) s = s.replaceAll(r, ""); }
                void entrySeen(String s) { for (String r : new String[] {"[.]"}) s = s.replaceAll(r, "") + r; }
                void tableSeen(String s) { String[] t = {"[.]"}; logged(t); for (String r : t) s = s.replaceAll(r, ""); }
                Object control(String s) { return s.replaceAll("a", "b"); }
                """))).containsExactly("Sample.control");
    }

    @Property(seed = "20270102", tries = 3000)
    void whatCountsAsPlainTextMatchesOnlyItself(@ForAll("tricky") String regex, @ForAll("tricky") String input) {
        Stream.of(regex, "[" + regex + "]").forEach(form -> assertPlainTextMatchesOnlyItself(form, input));
    }

    private static void assertPlainTextMatchesOnlyItself(String regex, String input) {
        Regex candidate = new Regex(regex, 0, List.of());
        if (candidate.compiles()) {
            candidate.plainText().ifPresent(text -> {
                String haystack = input + text + regex + text;
                assertThat(haystack.replace(text, "_")).isEqualTo(haystack.replaceAll(regex, "_"));
            });
        }
    }

    @Provide
    Arbitrary<String> tricky() {
        return Arbitraries.strings()
                .withChars("aQd1 \n\\\\.$|()[]{}^?*+-&#\u00e9\ud83d\ude00")
                .ofMaxLength(3);
    }
}
