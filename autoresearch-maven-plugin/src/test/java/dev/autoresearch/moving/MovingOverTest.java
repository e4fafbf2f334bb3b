package dev.autoresearch.moving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.build.SampleProject;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.loop.RunGoal;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.referee.Stopwatch;
import dev.autoresearch.sandbox.OfflineMaven;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingOverTest {
    private static final String LOG =
            "{\"type\":\"config\",\"name\":\"Cut the cost\",\"metricName\":\"cost\",\"bestDirection\":\"lower\"}\n";

    @TempDir
    Path home;

    private CostProject project;

    @BeforeEach
    void writeAProjectWithoutAPolicy() {
        project = CostProject.create(home);
        Folders.delete(project.root().resolve("autoresearch.yaml"));
    }

    @Test
    void untrackedScriptsThatCleanAndCallMavenRunInASession() {
        project.sources()
                .write("mvnw", "exit 1\n")
                .write(".auto/measure.sh", "exit 2 # The committed script is out of date.\n");
        project.commit()
                .write(".auto/log.jsonl", LOG)
                .write(".auto/prompt.md", "Mind the lexer.")
                .write(".auto/measure.sh", """
                        set -e; cd "$(dirname "$0")/.."; . .auto/helper.sh
                        rm -r target/test-classes
                        echo "METRIC cost=$(cost)"
                        """)
                .write(".auto/helper.sh", "cost() { grep -o '[0-9][0-9]00*' " + CostProject.WORK + "; }\n")
                .write(".auto/checks.sh", "! mvn install && ./mvnw -q resources:resources\n")
                .write(".auto/hooks/after.sh", "echo noted >> .auto/prompt.md; cat .auto/helper.sh\n");
        assertThat(project.root().resolve(".auto/hooks/after.sh").toFile().setExecutable(true))
                .isTrue();
        project.remember();

        Ending ending = new RunGoal(request(), new Sessions(), Clock.systemUTC()).drive(experiment -> {
            new SampleProject(experiment.freshWorktree()).edit(CostProject.WORK, "1000", "900");
            Stopwatch stopwatch = experiment.stopwatch();
            experiment.record("Cheaper", experiment.judge("Cheaper", stopwatch), stopwatch);
            return new Stop(StopReason.MAX_RUNS, "", "");
        });

        assertThat(project.outcomes()).as(ending.summary()).containsExactly("gain");
        assertThat(project.git("diff", "--name-only", "main", CostProject.BRANCH))
                .isEqualTo(CostProject.WORK);
        assertThat(project.journal()).content().containsPattern("\"stage\":\"after\",\"exit_code\":0");
        assertThat(project.root().resolve(".auto/prompt.md")).hasContent("Mind the lexer.");
        assertThat(project.root().resolve(".auto/log.jsonl")).hasContent(LOG);
        project.assertCheckoutUnchanged();
    }

    @Test
    void legacyNamesAndAWorkingDirectoryAreFollowed() {
        project.commit()
                .write(
                        "autoresearch.config.json",
                        "\uFEFF{\"workingDir\": \"tools\", \"maxIterations\": 7.9, \"other\": 1}")
                .write(
                        "tools/autoresearch.md",
                        "# Autoresearch: More hits\r\n\r\n- **Primary**: hits (higher is better)\r\n")
                .write("tools/autoresearch.ideas.md", "- Cache it")
                .write("tools/autoresearch.sh", "ls\n")
                .write("tools/autoresearch.hooks/before.sh", "not executable");

        Plan plan = plan();

        Workload.Script script = (Workload.Script) plan.benchmark().workload();
        assertThat(script).extracting("metric", "direction").containsExactly("hits", Direction.HIGHER);
        assertThat(plan.goal()).isEqualTo("More hits");
        assertThat(plan.budgets().limits().maxRuns()).isEqualTo(6);
        assertThat(plan.guidance()).contains("**Primary**", "- Cache it");
        assertThat(plan.policy().hooks().before()).isNull();
        assertThat(plan.policy().offLimits().matches("tools/autoresearch.checks.sh"))
                .isTrue();
        assertThat(run(script.command()).output()).contains("agent.sh", "autoresearch.sh");
    }

    @Test
    void onlyAChangedScriptMakesAnotherBenchmark() {
        project.commit().write(".auto/log.jsonl", LOG).write(".auto/measure.sh", "echo 1\n");
        Workload first = plan().benchmark().workload();
        project.write(".auto/ideas.md", "- More").write(".auto/log.jsonl", LOG + LOG);
        assertThat(plan().benchmark().workload()).isEqualTo(first);
        project.write(".auto/measure.sh", "echo 2\n");
        assertThat(plan().benchmark().workload()).isNotEqualTo(first);
    }

    @Test
    void whatTheFilesDoNotSayIsNotGuessed() {
        project.commit();
        assertThatThrownBy(this::plan).hasMessageContaining("autoresearch:init");
        project.write(".auto/prompt.md", "Go faster");
        assertThatThrownBy(this::plan).hasMessageContaining("measure.sh to measure with");
        project.write(".auto/measure.sh", "echo METRIC cost=1\n");
        assertThatThrownBy(this::plan).hasMessageContaining("which METRIC line counts");
        project.write(".auto/log.jsonl", "{\"type\":\"config\",\"metricName\":\"cost\"}\n")
                .write(".auto/prompt.md", "Primary: other (lower is better)");
        assertThatThrownBy(this::plan).hasMessageContaining("a lower or a higher cost");
        project.write(".auto/prompt.md", "Primary: cost (lower is better)");
        assertThatThrownBy(this::plan).hasMessageContaining("-Dautoresearch.goal");
        project.write(".auto/config.json", "{\"maxIterations\": 5,}");
        assertThatThrownBy(this::plan).hasMessageContaining("not a JSON object");
        project.write(".auto/config.json", "{\"workingDir\": \"..\"}");
        assertThatThrownBy(this::plan).hasMessageContaining("a folder in this repository");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            - **Primary**: total_ms (ms, lower is better)      | total_ms | lower
            * **Primary:** `ops.sec` - Higher is better        | ops.sec  | higher
            Primary metric: score                              | score    |
            - **Primary**: wall clock time (lower is better)   |          | lower
            - **Secondary**: heap_mb (lower is better)         |          |
            """)
    void aPromptNamesItsMetricOrDoesNot(String line, String metric, String direction) {
        assertThat(Objective.inPrompt("# Autoresearch\n\n" + line + "\n"))
                .isEqualTo(new Objective(null, metric, direction));
    }

    private Completion run(Command command) {
        return new ProcessRunner().run(Invocation.of(command.arguments(), project.root(), Duration.ofMinutes(1)));
    }

    private Plan plan() {
        try (Repository repository = Repository.open(new ProcessRunner(), project.root())) {
            return Plan.of(repository, request());
        }
    }

    private RunRequest request() {
        return new RunRequest(
                project.root(),
                RunRequest.Overrides.NONE,
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
    }
}
