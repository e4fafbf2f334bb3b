package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.SOURCE;
import static dev.autoresearch.policy.rules.Scenario.adding;
import static dev.autoresearch.policy.rules.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.policy.UserError;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiffSizeRuleTest {
    private static String method(String body) {
        return "class A { void m() {\n" + body + "\n} }";
    }

    private static int lines(String before, String after) {
        return given(SOURCE, before).write(SOURCE, after).size().lines();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 | int[] a = {1, 2, 3,};
            1 | int[][] a = new int[][] {{1}, {2}};
            2 | for (int i = 0; i < 9; i++) { f(i); }
            2 | /*/ */ f(); g();
            2 | for (int i = 0; i < 9; i++) f(i);
            3 | if (a) { f(); } else { g(); }
            4 | if (a) f(); else if (b) g();
            2 | do { f(); } while (a);
            5 | try (var a = f(); var b = g()) { h(); } catch (E e) { i(); } finally { j(); }
            3 | run(() -> { f(); g(); }, 1);
            3 | Runnable r = new Runnable() { public void run() { f(); } };
            4 | int a = switch (o) { case P(int x, _) when x > 0 -> 1; default -> { yield 2; } };
            1 | record P(int x, int y) {}
            4 | enum E { A, B(1); int x; }
            1 | String s = "a; b; { // c";
            1 | char c = '}';
            0 | ;;; /* f(); */ // g();
            """)
    void countsStatementsAndDeclarations(int expected, String code) {
        assertThat(lines(method(""), method(code))).isEqualTo(expected);
    }

    @Test
    void readsJava25() {
        String source =
                "import module java.base;\nString greeting = \"hi\";\nvoid main() { if (1 instanceof byte _) IO.println(greeting); }";

        assertThat(adding(SOURCE, source).size()).isEqualTo(new DiffSize(4, 1, 4));
    }

    @Test
    void commentsImportsAndLayoutCountNothing() {
        String before = "import a.B;\nclass A { List<List<B>> b = f(1,2); String s = \"\"\"\n  a\n  \"\"\"; }";
        String after =
                "import c.*;\r\n/** A. */\r\nclass A\r\n{\r\n\tList<List<B> > b =\r\n f( 1, // one\r\n 2 );\r\nString s = \"\"\"\r\n     a\r\n     \"\"\";}";

        assertThat(lines(before, after)).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            f(1); g();             | f(2); g();
            a = b++ + c;           | a = b + ++c;
            s = "a b";             | s = "a  b";
            if (a) { f(); } g();   | if (a) { f(); g(); }
            f(); g(); h();         | if (a) { f(); g(); h(); }
            f(); g();              | g();
            """)
    void aSmallEditCountsOnce(String before, String after) {
        assertThat(lines(method(before), method(after))).isOne();
    }

    @Test
    void reorderingIsAChange() {
        assertThat(lines(method("f(); g();"), method("g(); f();"))).isEqualTo(2);
    }

    @Test
    void aVeryLongStatementCountsByItsLength() {
        assertThat(lines(method(""), method("f()" + ".then(x)".repeat(600) + ";")))
                .isEqualTo(31);
        assertThat(adding("src/main/a.js", "f();".repeat(10_000)).size().lines())
                .isEqualTo(40);
    }

    @Test
    void theLimitsAreInclusive() {
        assertThat(given(SOURCE, method(""))
                        .write(SOURCE, method("f();".repeat(20)))
                        .rules())
                .isEmpty();
        assertThat(given(SOURCE, method(""))
                        .write(SOURCE, method("f();".repeat(21)))
                        .rules())
                .containsExactly("diff-size");
        assertThat(adding("src/main/a", "a")
                        .write("src/main/b", "b")
                        .limits(20, 2)
                        .rules())
                .isEmpty();
        assertThat(adding("src/main/a", "a")
                        .write("src/main/b", "b")
                        .limits(20, 1)
                        .rules())
                .containsExactly("diff-size");
    }

    @Test
    void aPureRenameCountsNothingUnlessItMakesCodeOfText() {
        assertThat(given(SOURCE, method("f();"))
                        .rename(SOURCE, "src/main/java/B.java")
                        .size())
                .isEqualTo(new DiffSize(0, 0, 0));
        assertThat(given("src/main/a.txt", method("f();"))
                        .rename("src/main/a.txt", SOURCE)
                        .size()
                        .lines())
                .isEqualTo(3);
    }

    @Test
    void lessCodeIsNegative() {
        assertThat(given(SOURCE, method("f();")).delete(SOURCE).size()).isEqualTo(new DiffSize(3, 1, -3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class A { /* ",
                "class A { String s = \"a;\n}",
                "class A { void m( }",
                "class A {",
                "class A {}}",
                "class A {} int x"
            })
    void unreadableSourceNeverPasses(String source) {
        assertThatThrownBy(() -> adding(SOURCE, source).findings())
                .isInstanceOf(UserError.class)
                .hasMessageContaining(SOURCE + ":1");
    }

    @Test
    void unreadableSourceCanBeMendedAndTemplatesAreText() {
        assertThat(given(SOURCE, "class A {\n").write(SOURCE, "class A {\n}").rules())
                .isEmpty();
        assertThat(adding("src/main/resources/archetype/A.java", "#set($a = 'b)\nclass ${name} {")
                        .rules())
                .isEmpty();
    }

    @Test
    void textPastTheSizeLimitIsRefused() {
        assertThatThrownBy(() -> adding("src/main/a.txt", " ".repeat(17 << 20)).findings())
                .hasMessageContaining("16 MB");
    }

    @Test
    void largeFilesAreCountedExactlyUnlessTheyAreShuffled() {
        List<String> statements =
                IntStream.range(0, 30_000).mapToObj(i -> "f(" + i + "); g();").collect(Collectors.toList());
        String before = method(String.join("\n", statements));

        assertThat(lines(before, before.replace("0);", "0L);"))).isEqualTo(3000);
        Collections.shuffle(statements, new Random(1));
        assertThat(lines(before, method(String.join("\n", statements)))).isGreaterThan(30_000);
    }

    @Property(seed = "20", tries = 200)
    void layoutNeverChangesTheCount(@ForAll @Size(max = 30) List<@IntRange(max = 3) Integer> kinds, @ForAll long seed) {
        List<String> samples = List.of("f ( 1 ) ;", "int [ ] a = { 1 , 2 } ;", "while ( a ) { }", "r = ( ) -> { } ;");
        List<String> gaps = List.of(" ", "\n", "\r\n", "\t", " /* ; */ ", " // }\n");
        Random random = new Random(seed);
        StringBuilder code = new StringBuilder();
        kinds.forEach(kind -> List.of(samples.get(kind).split(" "))
                .forEach(token -> code.append(token).append(gaps.get(random.nextInt(gaps.size())))));

        assertThat(lines(method(""), method(code.toString()))).isEqualTo(kinds.size());
        assertThat(lines(
                        method(kinds.stream().map(samples::get).collect(Collectors.joining())),
                        method(code.toString())))
                .isZero();
    }

    @Property(seed = "21", tries = 300)
    void onlyEqualTextsAreNoLinesApart(
            @ForAll @Size(max = 12) List<@IntRange(max = 4) Integer> before,
            @ForAll @Size(max = 12) List<@IntRange(max = 4) Integer> after) {
        DiffSize size = given("a.txt", text(before)).write("a.txt", text(after)).size();

        assertThat(size.lines() == 0).isEqualTo(before.equals(after));
        assertThat(size.netLines()).isEqualTo(after.size() - before.size());
        assertThat(size.lines()).isBetween(Math.abs(size.netLines()), before.size() + after.size());
    }

    private static String text(List<Integer> lines) {
        return lines.stream().map(String::valueOf).collect(Collectors.joining("\n"));
    }
}
