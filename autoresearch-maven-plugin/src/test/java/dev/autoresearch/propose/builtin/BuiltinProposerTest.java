package dev.autoresearch.propose.builtin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.build.Build;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.profile.Javac;
import dev.autoresearch.profile.Profiler;
import dev.autoresearch.profile.SampleProject;
import dev.autoresearch.propose.Assignment;
import dev.autoresearch.propose.Proposal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuiltinProposerTest {
    private static final String PATH = "src/main/java/app/Work.java";
    private static final String WORK = """
            package app;

            // Caf\u00e9, in Latin-1.
            public class Work {
                public static Object run(String s) {
                    return hot(s) ? warm(s) : s;
                }

                static boolean hot(String s) {
                    return s.matches("[a-z ]+|(x|y|z){2,9}") && !s.matches("[0-9]+|(p|q|r){2,9}") && !s.matches("a|b|c|d|e");
                }

                static boolean hot(int n) {
                    return String.valueOf(n).matches("[0-9]+");
                }

                static String warm(String s) {
                    return String.format("<%s> and <%s>", s, s);
                }
            }
            """;
    private static final String FIRST = "Precompile regular expressions in Work.hot(String)";
    private static final String SECOND = "Concatenate instead of formatting in Work.warm";

    @TempDir
    static Path shared;

    private static Build incumbent;
    private static Profiler profiler;

    @TempDir
    Path worktree;

    @BeforeAll
    static void buildTheProject() {
        incumbent = SampleProject.build(shared.resolve("incumbent"), WORK);
        profiler = new Profiler(SampleProject::record, shared.resolve("scratch"));
    }

    @BeforeEach
    void checkOut() {
        Javac.write(worktree.resolve(PATH), WORK);
    }

    @Test
    void rewritesTheHottestMethodInTheWorktreeAlone() throws IOException {
        assertThat(propose(Policy.DEFAULTS)).isEqualTo(new Proposal.Made(FIRST));

        assertThat(edited())
                .contains("// Caf\u00e9, in Latin-1.", "String.valueOf(n).matches(\"[0-9]+\")", "String.format(")
                .doesNotContain("s.matches(");
        assertThat(incumbent.root().resolve(PATH)).content(ISO_8859_1).isEqualTo(WORK);
    }

    @Test
    void movesOnFromWhatWasTried() throws IOException {
        assertThat(propose(Policy.DEFAULTS, FIRST)).isEqualTo(new Proposal.Made(SECOND));
        assertThat(edited()).contains("return \"<\" + s + \"> and <\" + s + \">\";");
    }

    @Test
    void endsWithTheHotSpotsAndLeavesColdCodeAlone() throws IOException {
        assertThat(propose(Policy.DEFAULTS, FIRST, SECOND))
                .isInstanceOfSatisfying(
                        Proposal.Exhausted.class,
                        end -> assertThat(end.detail())
                                .contains("Work.hot  " + PATH + ":10", FIRST + ": already tried"));
        assertThat(edited()).isEqualTo(WORK);
    }

    @Test
    void proposesNothingOffLimits() throws IOException {
        assertThat(propose(policy(PathPatterns.of("Work.java"), 20)))
                .isInstanceOfSatisfying(
                        Proposal.Exhausted.class,
                        end -> assertThat(end.detail()).contains(FIRST + ": off-limits"));
        assertThat(edited()).isEqualTo(WORK);
    }

    @Test
    void rewritesFewerSitesToStayWithinTheDiffLimit() throws IOException {
        Policy tight = policy(PathPatterns.of(), 5);
        String part = ((Proposal.Made) propose(tight)).hypothesis();
        assertThat(part).matches(Pattern.quote(FIRST) + " \\([12] of 3\\)");
        assertThat(edited()).contains(".matcher(s)", "s.matches(");

        Build kept = SampleProject.build(shared.resolve("kept"), edited());
        Profiler afresh = new Profiler(SampleProject::record, shared.resolve("scratch"));
        assertThat(new BuiltinProposer(afresh, tight)
                        .propose(new Assignment(2, Assignment.Role.PROPOSE, worktree, "", kept, Set.of(part))))
                .as("once that part is kept")
                .isEqualTo(new Proposal.Made(FIRST));

        checkOut();
        assertThat(propose(tight, part)).as("once it has lost").isEqualTo(new Proposal.Made(SECOND));
    }

    @Test
    void asksForAJdkOnARuntimeWithNoCompiler() {
        List<String> command = List.of(
                SampleProject.JAVA,
                "--limit-modules=java.se",
                "-cp",
                System.getProperty("java.class.path"),
                OnAJre.class.getName());
        try (ProcessRunner runner = new ProcessRunner()) {
            assertThat(runner.run(Invocation.of(command, worktree, Duration.ofMinutes(1)))
                            .tail(10))
                    .startsWith("Failed")
                    .contains("no jdk.compiler module", "JAVA_HOME");
        }
    }

    static final class OnAJre {
        public static void main(String[] args) {
            Profiler unused = new Profiler((build, folder) -> List.of(), Path.of("."));
            System.out.println(new BuiltinProposer(unused, Policy.DEFAULTS).propose(null));
        }
    }

    private Proposal propose(Policy policy, String... tried) {
        return new BuiltinProposer(profiler, policy)
                .propose(new Assignment(1, Assignment.Role.PROPOSE, worktree, "", incumbent, Set.of(tried)));
    }

    private String edited() throws IOException {
        return Files.readString(worktree.resolve(PATH), ISO_8859_1);
    }

    static Policy policy(PathPatterns offLimits, int maxLines) {
        Policy d = Policy.DEFAULTS;
        return new Policy(
                d.goal(),
                d.scope(),
                offLimits,
                d.allow(),
                new Policy.DiffLimits(maxLines, 10),
                d.secrets(),
                d.stop(),
                d.benchmark(),
                d.build(),
                d.checks(),
                d.agent(),
                d.hooks(),
                d.tune(),
                d.forks(),
                d.research(),
                d.sandbox(),
                d.grants(),
                d.files(),
                false);
    }
}
