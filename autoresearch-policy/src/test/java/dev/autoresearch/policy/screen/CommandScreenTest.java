package dev.autoresearch.policy.screen;

import static dev.autoresearch.policy.screen.Tables.PASSES;
import static dev.autoresearch.policy.screen.Tables.verdictOn;
import static dev.autoresearch.policy.secrets.Samples.fill;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.screen.Tables.Row;
import dev.autoresearch.policy.shell.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandScreenTest {
    private static final String RANDOM = fill("{a36}");
    private static final String KEY_ID = fill("{U16}");

    @Test
    void refusesEachDangerousCommandForItsReason() {
        assertThat(Tables.refused()).hasSizeGreaterThanOrEqualTo(150);
        assertThat(misjudged(Tables.refused())).isEmpty();
    }

    @Test
    void passesOrdinaryCommands() {
        assertThat(Tables.ordinary()).hasSizeGreaterThanOrEqualTo(100);
        assertThat(misjudged(Tables.ordinary())).isEmpty();
    }

    @Test
    void readsAnArgumentListWithoutAShell() {
        assertThat(CommandScreen.screen(new Command(List.of("echo", "$(rm -rf out)", "'"))))
                .isEmpty();
        assertThat(CommandScreen.screen(new Command(List.of("rm", "-rf", "out"))))
                .map(Refusal::message)
                .hasValueSatisfying(message -> assertThat(message).contains("forced-rm", "mvn clean", "rm -r out"));
    }

    @Test
    void refusesCredentialsWithoutRepeatingThem() {
        for (String command : List.of(
                "PGPASS" + "WORD=" + RANDOM + " psql",
                "env DB_PASS" + "WORD=x ./bench",
                "./bench AKIA" + KEY_ID,
                "./bench hf_" + fill("{c16}Q{c17}"),
                "./bench 'gh'p_" + RANDOM,
                "./bench # gh" + "p_" + RANDOM,
                "curl -H 'Authorization: Bearer " + RANDOM + "' localhost",
                "psql postgres://app:" + RANDOM + "@localhost/app",
                "echo '-----BEGIN RSA PRIV" + "ATE KEY-----'")) {
            assertThat(CommandScreen.screen(command)).as(command).hasValueSatisfying(refusal -> {
                assertThat(refusal.reason()).isEqualTo("secret");
                assertThat(refusal.message()).doesNotContain(RANDOM, KEY_ID.substring(0, 4));
            });
        }
    }

    @Test
    void refusesControlCharacters() {
        assertThat(verdictOn("echo \u001b[2J")).isEqualTo("disguised");
        assertThat(verdictOn("ls\0; ls")).isEqualTo("disguised");
        assertThat(CommandScreen.screen("ls\r\n").orElseThrow().message()).contains("Windows line ending");
    }

    @Test
    void saysWhereTheSyntaxIsWrong() {
        assertThat(CommandScreen.screen("ls\nif true; then ls").orElseThrow().message())
                .contains("a fi is missing on line 2");
    }

    @Test
    void refusesWhatIsBeyondItsLimits() {
        String doubling = IntStream.range(0, 30)
                .mapToObj(i -> "v" + (i + 1) + "=$v" + i + "$v" + i + "; ")
                .collect(Collectors.joining("", "v0=x; ", "echo $v30"));
        assertThat(List.of(
                        "x".repeat(Limits.MAX_LENGTH + 1),
                        "$(".repeat(10_000),
                        "{ ".repeat(10_000),
                        "echo " + "${x:-".repeat(10_000),
                        "f() ".repeat(10_000),
                        "nice ".repeat(10_000) + "ls",
                        "eval ".repeat(10_000) + "ls",
                        "echo " + "{a,b}".repeat(40),
                        doubling))
                .extracting(Tables::verdictOn)
                .containsOnly("too-complex");
    }

    @Test
    void readsLongScriptsToTheEnd() {
        String script = "java -cp \"$CLASSPATH\" Bench | sort\n".repeat(5_000);
        assertThat(verdictOn(script)).isEqualTo(PASSES);
        assertThat(verdictOn(script + "git reset --hard")).isEqualTo("hard-reset");
    }

    @Test
    void namesTheKeyOfEachRefusedCommandInAPolicy() {
        Policy base = Policy.DEFAULTS;
        Policy policy = new Policy(
                "goal",
                base.scope(),
                base.offLimits(),
                base.allow(),
                base.diff(),
                base.secrets(),
                base.stop(),
                new BenchmarkSettings(
                        new Workload.Script(Command.shell("rm -rf out"), "ms", Direction.LOWER),
                        0.01,
                        0.1,
                        40,
                        Duration.ZERO,
                        Map.of(),
                        new Workload.Maven(List.of("deploy"), Workload.Reading.TIME, null, "s", Direction.LOWER),
                        false),
                new Policy.BuildSettings(List.of("release:prepare"), List.of("-Durl=jdbc:mysql://db.example.com/app")),
                List.of(Command.shell("mvn verify"), Command.shell("git clean -fd")),
                AgentSettings.DEFAULTS.running(Command.shell("$AGENT")),
                base.hooks(),
                base.tune(),
                base.forks(),
                base.research(),
                base.sandbox(),
                base.grants(),
                List.of(),
                false);

        assertThat(CommandScreen.refusals(base)).isEmpty();
        assertThat(CommandScreen.refusals(policy))
                .extracting(message -> message.replaceFirst(": .*?\\((.*?)\\).*", " $1"))
                .containsExactly(
                        "benchmark.command forced-rm",
                        "benchmark.holdout.maven.goals maven-publish",
                        "build.goals maven-publish",
                        "build.args remote-database",
                        "checks[1] forced-clean",
                        "agent.command hidden-command");
    }

    @Test
    void theManualListsEveryReason() throws IOException {
        String manual = Files.readString(Path.of("../docs/command-screen.md"));
        assertThat(Reason.values()).allSatisfy(reason -> assertThat(manual).contains("| `" + Ids.of(reason) + "` |"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run ghp_{a36}",
                "run --password={A4}{d1}{a6}",
                "curl -u ci:{A4}{d1}{a6} localhost",
                "curl https://ci:{A4}{d1}{a6}@localhost",
                "sh run.sh ghp_{a18}'{a18}'",
                "sh -c true ghp_{a18}'{a18}'"
            })
    void aCredentialIsRefusedWhetherItsShapeOrItsPlaceGivesItAway(String template) {
        assertThat(Tables.verdictOn(fill(template))).isEqualTo("secret");
    }

    private static List<String> misjudged(List<Row> rows) {
        return rows.stream()
                .filter(row -> !verdictOn(row.command()).equals(row.verdict()))
                .map(row -> row + " got " + verdictOn(row.command()) + "\n")
                .toList();
    }
}
