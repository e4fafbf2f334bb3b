package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplacePrefixTest {
    private final Rewrite rewrite = new ReplacePrefix();

    @Test
    void onlyTheStartIsReplacedAndOnlyOnce(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object once(String s) {
                    s = s.replaceAll("^a", "<"); // why
                    return s;
                }
                static Object notAfterALineBreak(String s) {
                    String t = s;
                    t = t.replaceFirst("^\\\\-", "!");
                    t = t.replaceAll("^[$]", "");
                    return t;
                }
                """), 8, folder);

        assertThat(result).contains("t = t.substring(\"$\".length());").contains("""
                if (s.startsWith("a")) {
                    s = "<" + s.substring("a".length()); // why
                }
                return s;
                """.indent(8));
    }

    @Test
    void leavesOtherExpressionsAndOtherStatements() {
        assertThat(Samples.membersRewritten(rewrite, Samples.sample("""
                String field;
                void anywhere(String s) {
                    s = s.replaceAll("a", "b");
                }
                void alternative(String s) {
                    s = s.replaceAll("^a|b", "c");
                }
                void atTheEndOrBeforeALastNewline(String s) {
                    s = s.replaceAll("a$", "b");
                }
                void group(String s) {
                    s = s.replaceAll("^a", "$0$0");
                }
                void otherTarget(String s, String t) {
                    t = s.replaceAll("^a", "b");
                }
                void shared() {
                    field = field.replaceAll("^a", "b");
                }
                void danglingElse(String s, boolean b) {
                    if (b)
                        s = s.replaceAll("^a", "b");
                    else
                        logged(s);
                }
                void control(String s) {
                    s = s.replaceAll("^a", "b");
                }
                """))).containsExactly("Sample.control");
    }
}
