package dev.autoresearch.journal;

import com.google.gson.JsonElement;
import dev.autoresearch.policy.stop.Spending;
import dev.autoresearch.policy.stop.StopReason;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a journal's events add up to. Status, budgets, briefs and resuming are all read from here. */
public final class History {
    /** The outcome of a run whose proposal changed nothing. */
    public static final String NO_CHANGE = "no-change";

    /** The outcome of a run that its branch kept and the session did not. */
    public static final String FORK_LOST = "fork-lost";

    private final List<Event.Run> runs = new ArrayList<>();
    private final List<String> tips = new ArrayList<>();
    private final Map<String, String> notices = new LinkedHashMap<>();
    private final Map<Class<? extends Event>, Event> latest = new HashMap<>();
    private final Map<String, Integer> fingerprints = new HashMap<>();
    private final Set<String> hypotheses = new HashSet<>();
    private final Map<String, JsonElement> answers = new HashMap<>();
    private final Rounds rounds = new Rounds();
    private @Nullable Segment segment;
    private @Nullable Entry last;
    private @Nullable Entry lastRun;
    private int discardsInARow;
    private int emptyInARow;
    private double cost;
    private long unpricedTokens;

    /** An event that cannot follow those before it. */
    static final class OutOfOrder extends RuntimeException {
        OutOfOrder(String message) {
            super(message);
        }
    }

    void add(Entry entry) {
        Event event = entry.event();
        if (event instanceof Event.Run run) {
            add(run);
            lastRun = entry;
        } else if (event instanceof Event.Start start) {
            latest(Event.Start.class)
                    .filter(before -> !before.policy().equals(start.policy()))
                    .ifPresent(before -> reopenVerdicts());
        } else if (event instanceof Event.Round round) {
            rounds.open(round);
        } else if (event instanceof Event.Fork fork) {
            rounds.add(fork, nextRun());
        } else if (event instanceof Event.Choice choice) {
            rounds.close(choice);
        } else if (event instanceof Event.Call call) {
            cost += call.cost() == null ? 0 : call.cost();
            unpricedTokens += call.cost() == null ? call.tokens() : 0;
        } else if (event instanceof Event.Answer answer) {
            answers.put(answer.key(), answer.value());
        } else if (event instanceof Event.Notice notice) {
            notices.put(notice.topic(), notice.text());
        } else if (event instanceof Event.Stop stop && stop.reason().equals(StopReason.NO_IDEAS.id())) {
            emptyInARow = 0;
        } else if (event instanceof Event.Stop stop && stop.reason().equals(StopReason.PLATEAU.id())) {
            rounds.startAfresh();
        }
        latest.put(event.getClass(), event);
        last = entry;
    }

    private void add(Event.Run run) {
        if (run.status().equals("keep") != (run.kept() != null) || (run.isBaseline() && run.kept() == null)) {
            throw new OutOfOrder("its status disagrees with its commit");
        }
        rounds.add(run);
        if (run.isBaseline()) {
            Event.Config config =
                    latest(Event.Config.class).orElseThrow(() -> new OutOfOrder("no config line comes before it"));
            segment = new Segment(nextSegment(), config, run, List.of());
            notices.clear();
            reopenVerdicts();
            discardsInARow = 0;
        } else {
            if (segment == null || run.run() != runs.size() + 1) {
                throw new OutOfOrder("run " + (segment == null ? 0 : runs.size() + 1) + " should come here");
            }
            runs.add(run);
            hypotheses.add(run.description());
            // A fork's run was judged against its branch, and by an agent that knew nothing of the session.
            if (run.fork() == null) {
                if (run.fingerprint() != null) {
                    fingerprints.putIfAbsent(run.fingerprint(), run.run());
                }
                discardsInARow++;
                emptyInARow = run.outcome().equals(NO_CHANGE) ? emptyInARow + 1 : 0;
            }
            if (run.kept() != null) {
                discardsInARow = 0;
                emptyInARow = 0;
                List<Event.Run> keeps = new ArrayList<>(segment.keeps());
                keeps.add(run);
                segment = new Segment(segment.index(), segment.config(), segment.baseline(), List.copyOf(keeps));
            }
        }
        if (run.kept() != null) {
            tips.add(run.kept());
        }
    }

    /** What lost on another base, or under other limits, may win now. */
    private void reopenVerdicts() {
        fingerprints.clear();
        hypotheses.clear();
    }

    /** Empty until a baseline has been measured. */
    public Optional<Segment> segment() {
        return Optional.ofNullable(segment);
    }

    public int nextSegment() {
        return segment == null ? 0 : segment.index() + 1;
    }

    /** Every candidate's run, in all segments. */
    public List<Event.Run> runs() {
        return Collections.unmodifiableList(runs);
    }

    /** The runs of an open fork round have their numbers already. */
    public int nextRun() {
        return runs.size() + rounds.pending().size() + 1;
    }

    public Rounds rounds() {
        return rounds;
    }

    /** What has been tried on this baseline under this policy. */
    public Set<String> hypotheses() {
        return Collections.unmodifiableSet(hypotheses);
    }

    /** The runs that were measured on this baseline under this policy, by their fingerprints. */
    public Map<String, Integer> fingerprints() {
        return Collections.unmodifiableMap(fingerprints);
    }

    /** Every commit that the session has stood on, oldest first. */
    public List<String> tips() {
        return Collections.unmodifiableList(tips);
    }

    /** By topic. An empty text says that the topic was checked and there is nothing to tell. */
    public Map<String, String> notices() {
        return Collections.unmodifiableMap(notices);
    }

    public Optional<JsonElement> answer(String key) {
        return Optional.ofNullable(answers.get(key));
    }

    public <E extends Event> Optional<E> latest(Class<E> type) {
        return Optional.ofNullable(type.cast(latest.get(type)));
    }

    /** The latest run line, a baseline's included. */
    public Optional<Entry> lastRun() {
        return Optional.ofNullable(lastRun);
    }

    public Optional<Event> lastEvent() {
        return Optional.ofNullable(last).map(Entry::event);
    }

    /** The fresh comparison of the base with the present tip, if one has been made. */
    public Optional<Event.Total> total() {
        return latest(Event.Total.class)
                .filter(total -> segment != null
                        && !segment.keeps().isEmpty()
                        && total.commit().equals(segment.tip()));
    }

    /** Whether there are measured keeps that no fresh comparison covers yet. */
    public boolean owesTotal() {
        return segment != null && !segment.keeps().isEmpty() && segment.best().gain() != null && total().isEmpty();
    }

    public Spending spending() {
        Duration time = Duration.ofMillis(last == null ? 0 : Math.round(last.elapsed() * 1000));
        return new Spending(nextRun() - 1, time, discardsInARow, emptyInARow, cost, unpricedTokens);
    }
}
