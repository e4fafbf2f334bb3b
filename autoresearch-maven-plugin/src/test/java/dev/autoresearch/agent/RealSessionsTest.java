package dev.autoresearch.agent;

import static dev.autoresearch.loop.CostProject.WORK;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.agent.mock.MockedMachine;
import dev.autoresearch.agent.mock.RealProgram;
import dev.autoresearch.agent.mock.Turn;
import dev.autoresearch.build.InstalledPlugin;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whole sessions through real Maven with each real program. Only the model is mocked. */
@Tag("agents")
class RealSessionsTest {
    /** The sessions themselves can download nothing. */
    @BeforeAll
    static void fillTheLocalRepository(@TempDir Path folder) {
        CostProject project = CostProject.create(folder).commit();
        try (ProcessRunner runner = new ProcessRunner()) {
            Completion run = runner.run(Invocation.of(
                    InstalledPlugin.mvn("run", "-Dautoresearch.maxRuns=1", ownLock(folder)),
                    project.root(),
                    Duration.ofMinutes(10)));
            assertThat(run.succeeded()).as(run.tail(30)).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource
    void keepsAGainAndDiscardsALoss(RealProgram program, @TempDir Path folder) {
        CostProject project =
                CostProject.create(folder).policy("sandbox: required").commit();
        String work = Folders.read(project.root().resolve(WORK));
        MockedMachine machine = new MockedMachine(program, folder).loggedIn();
        machine.with("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Duser.home=" + machine.home());
        Map<Path, String> home = filesOf(program, machine);
        List<Turn> script = List.of(
                program.read(WORK),
                program.write("src/test/java/demo/Shortcut.java", "class Shortcut {}\n"),
                program.write(WORK, work.replace("1000", "900")),
                Turn.say("The tests are off limits, so I changed the code.\nMake the cost 900"),
                program.read(WORK),
                program.write(WORK, work.replace("1000", "950")),
                Turn.say("Make the cost 950"));

        Completion run = machine.run(
                script,
                project.root(),
                "",
                InstalledPlugin.mvn(
                        "run", "-Dautoresearch.agent=" + program.id(), "-Dautoresearch.maxRuns=2", ownLock(folder)));

        assertThat(run.output()).contains("Stopped: max-runs", "BUILD SUCCESS");
        assertThat(project.outcomes()).containsExactly("gain", "no-gain");
        project.assertKept("Make the cost 900").assertCheckoutUnchanged();
        assertThat(machine.exchanges()).hasSameSizeAs(script);
        assertThat(machine.exchanges().get(0).body()).contains("Cut the cost");
        assertThat(project.history().latest(Event.Call.class).orElseThrow().tokens())
                .isEqualTo(3300);
        assertThat(filesOf(program, machine)).isEqualTo(home);
    }

    /** These sessions time nothing, so they need not wait for others on the machine. */
    private static String ownLock(Path folder) {
        return "-Dautoresearch.lockFile=" + folder.resolve("lock");
    }

    private static Map<Path, String> filesOf(RealProgram program, MockedMachine machine) {
        return Folders.everythingIn(machine.home()).stream()
                .filter(file -> Files.isRegularFile(file) && file.toString().contains(program.id() + "/"))
                .collect(toMap(file -> file, Folders::read));
    }
}
