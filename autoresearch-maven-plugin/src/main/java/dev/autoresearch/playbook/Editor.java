package dev.autoresearch.playbook;

import dev.autoresearch.git.AgentTree;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.referee.Bounds;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** A step's attempts, one after another in one tree. Those that the journal has already are not made again. */
final class Editor {
    private final Stage stage;
    private final AgentTree tree;
    private final IntSupplier problems;

    /** The run whose files are still in the tree. */
    private int inTree = -1;

    Editor(Stage stage) {
        this(stage, () -> stage.context.bench().standing().failures().size());
    }

    Editor(Stage stage, IntSupplier problems) {
        this.stage = stage;
        this.problems = problems;
        tree = stage.context.agentTree("agent");
    }

    /** Such files, agent configuration among them, are never put before an agent again. */
    static boolean brokeBounds(Event.Run run) {
        return List.of(RuleId.OFF_LIMITS.id(), RuleId.OUT_OF_SCOPE.id(), RuleId.SECRET.id())
                .contains(run.outcome());
    }

    /** What every editing agent is told after its task. */
    static String rules(Bounds bounds) {
        return "\n\n# Rules\nCode checks these, and then makes a clean Maven build with all tests. Your words about the"
                + " change count for nothing there. You need not commit.\n" + bounds.describe();
    }

    /** {@code from} is a discarded run whose work the attempt is to go on with. */
    Event.Run run(String key, Event.@Nullable Run from, Function<PlaybookRun, Event.Run> work) {
        return PlaybookRun.earlier(stage.context, key).orElseGet(() -> {
            Event.Run run = work.apply(begin(key, from));
            inTree = run.run();
            return run;
        });
    }

    PlaybookRun begin(String key, Event.@Nullable Run from) {
        PlaybookRun attempt = new PlaybookRun(stage, key, tree, problems);
        if (from == null || from.run() != inTree) {
            attempt.startFrom(from);
        }
        return attempt;
    }
}
