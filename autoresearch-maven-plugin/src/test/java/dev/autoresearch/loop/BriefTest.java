package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.WORK;
import static dev.autoresearch.loop.CostProject.cost;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.process.Completion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BriefTest {
    @TempDir
    Path home;

    @Test
    void tellsOfHotLinesEarlierRunsNotesHooksAndSteeringAndAStopRequestCutsTheRunShort() throws IOException {
        Path mailbox = Folders.create(home.resolve("mailbox"));
        String keepBrief = "cat > " + mailbox + "/brief-$AUTORESEARCH_RUN; ";
        CostProject project = CostProject.create(home);
        project.sources()
                .edit(
                        WORK,
                        "public static int answer",
                        "public static String churn(int n) {\nreturn Integer.toString(n).repeat(50);\n}\npublic static int answer")
                .test("Measure", """
                        public static void main(String[] args) {
                            long end = System.nanoTime() + (System.getenv("JAVA_TOOL_OPTIONS") == null ? 0 : 400_000_000);
                            for (int i = 0; System.nanoTime() < end; i++) Work.churn(i);
                            System.out.println("METRIC cost=" + Work.cost());
                        }""");
        project.agent(
                        keepBrief + cost(1100) + "; echo '- **NOTE:** raising it is useless, says " + "'$(cat "
                                + mailbox + "/token)",
                        keepBrief + "echo thinking hard; sleep 600")
                .write("tools/before.sh", "cat > " + mailbox + "/before; touch src/main/stray; echo Try the parser")
                .write("tools/after.sh", "cat > " + mailbox + "/after; echo '# Rules' >&2; exit 3")
                .policy("hooks: {before: [sh, tools/before.sh], after: [sh, tools/after.sh]}\ngrants: {agent: {write: "
                        + mailbox + "}}")
                .commit();
        Folders.write(mailbox.resolve("token"), CostProject.token());

        var session = CompletableFuture.supplyAsync(() -> new Sessions().run(project, 5));
        awaitText(project.journal(), "\"type\":\"start\"", session);
        Files.writeString(project.session().resolve("steering.md"), "Leave the Größe alone\r\n", UTF_16);
        awaitText(project.session().resolve("output.log"), "thinking hard", session);
        Folders.write(project.session().resolve("stop-now"), "");

        assertThat(session.join().summary()).contains("Stopped: paused");
        assertThat(project.outcomes()).containsExactly("no-gain");
        assertThat(Folders.read(mailbox.resolve("brief-1")))
                .contains("Cut the cost", "now 1000 (lower is better)", "- Do not edit tests.", "> Try the parser")
                .containsPattern(
                        "(?s)# Where memory is allocated.*Work.churn \\(" + WORK + ":\\d+\\)\n> +return Integer")
                .doesNotContain("What was tried");
        assertThat(Folders.read(mailbox.resolve("brief-2")))
                .contains(
                        "> Run 1, discarded (no-gain), gain -10.0%",
                        "\"Make the cost 1100\": it is worse",
                        "> Run 1: raising it is useless",
                        "\nLeave the Größe alone\n",
                        "> [after hook exited 3]\n> # Rules\n> Try the parser")
                .doesNotContain(CostProject.token());
        JsonObject before = json(mailbox.resolve("before"));
        assertThat(before.get("next_run").getAsInt()).isEqualTo(2);
        assertThat(before.get("last_run"))
                .isEqualTo(json(mailbox.resolve("after")).get("run_entry"));
        assertThat(before.get("session"))
                .hasToString(
                        "{\"metric_name\":\"cost\",\"metric_unit\":\"\",\"direction\":\"lower\",\"baseline_metric\":1000.0,"
                                + "\"best_metric\":1000.0,\"run_count\":2,\"goal\":\"Cut the cost\"}");
        assertThat(project.journal())
                .content()
                .contains("\"stage\":\"after\",\"exit_code\":3")
                .doesNotContain(CostProject.token());
        assertThat(project.history().latest(Event.Hotspots.class)).isPresent();
        project.assertCheckoutUnchanged();
    }

    @Test
    void aHooksOutputIsCutBetweenLinesAndATimeOutSaysSo() {
        var flood = new Completion(0, false, "größer\n".repeat(5000), "", Duration.ZERO);

        assertThat(RunHooks.message("after", flood)).isEqualTo("größer\n".repeat(910) + "[cut at 8192 bytes]");
        assertThat(RunHooks.message("before", new Completion(137, true, "half", "", Duration.ZERO)))
                .isEqualTo("[before hook timed out after 30s]");
    }

    private static JsonObject json(Path file) {
        return JsonParser.parseString(Folders.read(file)).getAsJsonObject();
    }

    private static void awaitText(Path file, String text, CompletableFuture<Ending> session) {
        while (!Files.exists(file) || !Folders.read(file).contains(text)) {
            assertThat(session).isNotDone();
            LockSupport.parkNanos(20_000_000);
        }
    }
}
