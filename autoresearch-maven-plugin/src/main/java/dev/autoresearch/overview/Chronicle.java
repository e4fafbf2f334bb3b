package dev.autoresearch.overview;

import com.google.gson.JsonPrimitive;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.LateNotes;
import dev.autoresearch.policy.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A session's entries, sorted into what there is to show of them. */
public final class Chronicle {
    private final Source source;
    private final List<ShownRun> attempts = new ArrayList<>();
    private final List<ShownRun> open = new ArrayList<>();
    private final List<Overview.Metric> metrics = new ArrayList<>();
    private final Map<Integer, Overview.Round> rounds = new LinkedHashMap<>();
    private final Map<String, String> notices = new LinkedHashMap<>();
    private final Map<String, Overview.Answer> answers = new LinkedHashMap<>();
    private final Map<Class<? extends Event>, Event> latest = new HashMap<>();
    private final Ledger ledger = new Ledger();
    private int baselineAt = -1;
    private @Nullable Double incumbent;
    private @Nullable Entry last;
    private @Nullable Entry step;

    Chronicle(Source source) {
        this.source = source;
    }

    void add(Entry entry) {
        Event event = entry.event();
        if (event instanceof Event.Run run) {
            add(run, entry);
        } else if (event instanceof Event.Call call) {
            ledger.add(call);
        } else if (event instanceof Event.Fork fork) {
            open.add(attemptOf(fork.result(), entry));
        } else if (event instanceof Event.Round round) {
            open.clear();
            rounds.put(
                    round.round(),
                    new Overview.Round(round.round(), round.branches(), round.advice(), null, null, null));
        } else if (event instanceof Event.Choice choice) {
            open.clear();
            rounds.computeIfPresent(choice.round(), (number, round) -> round.closedBy(choice));
        } else if (event instanceof Event.Notice notice) {
            notices.put(notice.topic(), notice.text());
        } else if (event instanceof Event.Answer answer) {
            add(answer);
        }
        if (event instanceof Event.Step) {
            step = entry;
        } else if (event instanceof Event.Run || event instanceof Event.Start || event instanceof Event.Stop) {
            step = null;
        }
        latest.put(event.getClass(), event);
        last = entry;
    }

    private void add(Event.Run run, Entry entry) {
        if (run.outcome().equals("baseline")) {
            metrics.add(Overview.Metric.of(latest(Event.Config.class).orElseThrow()));
            baselineAt = attempts.size();
            incumbent = null;
            notices.clear();
        }
        ShownRun attempt = attemptOf(run, entry);
        attempts.add(attempt);
        ledger.add(run);
        if (attempt.row().isBaseline() || attempt.row().isKept()) {
            incumbent = attempt.row().metric();
        }
    }

    private void add(Event.Answer answer) {
        if (LateNotes.isKey(answer.key())) {
            for (int i = attempts.size() - 1; i >= 0; i--) {
                if (answer.key().equals(LateNotes.keyOf(attempts.get(i).row().run()))) {
                    attempts.set(i, attempts.get(i).withNotes(Prose.of(answer.value())));
                    return;
                }
            }
        } else if (!(answer.value() instanceof JsonPrimitive counter && counter.isNumber())) {
            answers.put(answer.key(), Overview.Answer.of(answer));
        }
    }

    private ShownRun attemptOf(Event.Run run, Entry entry) {
        Row row = Row.of(run, entry.elapsed(), source.isVerified(), direction(), incumbent);
        return ShownRun.of(row, run, entry.timestamp());
    }

    public Source source() {
        return source;
    }

    /** Baselines and candidates, oldest first. The list only grows. */
    public List<ShownRun> attempts() {
        return Collections.unmodifiableList(attempts);
    }

    /** The latest baseline and what followed it. */
    public List<ShownRun> segment() {
        return baselineAt < 0 ? List.of() : attempts().subList(baselineAt, attempts.size());
    }

    /** The runs of a fork round that is not decided yet. */
    public List<ShownRun> open() {
        return List.copyOf(open);
    }

    public Direction direction() {
        return !metrics.isEmpty() && metrics.get(metrics.size() - 1).direction().equals("higher")
                ? Direction.HIGHER
                : Direction.LOWER;
    }

    String goal() {
        return latest(Event.Start.class)
                .map(Event.Start::goal)
                .or(() -> latest(Event.Config.class).map(Event.Config::name))
                .filter(goal -> !goal.isEmpty())
                .orElse(source.id());
    }

    List<Overview.Metric> metrics() {
        return List.copyOf(metrics);
    }

    List<Overview.Round> rounds() {
        return List.copyOf(rounds.values());
    }

    List<String> notices() {
        return notices.values().stream().filter(text -> !text.isEmpty()).toList();
    }

    List<Overview.Answer> answers() {
        return List.copyOf(answers.values());
    }

    Ledger ledger() {
        return ledger;
    }

    int runs() {
        return attempts.size() - metrics.size();
    }

    double elapsed() {
        return last == null ? 0 : last.elapsed();
    }

    Optional<Entry> last() {
        return Optional.ofNullable(last);
    }

    Optional<Entry> stepInProgress() {
        return Optional.ofNullable(step);
    }

    <E extends Event> Optional<E> latest(Class<E> type) {
        return Optional.ofNullable(type.cast(latest.get(type)));
    }
}
