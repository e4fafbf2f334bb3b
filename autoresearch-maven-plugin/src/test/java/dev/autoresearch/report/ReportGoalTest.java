package dev.autoresearch.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.SessionGoals;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.WrittenSession;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.session.Archiver;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Observation;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportGoalTest {
    private final ProcessRunner runner = new ProcessRunner();
    private Path home;
    private ScratchRepository scratch;
    private Repository repository;

    @BeforeEach
    void open(@TempDir Path home) {
        this.home = home;
        scratch = ScratchRepository.create(home.resolve("project"));
        scratch.write("autoresearch.yaml", "secrets: {patterns: [{id: acme, regex: 'acme_[a-z]{8}'}]}\n")
                .commit("Start");
        repository = Repository.open(runner, scratch.root());
    }

    @AfterEach
    void close() {
        repository.close();
        runner.close();
    }

    @Test
    void writesTheSessionForReviewersSpreadsheetsAndPrograms() {
        new WrittenSession(scratch.root(), "Parse faster")
                .baseline()
                .keep("Use `a` [link](x) @team", 800, "b".repeat(40))
                .lose("=1+1\tand,@more", "tests-failed", 700)
                .lose("Big", "diff-size", 0)
                .add(new Event.Total("b".repeat(40), List.of(new Observation(10, 8)), new Estimate(0.19, 0.17, 0.21)));

        assertThat(report(null)).contains("Goal: Parse faster", "Worth going on? Too early to say.", "report.html");

        assertThat(file("report.md"))
                .contains(
                        "## Parse faster\n",
                        "time went from ` 1000 ms ` to ` 800 ms ` (lower is better). 1 of 3 runs kept",
                        "**Total gain: +19.0% [+17.0%, +21.0%]**, confirmed",
                        "- **+20.0%** ` Use 'a' [link](x) @team ` (run 1)",
                        "- measure: 36.0 s");
        assertThat(file("autoresearch-results.tsv").replaceAll("\\d{4}-[-\\dT:]+Z", "TIME"))
                .isEqualTo("""
                        # metric_direction: lower_is_better
                        iteration\ttimestamp\tcommit\tmetric\tdelta\tguard\tguard-metric\tstatus\tdescription
                        0\tTIME\taaaaaaa\t1000\t0\tpass\t-\tbaseline\tBaseline
                        1\tTIME\tbbbbbbb\t800\t-200\tpass\t-\tkeep\tUse `a` [link](x) @team
                        2\tTIME\t-\t700\t-100\tfail\t-\tdiscard\t'=1+1 and,'@more
                        3\tTIME\t-\t-\t-\t-\t-\tdiscard\tBig
                        """);
        JsonObject json = JsonParser.parseString(file("report.json")).getAsJsonObject();
        assertThat(json.getAsJsonObject("standing").get("best").getAsDouble()).isEqualTo(800);
        assertThat(json.getAsJsonArray("runs").get(1).toString())
                .contains("\"verdict\":\"kept\"", "\"pairs\":[[1000.0,800.0],");
        assertThat(file("report.html")).doesNotContain(home.toString());
        assertThat(scratch.git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aSecretThatAChangeRemovesOrStandsNearIsNotShown() {
        String password = "Tr0ub4dor" + "x9Qz7Lm2";
        String keyLine = Base64.getEncoder()
                .encodeToString(CostProject.token().repeat(2).substring(0, 48).getBytes(UTF_8));
        String key = ("-----BEGIN %1$s KEY-----\n" + (keyLine + "\n").repeat(4) + "-----END %1$s KEY-----\n")
                .formatted("PRIVATE");
        scratch.write("A.java", "// " + CostProject.token() + "\nint a = 1;\n// acme_" + "abcdefgh\n")
                .write("app.properties", "db.password=" + password + "\npool=1\n")
                .write("old.txt", key)
                .commit("Before");
        String commit = scratch.write("A.java", "// " + CostProject.token() + "\nint a = 2;\n")
                .write("app.properties", "db.password=" + password + "\npool=2\n")
                .delete("old.txt")
                .commit("Keep");
        new WrittenSession(scratch.root(), "Parse faster").baseline().keep("Two", 900, commit);

        report(null);

        assertThat(diffs())
                .contains("int a \\u003d 2", "pool\\u003d2", "[redacted]")
                .doesNotContain(CostProject.token(), "acme_" + "abcdefgh", password, keyLine);
    }

    @Test
    void anotherToolsLogIsMarkedUnverifiedRedactedAndLeftAlone() {
        String commit =
                scratch.write("B.java", "// " + CostProject.token() + "\n").commit("Their keep");
        String log = """
                {"type":"config","name":"Shrink it","metricName":"size","metricUnit":"kb"}
                {"run":1,"metric":50,"status":"keep","description":"start"}
                {"run":2,"metric":40,"status":"keep","commit":"%s","description":"log in with %s"}
                {"run":3,"metric":45,"status":"keep","description":"worse, but kept"}
                {"run":4,"metric":1,"status":"checks_failed","description":"broken"}
                """.formatted(commit.substring(0, 7), CostProject.token());
        scratch.write(".auto/log.jsonl", log);

        String status = new SessionGoals(repository).status(null, SampleProject.LOCAL_ARTIFACTS);

        assertThat(status).contains("Goal: Shrink it (.auto/log.jsonl)", "size: 50 kb -> 40 kb", "Unverified");
        assertThat(report(null)).contains("Unverified");
        assertThat(file("report.md")).contains("Unverified");
        assertThat(diffs()).contains("seems to hold a secret");
        assertThat(List.of(
                        status,
                        file("report.html"),
                        file("report.md"),
                        file("report.json"),
                        file("autoresearch-results.tsv")))
                .allSatisfy(text ->
                        assertThat(text).contains("log in with [redacted]").doesNotContain(CostProject.token()));
        assertThat(scratch.root().resolve(".auto").toFile().list()).containsExactly("log.jsonl");
        assertThat(scratch.root().resolve(".auto/log.jsonl")).hasContent(log);
        assertThat(scratch.root().resolve(".autoresearch")).doesNotExist();
    }

    @Test
    void pastSessionsAreFoundInTheArchiveAndInOtherWorktrees() {
        assertThatThrownBy(() -> report(null)).isInstanceOf(UserError.class).hasMessageContaining("no session");
        new Archiver(repository, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC))
                .archive(new WrittenSession(scratch.root(), "Old").baseline().folder());
        scratch.git("worktree", "add", "--quiet", "--detach", "../second");
        new WrittenSession(home.resolve("second"), "Elsewhere").baseline();

        assertThat(report("../second:elsewhere")).contains("Goal: Elsewhere");
        assertThat(report("archive/old-19700101-000000")).contains("Goal: Old");
        assertThatThrownBy(() -> report("nope"))
                .hasMessageContainingAll("-Dautoresearch.session", "../second:elsewhere", "archive/old-");
    }

    @Property(seed = "1", tries = 500)
    void noPartOfACellStartsAFormula(
            @ForAll @Chars({'=', '+', '-', '@', ',', ';', '"', '\t', '\n', '\r', ' ', 'a'}) String text) {
        assertThat(ResultsTsv.cell(text)).doesNotContainPattern("[\"\t\r\n]|(^|[,;]) *[-=+@]");
    }

    private String report(String session) {
        return new ReportGoal(repository, Redactor.of(repository, null, SampleProject.LOCAL_ARTIFACTS))
                .write(session, null, scratch.root());
    }

    private String diffs() {
        return file("report.html")
                .lines()
                .filter(line -> line.contains("id=\"diffs-data\""))
                .findFirst()
                .orElseThrow();
    }

    private String file(String name) {
        return Folders.read(scratch.root().resolve("target/autoresearch").resolve(name));
    }
}
