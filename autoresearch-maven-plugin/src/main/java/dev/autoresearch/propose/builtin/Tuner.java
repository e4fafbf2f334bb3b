package dev.autoresearch.propose.builtin;

import dev.autoresearch.policy.Tunable;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.propose.Proposal;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches over the policy's constants, one after another. Its only memory is the subjects of earlier runs. */
final class Tuner {
    private static final String NUMBER = "(-?\\d+(?:\\.\\d+)?)";

    private final Workspace workspace;
    private final Set<String> hypotheses;
    private final List<Knob> knobs = new ArrayList<>();

    /** Throws a {@link UserError} for any constant that cannot be tuned, before a run is spent on the others. */
    Tuner(List<Tunable> tunables, Workspace workspace, Set<String> hypotheses) throws IOException {
        this.workspace = workspace;
        this.hypotheses = hypotheses;
        for (Tunable tunable : tunables) {
            knobs.add(Knob.find(tunable, workspace));
        }
    }

    /** Writes the next value to try, unless every constant has settled. */
    Optional<Proposal> propose() throws IOException {
        for (Knob knob : knobs) {
            NavigableSet<BigDecimal> tried = tried(knob);
            Optional<BigDecimal> next = knob.ladder(tried).next(knob.value(), tried);
            if (next.isPresent()) {
                return Optional.of(write(knob, next.get()));
            }
        }
        return Optional.empty();
    }

    /** A line for each constant, on where its search ended. */
    String describe() {
        return knobs.stream()
                .map(knob -> "%s has settled at %s, among %s.\n"
                        .formatted(
                                knob.tunable().constant(),
                                Knob.plain(knob.value()),
                                tried(knob).stream().map(Knob::plain).collect(Collectors.joining(", "))))
                .collect(Collectors.joining());
    }

    private Proposal write(Knob knob, BigDecimal value) throws IOException {
        String hypothesis = opening(knob) + Knob.plain(knob.value()) + " to " + Knob.plain(value);
        Optional<String> objection =
                workspace.write(knob.file(), knob.set(value, workspace.checker(knob.file())), hypothesis);
        if (objection.isPresent()) {
            throw Knob.refusal(
                    knob.tunable(),
                    "it forbids that edit. Change the policy, or take the constant out of tune.\n" + objection.get());
        }
        return new Proposal.Made(hypothesis);
    }

    private NavigableSet<BigDecimal> tried(Knob knob) {
        Pattern subject = Pattern.compile(Pattern.quote(opening(knob)) + NUMBER + " to " + NUMBER);
        return hypotheses.stream()
                .map(subject::matcher)
                .filter(Matcher::matches)
                .flatMap(match -> Stream.of(match.group(1), match.group(2)))
                .map(BigDecimal::new)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String opening(Knob knob) {
        return "Tune " + knob.tunable().constant() + " from ";
    }
}
