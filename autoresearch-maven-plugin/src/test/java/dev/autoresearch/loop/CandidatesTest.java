package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.BRANCH;
import static dev.autoresearch.loop.CostProject.BREAK_THE_TEST;
import static dev.autoresearch.loop.CostProject.WORK;
import static dev.autoresearch.loop.CostProject.cost;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.stop.StopReason;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of each kind of candidate. */
class CandidatesTest {
    private final Sessions sessions = new Sessions();
    private CostProject project;

    @BeforeEach
    void createProject(@TempDir Path home) {
        project = CostProject.create(home);
    }

    @Test
    void losersAreDiscardedAtTheCheapestStepAndTheSessionGoesOn() {
        project.agent(
                        "echo '// faster' >> " + WORK,
                        cost(1100),
                        cost(1100),
                        cost(995),
                        "for i in $(seq 30); do echo \"class C$i {}\" >> " + WORK + "; done",
                        "echo 'class Cache { static String last; }' >> " + WORK,
                        BREAK_THE_TEST + "; " + cost(1200),
                        "cat > src/main/brief.txt; " + cost(50))
                .commit();

        sessions.run(project, 8);

        assertThat(project.outcomes())
                .as(sessions.printed())
                .containsExactly(
                        "same-bytecode",
                        "no-gain",
                        "repeat",
                        "no-gain",
                        "diff-size",
                        "static-state",
                        "no-gain",
                        "diff-size");
        Event.Run slower = project.history().runs().get(1);
        assertThat(slower.metric()).isEqualTo(1100);
        assertThat(slower.pairs()).hasSize(1);
        assertThat(slower.seconds()).containsEntry("test", 0.0);
        assertThat(project.session().resolve("patches/0008.patch"))
                .content()
                .as("the brief")
                .contains("Cut the cost", "same code as run 2", "static-state");
        project.assertKept().assertCheckoutUnchanged();
    }

    @Test
    void aCandidateThatDoesNotBuildOrPassIsSentBackForRepair() {
        project.policy("stop: {onFailure: discard}")
                .agent(
                        """
                        if [ $AUTORESEARCH_ROLE = propose ]; then echo 'class {' > src/main/java/demo/Oops.java; %s
                        elif grep -q Oops.java; then rm src/main/java/demo/Oops.java; echo Mended; fi""".formatted(cost(900)),
                        "if [ $AUTORESEARCH_ROLE = propose ]; then " + BREAK_THE_TEST + "; " + cost(800) + "; fi",
                        cost(7))
                .commit();

        sessions.run(project, 3);

        assertThat(project.outcomes()).as(sessions.printed()).containsExactly("gain", "tests-failed", "gain");
        project.assertKept("Make the cost 900", "Make the cost 7");
        assertThat(project.git("log", "-1", "--format=%(trailers:key=Autoresearch-Review)", BRANCH))
                .contains("factor of 129");
    }

    @Test
    void aGainMustSurviveCheckLinesLimitsChecksAndTheHoldout() {
        project.measuring("""
                        java demo.Measure
                        grep -q wrong %1$s && echo CHECK sum=0 || echo CHECK sum=$AUTORESEARCH_SEED
                        grep -q greedy %1$s && echo METRIC memory=120 || echo METRIC memory=100
                        ! grep -q crash %1$s""".formatted(WORK))
                .write(
                        "tools/holdout.sh",
                        "grep -q overfit %s && echo METRIC hidden=77 || echo METRIC hidden=55".formatted(WORK))
                .policy("""
                          limits: {memory: 10%}
                          holdout: {command: [sh, tools/holdout.sh], metric: hidden, direction: lower}
                        checks: ["! grep -rq unchecked src/main"]
                        stop: {onFailure: discard}""")
                .agent(
                        marked("wrong", 901),
                        marked("greedy", 902),
                        marked("crash", 903),
                        marked("overfit", 904),
                        "if [ $AUTORESEARCH_ROLE = propose ]; then " + marked("unchecked", 905) + "; fi",
                        "! (cat; ls tools; git log -p --all) | grep -e holdout.sh$ -e hidden=5[5] && " + cost(906))
                .commit();

        sessions.run(project, 6);

        assertThat(project.outcomes())
                .as(sessions.printed())
                .containsExactly("check-mismatch", "limit", "no-metric", "holdout", "tests-failed", "gain");
        assertThat(project.git("diff", "--name-only", "main", BRANCH)).isEqualTo(WORK);
    }

    @Test
    void aCandidateCannotForgeItsScoreOrCarryAResultFromPairToPair() {
        String inCost = "sed -i.log 's|cost() {|& %s|' " + WORK;
        project.agent(
                        inCost.formatted(
                                "if (System.getenv(\"AUTORESEARCH_SEED\") != null) System.out.println(\"MET\" + \"RIC cost=1\");"),
                        inCost.formatted("System.out.println(\"MET\" + \"RIC cost=1\"); System.exit(0);"),
                        inCost.formatted("if (!new java.io.File(\"target/cache\").mkdir()) return 1;"))
                .policy("stop: {onFailure: discard}")
                .commit();

        sessions.run(project, 3);

        assertThat(project.outcomes()).as(sessions.printed()).containsExactly("no-metric", "could-forge", "no-gain");
    }

    @Test
    void aCandidateThatMakesATestSkipIsNotKept() {
        project.sources().test("MoreTest", "@Test void more() { Assumptions.assumeTrue(Work.cost() > 900); }");
        project.agent(cost(800)).commit();

        Ending ending = sessions.run(project, 1);

        assertThat(ending.stop().reason()).isEqualTo(StopReason.TESTS_FAILED);
        assertThat(ending.summary()).contains("MoreTest", "skipped");
    }

    @Test
    void lessCodeThatMeasuresTheSameIsKeptWhereThePolicyAsks() {
        project.sources().main("Unused", "void nothing() {}");
        project.policy("  keepSimpler: true")
                .agent(
                        "rm src/main/java/demo/Unused.java; " + cost(1100),
                        "echo 'class More {}' >> " + WORK,
                        "rm src/main/java/demo/Unused.java; echo Drop dead code")
                .commit();

        sessions.run(project, 3);

        assertThat(project.outcomes()).as(sessions.printed()).containsExactly("no-gain", "no-gain", "simpler");
    }

    @Test
    void worksOnAReactorInASubfolderAndInstallsNothing() {
        Folders.delete(project.root().resolve("src"));
        Folders.delete(project.root().resolve("pom.xml"));
        var reactor = new SampleProject(project.root().resolve("java")).aggregating("core", "app");
        reactor.module("core").main("Work", "public static final int COST = 1000;");
        reactor.module("app", "core")
                .main("App", "public static int cost() { return Work.COST; }")
                .test("AppTest", "@Test void costs() { assertTrue(App.cost() > 0); }")
                .test(
                        "Measure",
                        "public static void main(String[] a) { System.out.println(\"METRIC cost=\" + App.cost()); }");
        project.agent("sed -i.log s/1000/800/ java/core/" + WORK + "; echo Lower the constant")
                .commit();

        sessions.run(reactor.root(), 1);

        assertThat(project.outcomes()).as(sessions.printed()).containsExactly("gain");
        assertThat(SampleProject.maven().localRepository().resolve("demo/core/1/core-1.jar"))
                .doesNotExist();
        project.assertKept("Lower the constant").assertCheckoutUnchanged();
    }

    private static String marked(String word, int cost) {
        return "echo '// " + word + "' >> " + WORK + "; " + cost(cost);
    }
}
