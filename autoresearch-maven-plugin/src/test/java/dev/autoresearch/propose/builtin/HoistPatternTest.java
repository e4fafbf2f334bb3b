package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HoistPatternTest {
    private final Rewrite rewrite = new HoistPattern();

    @Test
    void hoistedPatternsMatchAsBefore(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                static final String LETTER = "a";
                private final Pattern perInstance = Pattern.compile("[.]");
                static Object f(String s) {
                    Pattern word = Pattern.compile("^" + LETTER + 1 + '|' + "a$", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);
                    Matcher outer = word.matcher(s);
                    String source = "\\\\d+";
                    return Arrays.asList(outer.find(), word.flags(), word.pattern(), Pattern.compile(source).split(s).length,
                            Pattern.compile("a").matcher(s).find(), Pattern.compile("a", 2).matcher(s).replaceAll("-"),
                            new Sample().perInstance.split(s).length);
                }
                """), 8, folder);

        assertThat(result)
                .contains("Pattern word = Patterns.WORD;", "perInstance = Patterns.PER_INSTANCE;")
                .contains("\"^\" + LETTER + 1 + '|' + \"a$\", Pattern.CASE_INSENSITIVE | Pattern.MULTILINE")
                .contains("Pattern SOURCE = Pattern.compile(\"\\\\d+\");")
                .doesNotContain("String source");
    }

    @Test
    void followsAPatternThroughPrivateMapsAndMethods(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, Samples.sample("""
                private final Map<String, Pattern> known = new HashMap<>();
                Sample() {
                    known.put("a", Pattern.compile("a+"));
                }
                private Pattern find(String key) {
                    Pattern found;
                    found = known.get(key);
                    return found != null ? found : Pattern.compile("\\\\s");
                }
                private static Object use(Pattern pattern, String s) { return pattern.split(s + "b"); }
                static Object f(String s) { return use(new Sample().find(s), s); }
                """), 8, folder);

        assertThat(result).contains("known.put(\"a\", Patterns.RUN_OF_A);", "found : Patterns.WHITESPACE;");
    }

    @Test
    void leavesWhatCannotBeShared() {
        assertThat(Samples.membersRewritten(rewrite, Samples.sample("""
                static final boolean ONCE = Pattern.compile("a").matcher("a").find();
                final Pattern visible = Pattern.compile("a");
                Object variable(String s) { return Pattern.compile(s).matcher(s); }
                Object variableFlags(int flags) { return Pattern.compile("a", flags).matcher(""); }
                Object reassigned(String s) { String r = "a"; r += s; return Pattern.compile(r).matcher(s); }
                Object invalid(String s) { return Pattern.compile("(").matcher(s); }
                Object invalidFlags(String s) { return Pattern.compile("a", 65536).matcher(s); }
                Object escapes() { return Pattern.compile("a"); }
                Object compared(Pattern other) { Pattern p = Pattern.compile("a"); return p.equals(other); }
                Object throughInstance(Pattern p) { return logged(p).compile("a").matcher(""); }
                Object commented(String s) { return Pattern.compile(/* why */ "a").matcher(s); }
                private final Map<Object, Pattern> listed = new HashMap<>(), handedOut = new HashMap<>();
                Object listed() { listed.put("a", Pattern.compile("a")); return listed.values(); }
                Object handedOut() { handedOut.put("a", Pattern.compile("a")); return handedOut.get("a"); }
                private Pattern referenced() { return Pattern.compile("a"); }
                Supplier<Pattern> reference() { return this::referenced; }
                private int hash(Object o) { return o.hashCode(); }
                Object hashed() { return hash(Pattern.compile("a")); }
                private Supplier<Pattern> supplied() { return () -> { return Pattern.compile("a"); }; }
                record Rule(Pattern p) { Rule(Pattern p) { this.p = Pattern.compile("a"); } }
                Object control(String s) { return Pattern.compile("a").matcher(s); }
                """))).containsExactly("Sample.control");
    }
}
