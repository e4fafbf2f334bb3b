package dev.autoresearch.propose.builtin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.build.Build;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Tunable;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.profile.Javac;
import dev.autoresearch.profile.SampleProject;
import dev.autoresearch.propose.Assignment;
import dev.autoresearch.propose.Proposal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TunerTest {
    private static final String PATH = "src/main/java/app/Work.java";
    private static final String WORK = """
            package app;

            public class Work {
                static final int SIZE = 8 * 1024; // bytes
                static final long WAIT = 10;
                static final float LOAD = 0.75f, GROWTH = 2;
                static final double RATE = 1e-3;
                static final String NAME = "a";
                static int level = 3;

                interface Pool { int SIZE = 4; }
                static class Other { interface Pool { int SIZE = 4; } }

                public static Object run(String s) { return s; }
            }
            """;

    @TempDir
    static Path shared;

    private static Build incumbent;

    @TempDir
    Path worktree;

    @BeforeAll
    static void buildTheProject() {
        incumbent = SampleProject.build(shared, WORK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Work.SIZE           | 16    | 65536 | 8192 to 512 | int SIZE = 512; // bytes
            app.Work.WAIT       | 0     | 1e12  | 10 to 400000 | long WAIT = 400000L;
            Work#LOAD           | 0     | 1     | 0.75 to 0.44 | float LOAD = 0.44f, GROWTH = 2;
            Work.RATE           | -32   | 32    | 0.001 to -12 | double RATE = -12.0;
            app.Work$Pool.SIZE  | 1     | 6     | 4 to 2       | interface Pool { int SIZE = 2; }
            """)
    void writesAValueOfTheConstantsType(String constant, double min, double max, String change, String line)
            throws IOException {
        assertThat(propose(new Tunable(constant, min, max), Policy.DEFAULTS))
                .contains(new Proposal.Made("Tune " + constant + " from " + change));
        assertThat(worktree.resolve(PATH)).content(ISO_8859_1).contains(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Work.SIZES | 1   | 9    | no main source declares it
            ork.SIZE   | 1   | 9    | no main source declares it
            Pool.SIZE  | 1   | 9    | app.Work.Pool.SIZE (src/main/java/app/Work.java) or app.Work.Other.Pool.SIZE
            Work.NAME  | 1   | 9    | its type is String
            Work.level | 1   | 9    | Make it final
            Work.SIZE  | 0.2 | 0.8  | its range does not suit its type, int
            Work.SIZE  | 1   | 1e10 | its range does not suit its type, int
            """)
    void saysWhyAConstantCannotBeTuned(String constant, double min, double max, String why) {
        assertThatThrownBy(() -> propose(new Tunable(constant, min, max), Policy.DEFAULTS))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("tune names " + constant, why);
    }

    @Test
    void saysThatAConstantIsOffLimits() {
        Policy policy = BuiltinProposerTest.policy(PathPatterns.of("Work.java"), 20);

        assertThatThrownBy(() -> propose(new Tunable("Work.SIZE", 1, 9), policy))
                .hasMessageContaining("off-limits");
        assertThat(worktree.resolve(PATH)).content(ISO_8859_1).isEqualTo(WORK);
    }

    @Test
    void aResumedSessionSettlesAConstantThatAnotherClassInlines(@TempDir Path home) {
        CostProject project = CostProject.create(home).write("autoresearch.yaml", """
                goal: Cut the cost
                benchmark: {command: [sh, tools/measure.sh], metric: cost, direction: lower}
                tune: [{constant: Limits.BATCH, min: 1, max: 3}]
                """);
        project.sources().main("Limits", "static final int BATCH = 1;").main("Work", """
                public static int cost() { return Limits.BATCH == 2 ? 500 : 1000; }
                public static int answer() { return 42; }""");
        project.commit();
        Sessions sessions = new Sessions();

        sessions.run(project, 1);
        sessions.run(project, 9);

        project.assertKept("Tune Limits.BATCH from 1 to 2");
        assertThat(project.history().runs())
                .extracting(Event.Run::description)
                .containsExactly("Tune Limits.BATCH from 1 to 2", "Tune Limits.BATCH from 2 to 3");
        assertThat(sessions.printed()).contains("Stopped: no-ideas", "Limits.BATCH has settled at 2, among 1, 2, 3.");
    }

    private Optional<Proposal> propose(Tunable tunable, Policy policy) throws IOException {
        Javac.write(worktree.resolve(PATH), WORK);
        Assignment assignment = new Assignment(1, Assignment.Role.PROPOSE, worktree, "", incumbent, Set.of());
        try (Workspace workspace = new Workspace(assignment, policy)) {
            return new Tuner(List.of(tunable), workspace, Set.of()).propose();
        }
    }
}
