package dev.autoresearch.playbook;

import com.google.gson.Gson;
import dev.autoresearch.journal.Event;
import dev.autoresearch.playbook.book.Pipeline;
import dev.autoresearch.playbook.book.Script;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import java.util.List;
import java.util.function.Function;

/** Picks a pipeline for a goal, and goes through it until its test of success holds, or it gets no further. */
record Orchestrator(Context context, Function<Pipeline, List<Script>> scripts, List<Note> handoff) {
    private static final Gson GSON = new Gson();
    private static final String KEY = "pipeline";

    /** Cycles in a row that may leave as much open as before. */
    private static final int PATIENCE = 2;

    Stop run() {
        Pipeline pipeline = pipeline();
        context.say("Pipeline %s: %s\nSuccess: %s."
                .formatted(pipeline.name(), String.join(" -> ", pipeline.playbooks()), pipeline.test()));
        Chain chain = new Chain(context, scripts.apply(pipeline), handoff);
        int least = Integer.MAX_VALUE;
        int flat = 0;
        for (int cycle = 1; ; cycle++) {
            String before = context.memo().cursor();
            chain.run();
            if (holds(pipeline, chain)) {
                return chain.stop(StopReason.DONE, "The test of success holds: " + pipeline.test() + ".\n");
            }
            String unmet = "The test of success does not hold: " + pipeline.test() + ".\n";
            if (cycle >= pipeline.cycles()) {
                return chain.stop(StopReason.UNMET, unmet);
            }
            flat = chain.open() < least ? 0 : flat + 1;
            least = Math.min(least, chain.open());
            if (flat >= PATIENCE || context.memo().cursor().equals(before)) {
                return chain.stop(StopReason.PLATEAU, unmet);
            }
            context.say("Not there yet, so cycle " + (cycle + 1) + " begins.");
        }
    }

    /** It is journalled, so that neither a resume nor the work itself can move the goalposts. */
    private Pipeline pipeline() {
        var session = context.desk().session();
        return session.answer(KEY)
                .map(json -> GSON.fromJson(json, Pipeline.class))
                .orElseGet(() -> {
                    Pipeline picked = Pipeline.forGoal(context.goal().order().goal(), this::isSo);
                    session.record(new Event.Answer(KEY, GSON.toJsonTree(picked)));
                    return picked;
                });
    }

    private boolean isSo(Pipeline.Fact fact) {
        return switch (fact) {
            case BENCHMARK -> context.policy().benchmark() != null;
            case RED -> !context.bench().standing().isGreen();
        };
    }

    private boolean holds(Pipeline pipeline, Chain chain) {
        return pipeline.success().stream().allMatch(chain::isDone)
                && (!pipeline.changes()
                        || (!context.tip().equals(context.base())
                                && context.bench().standing().isGreen()));
    }
}
