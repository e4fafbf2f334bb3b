package dev.autoresearch.playbook.book;

import dev.autoresearch.referee.Bounds.Edit;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One mechanism, set up by a playbook. Steps pass their results on in named lists; docs/playbooks.md has the keys. */
public sealed interface Step {
    /**
     * Asks each voice by itself.
     *
     * @param voices literal texts, or else {@code eachOf} names a list whose items are the voices
     * @param most of the items of {@code eachOf}
     */
    record Ask(
            String list,
            Speech speech,
            List<String> voices,
            @Nullable String eachOf,
            int most,
            Shape shape,
            Set<Evidence> evidence)
            implements Step {}

    /**
     * Has judges score the items of some lists, blind, and orders them.
     *
     * @param rounds after the first, judges see each other's remarks
     * @param passMark the mean score, of 10, below which an item is dropped
     * @param weigh fields such as severity, by whose level the score is multiplied
     */
    record Judge(
            String list,
            Speech speech,
            List<String> of,
            List<String> judges,
            int rounds,
            int passMark,
            List<String> weigh,
            int top)
            implements Step {}

    /** Keeps each change that lowers a count, until it is zero. */
    record Reduce(String list, Speech speech, Count count, Set<Edit> edits) implements Step {}

    /**
     * Implements items, and repairs what fails.
     *
     * @param best how many of the first items compete for one commit; 0 gives every item a commit of its own
     */
    record Implement(String list, Speech speech, String of, int best, int retries, int maxTurns, Set<Edit> edits)
            implements Step {}

    /** Calls one of the plugin's own goals. If a required one fails, the playbook ends there. */
    record Call(Goal goal, boolean required) implements Step {}

    /** Repeats steps until the watched list has been as {@code until} says for {@code running} rounds in a row. */
    record Repeat(int rounds, Until until, String watch, int running, int fewerThan, List<Step> steps)
            implements Step {}

    /** What an agent is told, and in which role, which picks its model. */
    record Speech(String role, Template prompt, boolean web) {}

    enum Evidence {
        /** The quoted line is in the named file. */
        CITATION,
        /** A new test fails, in the way that the answer says. */
        FAILING_TEST,
        /** A new test runs. */
        TEST,
        /** The answer is a policy whose benchmark yields a metric. */
        POLICY
    }

    /** Each includes failures of the build, the tests and the policy's checks. */
    enum Count {
        FAILURES,
        WARNINGS,
        DOCS
    }

    enum Goal {
        VERIFY,
        AUDIT,
        REGRESSION,
        COMPARE,
        RUN,
        SURVEY,
        FINALIZE,
        PUSH
    }

    enum Until {
        /** It has gained fewer than {@code fewerThan} items. */
        SATURATED,
        /** It has had the same first item. */
        STABLE
    }
}
