package dev.autoresearch.loop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import dev.autoresearch.git.AgentTree;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Hooks;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The policy's hooks, under pi-autoresearch's contract. What they print goes into the next brief; they veto nothing. */
final class RunHooks {
    static final int LARGEST_OUTPUT_BYTES = 8192;
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final Experiment experiment;
    private final Hooks hooks;

    /** Not the agent's, so that nothing that a hook writes becomes part of a candidate. */
    private final AgentTree tree;

    private final List<String> messages = new ArrayList<>();

    RunHooks(Experiment experiment) {
        this.experiment = experiment;
        this.hooks = experiment.plan.policy().hooks();
        this.tree = experiment.agentTree.sibling("hooks");
    }

    void before() {
        if (hooks.before() != null) {
            JsonObject input = input("before");
            input.addProperty("next_run", experiment.nextRun());
            input.add(
                    "last_run",
                    experiment.history().lastRun().map(Entry::toJson).orElse(null));
            run("before", hooks.before(), input);
        }
    }

    void after() {
        messages.clear();
        if (hooks.after() != null) {
            JsonObject input = input("after");
            input.add("run_entry", experiment.history().lastRun().orElseThrow().toJson());
            run("after", hooks.after(), input);
        }
    }

    /** What they have printed since the last verdict. */
    String output() {
        return String.join("\n", messages).strip();
    }

    private JsonObject input(String stage) {
        Segment segment = experiment.segment();
        JsonObject session = new JsonObject();
        session.addProperty("metric_name", segment.config().metricName());
        session.addProperty("metric_unit", segment.config().metricUnit());
        session.addProperty("direction", segment.config().bestDirection());
        session.addProperty("baseline_metric", segment.baseline().metric());
        session.addProperty("best_metric", segment.best().metric());
        session.addProperty("run_count", experiment.history().runs().size() + segment.index() + 1);
        session.addProperty("goal", experiment.plan.goal());
        JsonObject input = new JsonObject();
        input.addProperty("event", stage);
        input.addProperty("cwd", tree.root().toString());
        input.add("session", session);
        return input;
    }

    private void run(String stage, Command command, JsonObject input) {
        tree.reset(experiment.segment().tip());
        Completion ended;
        try {
            ended = experiment
                    .workshop
                    .runner()
                    .confinedBy(experiment.workshop.sandbox().forAgent(command, tree.hasHistory()))
                    .run(Invocation.of(command.arguments(), tree.root(), TIMEOUT)
                            .withInput(input.toString()));
        } catch (UserError cannotStart) {
            ended = new Completion(127, false, "", String.valueOf(cannotStart.getMessage()), Duration.ZERO);
        }
        experiment.session.record(new Event.Hook(
                stage,
                ended.timedOut() ? null : ended.exitCode(),
                ended.elapsed().toMillis(),
                ended.output().getBytes(UTF_8).length,
                ended.timedOut()));
        if (!ended.succeeded()) {
            experiment.reporter.say("The " + stage + " hook " + ended.ending() + ". " + ended.tail(1));
        }
        messages.add(message(stage, ended));
    }

    static String message(String stage, Completion ended) {
        if (ended.timedOut()) {
            return "[%s hook timed out after %ss]".formatted(stage, TIMEOUT.toSeconds());
        }
        return capped(
                ended.succeeded()
                        ? ended.output().strip()
                        : "[%s hook exited %s]\n%s\n%s"
                                .formatted(
                                        stage, ended.exitCode(), ended.errors().strip(), ended.output())
                                .strip());
    }

    private static String capped(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length <= LARGEST_OUTPUT_BYTES) {
            return text;
        }
        // A word that is cut in two could be half of a secret, which redaction would no longer know.
        String start = new String(bytes, 0, LARGEST_OUTPUT_BYTES, UTF_8);
        int end = start.lastIndexOf('\n') > 0 ? start.lastIndexOf('\n') : Math.max(0, start.lastIndexOf(' '));
        return start.substring(0, end) + "\n[cut at " + LARGEST_OUTPUT_BYTES + " bytes]";
    }
}
