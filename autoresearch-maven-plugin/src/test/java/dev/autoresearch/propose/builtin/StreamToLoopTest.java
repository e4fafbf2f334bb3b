package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StreamToLoopTest {
    private final Rewrite rewrite = new StreamToLoop();

    private static String sample(String members) {
        return "import java.util.stream.Collectors;\n" + Samples.sample(members + """
                static List<String> parts(String s) {
                    return s == null ? null : s.isEmpty() ? Arrays.<String>asList() : Arrays.asList(s, "a", "", s.length() > 3 ? null : s);
                }
                """);
    }

    @Test
    void loopsGiveTheSameResultsAndEffectsInTheSameOrder(@TempDir Path folder) {
        String result = Samples.rewriteAndCompare(rewrite, sample("""
                static List<Integer> mapped(String s) {
                    return logged(parts(s)).stream()
                            .filter(part -> logged(part) != null)
                            .filter(p -> !logged(p).isEmpty())
                            .map(String::length)
                            .collect(Collectors.toList());
                }
                static Object declared(String s) {
                    List<String> kept = parts(s).stream().map(Sample::logged).collect(Collectors.toList());
                    kept.add(kept.getClass().getName());
                    return kept;
                }
                static Object stopsAtTheFirstMatch(String s) {
                    return new HashSet<>(parts(s)).stream().filter(Objects::nonNull).anyMatch(p -> logged(p).isEmpty());
                }
                static List<String> boundToNull(String s) {
                    List<String> parts = parts(s);
                    String prefix = "".equals(s) ? null : s;
                    return "a".equals(s) ? parts : parts.stream().map(prefix::concat).collect(Collectors.toList());
                }
                static String part = "field";
                static List<String> shadowed(String s) {
                    return parts(s).stream().filter(part -> part != null).map(p -> p + part).collect(Collectors.toList());
                }
                """), 8, folder);

        assertThat(result).doesNotContain("stream()", "Collectors").contains("""
                List<Integer> result = new ArrayList<>();
                for (String part : logged(parts(s))) {
                    if (logged(part) != null) {
                        if (!logged(part).isEmpty()) {
                            result.add(part.length());
                        }
                    }
                }
                return result;
                """.indent(8));
    }

    @Test
    void importsTheTypesThatWereOnlyInferred() {
        assertThat(Samples.rewrite(rewrite, """
                import java.util.Map;
                import java.util.stream.Collectors;

                class Sample<K> {
                    Iterable<?> keys(final Map<K, int[]> map) {
                        return map.entrySet().stream().filter(e -> e.getValue().length > 0).collect(Collectors.toList());
                    }
                }
                """))
                .startsWith("import java.util.ArrayList;\nimport java.util.List;\nimport java.util.Map;\n\n")
                .contains("for (final Map.Entry<K, int[]> e : map.entrySet()) {");
    }

    @Test
    void leavesStreamsThatALoopWouldNotMirror() {
        String samples = Stream.of(
                        "parallel: return l.parallelStream().anyMatch(String::isEmpty);",
                        "sorted: return l.stream().sorted().collect(Collectors.toList());",
                        "set: return l.stream().collect(Collectors.toSet());",
                        "unmodifiable: return l.stream().filter(String::isEmpty).toList();",
                        "block: return l.stream().anyMatch(x -> { return x.isEmpty(); });",
                        "wider: return l.stream().anyMatch((Object x) -> x == null);",
                        "binds: return l.stream().anyMatch(x -> (Object) x instanceof Integer n && n > 0);",
                        "evaluatedOnce: return l.stream().anyMatch(logged(\"a\")::equals);",
                        "mayChange: return l.stream().anyMatch(field::equals);",
                        "writesItsParameter: return l.stream().anyMatch(x -> (x = null) == null);",
                        "operand: return logged(l.stream().anyMatch(String::isEmpty));",
                        "commented: return l.stream() /* why */ .anyMatch(String::isEmpty);",
                        "captured: return ((List<?>) l).stream().anyMatch(x -> x == null);",
                        "control: return l.stream().anyMatch(String::isEmpty);")
                .map(line -> "Object " + line.replaceFirst(": ", "(List<String> l) {\n    ") + "\n}\n")
                .collect(Collectors.joining());

        assertThat(Samples.membersRewritten(rewrite, sample("String field;\n" + samples)))
                .containsExactly("Sample.control");
    }
}
