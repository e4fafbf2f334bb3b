package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.cost;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.RunRequest.Overrides;
import dev.autoresearch.policy.Command;
import dev.autoresearch.process.Child;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.session.SessionFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashTest {
    private static final int KILLED = 137;

    @TempDir
    Path home;

    @Test
    void aSessionThatDiesAtEveryStepEndsAsIfUndisturbed() {
        CostProject project = CostProject.create(home)
                .measuring("echo METRIC cost=$(grep cost " + CostProject.WORK + " | tr -cd 0-9)")
                .agent(cost(1100), cost(900))
                .commit();

        Completion session;
        double elapsed = 0;
        do {
            session = runUntilItDies(project);
            assertThat(session.exitCode()).as(session.tail(30)).isIn(0, KILLED);
            assertThat(project.history().spending().time().toMillis() / 1000.0).isGreaterThanOrEqualTo(elapsed);
            elapsed = project.history().spending().time().toMillis() / 1000.0;
        } while (session.exitCode() == KILLED);

        assertThat(Folders.read(home.resolve("deaths")))
                .contains(
                        "config",
                        "baseline",
                        "\"propose\"",
                        "\"audit\"",
                        "\"build\"",
                        "\"measure\"",
                        "\"test\"",
                        "total");
        assertThat(project.outcomes()).containsExactly("no-gain", "gain");
        assertThat(project.history().total()).isPresent();
        assertThat(project.git("diff", "--shortstat", "main", CostProject.BRANCH))
                .contains("1 insertion(+), 1 deletion");
        project.assertKept("Make the cost 900").assertCheckoutUnchanged();
    }

    @Test
    void whatAKilledSessionLeftRunningIsEndedByTheNext() {
        UUID session = new SessionFolder(home).id();
        try (ProcessRunner killed = ProcessRunner.succeeding(session)) {
            Child orphan = killed.start(
                    Invocation.of(Command.shell("echo; sleep 600").arguments(), home, Duration.ofMinutes(2)));

            ProcessRunner.succeeding(session).close();

            assertThat(orphan.await().exitCode()).isEqualTo(KILLED);
            assertThat(orphan.await().timedOut()).isFalse();
        }
    }

    private Completion runUntilItDies(CostProject project) {
        return Sessions.inOwnJvm(Mortal.class, home, project.root().toString());
    }

    /** A session whose JVM halts, with no clean-up, the first time that the journal ends in each kind of line. */
    static final class Mortal {
        public static void main(String[] arguments) {
            CostProject project =
                    CostProject.in(Path.of(arguments[0]).getParent().toFile());
            Path deaths = project.root().resolveSibling("deaths");
            // The journal asks for the time just before it writes.
            InstantSource fatal = () -> {
                String boundary = boundary(project.journal());
                String earlier = Files.exists(deaths) ? Folders.read(deaths) : "";
                if (!earlier.lines().toList().contains(boundary)) {
                    Folders.write(deaths, earlier + boundary + "\n");
                    Runtime.getRuntime().halt(KILLED);
                }
                return Instant.now();
            };
            Clock clock = fatal.withZone(ZoneOffset.UTC);
            var request = new RunRequest(
                    project.root(),
                    new Overrides(null, null, 2, null, null, null),
                    OfflineMaven.of(SampleProject.maven()),
                    SampleProject.LOCAL_ARTIFACTS);
            new RunGoal(request, new Sessions(), clock).run();
        }

        /** The last line's kind. Steps of different runs are alike, but for the baseline's. */
        private static String boundary(Path journal) {
            List<String> lines =
                    Files.exists(journal) ? Folders.read(journal).lines().toList() : List.of();
            if (lines.isEmpty()) {
                return "empty";
            }
            var line = JsonParser.parseString(lines.get(lines.size() - 1)).getAsJsonObject();
            boolean afterTests = lines.size() > 1 && lines.get(lines.size() - 2).contains("\"step\":\"test\"");
            return List.of(
                            String.valueOf(line.get("type")),
                            String.valueOf(line.get("step")),
                            String.valueOf(line.get("outcome")),
                            String.valueOf(line.get("topic")),
                            line.has("attempt") && line.get("attempt").getAsInt() == 0,
                            afterTests)
                    .toString();
        }
    }
}
