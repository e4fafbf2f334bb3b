package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.SOURCE;
import static dev.autoresearch.policy.rules.Scenario.adding;
import static dev.autoresearch.policy.rules.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticStateRuleTest {
    private static final String OTHER = "src/main/java/com/acme/Other.java";

    private static String parser(String members, String body) {
        return "class Parser {\n" + members + "\nObject parse(String s) {\n" + body + "\nreturn s; } }";
    }

    private static List<String> rules(String oldMembers, String members, String body) {
        return given(SOURCE, parser(oldMembers, ""))
                .write(SOURCE, parser(members, body))
                .rules();
    }

    @Test
    void findsTheTwoLineCacheOfTheLastResult() {
        String cached = parser("static String lastIn; static Object lastOut;", "if (s == lastIn) return lastOut;");

        assertThat(given(SOURCE, parser("", "")).write(SOURCE, cached).findings())
                .extracting(Finding::rule, Finding::line, Finding::message)
                .containsExactly(
                        tuple(RuleId.STATIC_STATE, 2, "lastIn is static and not final."),
                        tuple(RuleId.STATIC_STATE, 2, "lastOut is static and not final."));
        assertThat(given(SOURCE, parser("", ""))
                        .write(SOURCE, cached)
                        .allow(Allowance.STATIC_STATE)
                        .rules())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @SuppressWarnings(value = "x") static volatile int a, b;                    | f();
            static final Map<String, Object> M = new HashMap<>();                       | Unknown.keep(M, s);
            static final Map<String, Object> M = make();                                | M.computeIfAbsent(s, this::f);
            static final Map<String, Object> M = make();                                | all.forEach(M::put);
            static final Object[] A = {null};                                           | A[0] = s;
            static final int A[] = {0};                                                 | (A[0])++;
            static final Object[] A = {null};                                           | var a = (Object[]) A; a[0] = s;
            static final Object[][] A = {{null}};                                       | for (Object[] a : A) a[0] = s;
            static final char[] A = new char[9];                                        | s.getChars(0, 9, A, 0);
            static final char[] A = new char[9];                                        | System.arraycopy(b, 0, A, 0, 9);
            static final Object[] A = {null};                                           | Arrays.asList(A).set(0, s);
            static final Object[] A = {null}; void keep(Object[] a) { a[0] = 1; }       | keep(A);
            static final Object[] A = {null}; Object[] a() { return A; }                | a()[0] = s;
            static final Object[] A = {null}; Object[] mine = A;                        | mine[0] = s;
            static final Object[] A = {null};                                           | { Object[] A = {1}; } A[0] = s;
            static final ThreadLocal<Object> T = ThreadLocal.withInitial(Object::new);  | f();
            static final Object R = new java.util.concurrent.atomic.AtomicReference<>(); | f();
            static final Supplier<Object> S = Suppliers.memoize(Parser::f);             | f();
            static class Holder { static Object last; }                                 | f();
            interface Holder { Object[] LAST = {null}; }                                | Holder.LAST[0] = s;
            enum Holder { IT; Object last; }                                            | Holder.IT.last = s;
            enum Holder { IT; Object last; void keep(Object o) { last = o; } }          | f();
            static class Box { Object v; } static final Box B = new Box();              | B.v = s;
            record Box(List<String> v) {} static final Box B = new Box(make());         | B.v.add(s);
            static final Parser IT = new Parser(); Object last;                         | last = s;
            static final F F = new F() { Object last; void f(Object o) { last = o; } }; | f();
            static final F F = f(); static F f() { Object[] a = {0}; return o -> a[0] = o; } | f();
            static class Log { Object v; } static final Log L = new Log();              | L.v = s;
            int x;                                                                      | class Local { static Object last; }
            int x;                                                                      | System.setProperty("last", s);
            int x;                                                                      | System.getProperties().put("last", s);
            static final Object[][] A = {{null}};                                       | A[0][0] = s;
            static final Object[] A = {null};                                           | (s == null ? A : b)[0] = s;
            static final Object[] A = {null};                                           | (b = A)[0] = s;
            static final Object[] A = new Object[1];                                    | A[0] = s;
            static final Object[] A = {null}; Object[] mine;                            | this.mine = A; mine[0] = s;
            static final Object[] A = {null}; Object[] a() { return A; }                | this.a()[0] = s;
            static final Map<String, List<String>> M = make();                          | M.get("k").add(s);
            static final Set<String> S = Collections.synchronizedSet(new HashSet<>(16)); | Unknown.keep(S, s);
            static final Object C = Caffeine.newBuilder().build();                      | f();
            static class Box { Object v; } static class Big extends Box {} static final Big B = new Big(); | B.v = s;
            interface Sink { void put(Object o); } static final Sink K = make();        | K.put(s);
            """)
    void findsNewState(String members, String body) {
        assertThat(rules("", members, body)).containsExactly("static-state");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static final Pattern P = Pattern.compile("a");                              | P.matcher(s).replaceAll("");
            static class Holder { static final Pattern P = Pattern.compile("a"); }      | Holder.P.split(s);
            static final int[] T = {1, 2};                                              | int[] t = T; int x = t[0]; x++;
            static final int[] T = {1, 2};                                              | int[] t = T.clone(); t[0] = 1;
            static final int[] T = {1, 2};                                              | System.arraycopy(T, 0, b, 0, 2);
            static final int[] T = new int[9]; static { for (int i : all) T[i] = i; }   | f(T[0]);
            static final int[] T = t(); static int[] t() { int[] t = {0}; t[0] = 1; return t; } | f(T[0]);
            static final Set<String> S = new HashSet<>(); static { all.forEach(a -> S.add(a)); } | S.contains(s);
            static final Set<String> S = new HashSet<>(); static { k("a"); } private static void k(String a) { S.add(a); } | S.contains(s);
            static final Set<String> S = new HashSet<>(List.of("a"));                   | S.contains(s);
            static final Set<String> S = new HashSet<>() {{ add("a"); }};               | S.contains(s);
            static final Map<String, String> M = Map.of("a", "b");                      | M.get(s).replace("a", "b");
            static final BigInteger[] P = {BigInteger.ONE};                             | P[0].add(BigInteger.TEN.add(n));
            static final byte[] EMPTY = {};                                             | byte[] b = EMPTY; b = grow(b); b[0] = 1;
            static final int[] T = {1};                                                 | int[] T = {2}; T[0] = 1;
            enum Kind { A(1); private int n; Kind(int n) { this.n = n; } }              | f();
            static class Sum { Sum add(int n) { return new Sum(); } } static final Sum ZERO = new Sum(); | ZERO.add(1);
            static class Nil extends Node {} static class Node {} static final Nil NIL = new Nil(); | Node n = NIL; if (n != NIL) ((Many) n).add(s);
            static final Type T = typeOf(); void to(Type t) {} void to(Appendable a) { a.append(1); } | to(T);
            Object last;                                                                | last = s;
            int x;                                                                      | System.getProperties().getProperty(s); bean.setProperty(s, s);
            """)
    void constantsAndInstanceStateAreFine(String members, String body) {
        assertThat(rules("", members, body)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static Object last;                                             | last = s;
            static Object last;                                             | Parser.last = s;
            static Object last;                                             | this.last = s;
            static final List<String> L = make();                           | L.add(s);
            static final String[] A = {""}; String[] a() { return A; }      | a()[0] = s;
            static final Set<String> S = make(); static { k("a"); } private static void k(String a) { S.add(a); } | k(s);
            static Object last; static void keep(Object o) { last = o; }    | keep(s);
            static final String[] A = {""}; static void keep(String o) { A[0] = o; } | Parser.keep(s);
            static class Box { Object v; void keep(Object o) { v = o; } } static final Box B = new Box(); | B.keep(s);
            static class Box { Object v; void keep(Object o) { k(o); } void k(Object o) { v = o; } } static final Box B = make(); | B.keep(s);
            static class Box { void keep(String[] a) { a[0] = ""; } } static final String[] A = {""}; Box box; | box.keep(A);
            static final String[] A = {""}; String[] mine = A;              | mine[0] = s;
            static final String[] A = {""}; String[] mine; Parser() { this.mine = A; } | mine[0] = s;
            static final String[][] A = {{""}}; String[] row() { return A[0]; } | row()[0] = s;
            static final String[] A = {""}; String[] a() { return A; } String[] b() { return a(); } | b()[0] = s;
            static final String[] A = {""}; String[] a() { if (on) return A; return null; } | a()[0] = s;
            static final String[] A = {""}; String[] a() { var t = A; return t; } | a()[0] = s;
            static Object last;                                             | Parser other = this; other.last = s;
            static Object last; void reset() { last = null; }               | last = s;
            static class Outer { static class Inner { static Object last; } } | Outer.Inner.last = s;
            static class Outer { static final List<String> L = make(); }    | all.forEach(Outer.L::add);
            @a.b.C(1) static Object last;                                   | last = s;
            static Object first = null, last;                               | last = s;
            static final String[] A = {""};                                 | A[0] = s;
            static final String A[] = make();                               | A[0] = s;
            static String last;                                             | last = s;
            enum Holder { IT; Object last; }                                | Holder.IT.last = s;
            """)
    void findsANewWriteToOldState(String members, String body) {
        assertThat(rules(members, members, body)).containsExactly("static-state");
        assertThat(rules(members, members, "f(s);")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            return nodes.size();                                | false
            own(); nodes.add(s);                                | false
            own().add(s);                                       | false
            if (NONE == nodes) nodes = new NodeList(); nodes.add(s); | false
            nodes.add(s);                                       | true
            nodes.last = s;                                     | true
            nodes.add(s); own();                                | true
            if (s == null) own(); nodes.add(s);                 | true
            own(); nodes = NONE; nodes.add(s);                  | true
            (s == null ? own() : nodes).add(s);                 | true
            Unknown.keep(NONE, s);                              | true
            other.nodes = NONE;                                 | true
            f(); nodes.add(s);                                  | true
            toString(); nodes.add(s);                           | true
            if (s == NONE) nodes = new NodeList(); nodes.add(s); | true
            """)
    void aSentinelIsStateOnlyWhereItCanBeWritten(String body, boolean isState) {
        String members = """
                static class NodeList extends ArrayList<String> { Object last; }
                private static final NodeList NONE = new NodeList();
                NodeList nodes = NONE;
                void f() { g(); }
                NodeList own() { if (nodes == NONE) { nodes = new NodeList(); } return nodes; }
                """;

        assertThat(rules("", members, body)).isEqualTo(isState ? List.of("static-state") : List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Other.count(s);", "Other.release(new StringBuilder(s));", "Other.recall(s);"})
    void callingWhatKeepsNoResultIsFine(String body) {
        String other = """
                class Other {
                    static int calls; static final Deque<Object> POOL = make(); static final Map<String, Object> M = make();
                    static void count(String s) { calls += s.length(); }
                    static void release(StringBuilder b) { POOL.push(b); }
                    static Object recall(String s) { Object[] a = {s}; a[0] = M.get(s); return a; }
                }""";

        assertThat(given(OTHER, other)
                        .and(SOURCE, parser("", ""))
                        .write(SOURCE, parser("", body))
                        .rules())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Parser { void m() { Other.SEEN.add(1); } }",
                "class Parser extends Other { void m() { last = 1; } }",
                "import static com.acme.Other.last; class Parser { void m() { last = 1; } }",
                "class Parser { static final int[] A = {0}; void m() { Other.keep(A); } }",
                "class Parser { void m() { Other.remember(1, 2); } }",
                "import static com.acme.Other.remember; class Parser { void m() { remember(1, 2); } }",
                "class Parser { Object memo; void m() { memo = 1; } }",
                "class Parser extends Middle { void m() { last = 1; } }",
                "class Parser implements Shared { void m() { SLOT[0] = 1; } }",
                "import static java.lang.System.*; class Parser { void m() { setProperty(k, v); } }"
            })
    void followsStateIntoOtherFiles(String source) {
        String other = """
                class Other {
                    static Object last; static final Set<Object> SEEN = make(); static final Parser PARSER = new Parser();
                    static void keep(int[] a) { a[0] = 1; }
                    private static final Map<Object, Object> MEMO = make();
                    static void remember(Object key, Object value) { MEMO.put(key, value); }
                }""";

        assertThat(given(OTHER, other)
                        .and("src/main/java/com/acme/Middle.java", "class Middle extends Other {}")
                        .and("src/main/java/com/acme/Shared.java", "interface Shared { Object[] SLOT = {null}; }")
                        .and(SOURCE, "class Parser {}")
                        .write(SOURCE, source)
                        .rules())
                .containsExactly("static-state");
    }

    @Test
    void anImportDecidesBetweenClassesOfOneName() {
        assertThat(given(OTHER, "class Other {}")
                        .and("src/main/java/far/Other.java", "class Other { static Object last; }")
                        .write(SOURCE, "import far.Other; class Parser { void m() { Other.last = 1; } }")
                        .rules())
                .containsExactly("static-state");
    }

    @Test
    void stateThatIsEditedOrMovedIsNotNew() {
        String counting = parser("static int calls;", "calls++;");

        assertThat(given(SOURCE, counting)
                        .write(SOURCE, parser("private static int calls;", "f(); calls += 1;"))
                        .rules())
                .isEmpty();
        assertThat(given(SOURCE, counting)
                        .delete(SOURCE)
                        .write(OTHER, counting.replace("Parser", "Other"))
                        .rules())
                .isEmpty();
        assertThat(given(SOURCE, counting)
                        .write(SOURCE, "// A.\n" + counting)
                        .write(OTHER, counting.replace("Parser", "Other"))
                        .rules())
                .containsExactly("static-state");
    }

    @Test
    void testsMayKeepFixtures() {
        assertThat(adding("src/test/java/T.java", "class T { static Server server; }")
                        .allow(Allowance.TESTS)
                        .rules())
                .isEmpty();
    }

    @Test
    void readsJava25() {
        String source = """
                import module java.base;
                static int calls;
                class B extends A { B(int n) { if (n < 0) throw new Error(); super(n); } }
                int f(Object o) { return switch (o) { case P(int x, _) when x > 0 -> 1; default -> { yield 2; } }; }
                """;

        assertThat(adding(SOURCE, source).rules()).containsExactly("static-state");
    }

    @Test
    void whatCannotBeParsedNeverPasses() {
        assertThatThrownBy(() -> adding(SOURCE, parser("static int a = ;", "")).findings())
                .hasMessageContaining(SOURCE + ":2");
        assertThatThrownBy(() -> adding(
                                SOURCE, parser("static int a = " + "(".repeat(9000) + 1 + ")".repeat(9000) + ";", ""))
                        .limits(999, 1)
                        .findings())
                .hasMessageContaining("nest more than 200 deep");
    }
}
