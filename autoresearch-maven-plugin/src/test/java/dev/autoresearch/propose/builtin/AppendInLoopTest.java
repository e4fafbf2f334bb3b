package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AppendInLoopTest {
    private final Rewrite rewrite = new AppendInLoop();

    @Test
    void aStringThatIsReadOnceBecomesTheBuilder(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object f(String s) {
                    String text = "";
                    for (char c : s.toCharArray()) {
                        text += c + 1 + ":" + c;
                        text = text + c + 1;
                    }
                    text += (String) null;
                    return text;
                }
                """), 8, folder);

        assertThat(result).contains("""
                StringBuilder text = new StringBuilder();
                for (char c : s.toCharArray()) {
                    text.append(c + 1).append(":").append(c);
                    text.append(c).append(1);
                }
                text.append((String) null);
                return text.toString();
                """.indent(8));
    }

    @Test
    void otherStringsAreDeclaredOnceTheyAreBuilt(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object f(String s) {
                    int textBuilder = 0;
                    String text = "<" + s;
                    outer:
                    while (textBuilder++ < 3) {
                        for (int i = 0; i < 3; i++, text += i) {
                            if (i == textBuilder) continue outer;
                        }
                    } // done
                    if (text.endsWith("3")) text += ">";
                    return text;
                }
                """), 8, folder);

        assertThat(result).contains("} // done\n        String text = textBuilder2.toString();\n");
    }

    @Test
    void aBuilderAnswersForTheLength(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object joined(String s) {
                    String text = "";
                    for (char c : s.toCharArray()) {
                        if (!text.isEmpty() && text.length() < 5) text += ",";
                        text += (text.isEmpty() ? "<" : "") + c;
                    }
                    return text;
                }
                static Object readBetween(String s) {
                    String text = "";
                    while (text.length() < 4) text += s + ".";
                    logged(text);
                    if (text.length() > 4) text += "!";
                    return text;
                }
                """), 8, folder);

        assertThat(result)
                .contains("if (text.length() > 0 && text.length() < 5) text.append(\",\");")
                .contains("while (textBuilder.length() < 4)", "if (text.length() > 4)");
    }

    @Test
    void oddOperandsAndFailuresGiveTheSameText(@TempDir Path folder) {
        Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static Object operands(String s) {
                    char[] chars = {'x'};
                    Object silent = new Object() { public String toString() { return logged(null); } };
                    CharSequence odd = new CharSequence() {
                        public int length() { return 1; }
                        public char charAt(int i) { return 'c'; }
                        public CharSequence subSequence(int from, int to) { return this; }
                        public String toString() { return "odd"; }
                    };
                    String text = "";
                    for (byte b = 0; b < 2; b++) {
                        text += chars; text += ";"; text += null; text += odd; text += silent; text += b; text += 1.5f;
                        text += silent + logged(s);
                    }
                    return text.replaceAll(new String("@\\\\w+"), "");
                }
                static Object caught(String s) {
                    String text = "";
                    for (int i = 0; i < 3; i++) {
                        try { text += "<" + s.charAt(i); } catch (RuntimeException e) { text += "!"; }
                    }
                    return text;
                }
                """), 17, folder);
    }

    @Test
    void leavesStringsThatAreSeenWhileTheyGrow() {
        assertThat(Samples.membersRewritten(rewrite, Samples.sample("""
                String field = "";
                Object field(int n) { while (n-- > 0) field += n; return field; }
                Object mayBeNull(String s, int n) { String t = s; while (n-- > 0) t += n; return t; }
                Object readInLoop() { String t = ""; while (!t.endsWith("aa")) t += "a"; return t; }
                Object measuredMidway(int n) { String t = ""; while (n-- > 0) t += "a" + t.length(); return t; }
                Object doubled(int n) { String t = "a"; while (n-- > 0) t += t; return t; }
                Object prepended(int n) { String t = ""; while (n-- > 0) t = n + t; return t; }
                Object valueUsed(int n) { String t = ""; while (n-- > 0) logged(t += n); return t; }
                Object readInFinally(int n) { String t = ""; try { while (n-- > 0) t += 1 / n; } finally { logged(t); } return n; }
                Object identity(int n) { String t = ""; while (n-- > 0) t += n; return t == ""; }
                Object noLoop(int n) { String t = ""; t += n; return t; }
                Object freshEachTime(int n) { while (n-- > 0) { String t = ""; t += n; logged(t); } return n; }
                Object twoDeclared(int n) { String t = "", u = ""; while (n-- > 0) t += n; return t + u; }
                Object inferred(int n) { String t = ""; while (n-- > 0) t += logged(new char[0]); return t; }
                Object control(int n) { var t = ""; while (n-- > 0) t += n; return t; }
                """))).containsExactly("Sample.control");
    }
}
