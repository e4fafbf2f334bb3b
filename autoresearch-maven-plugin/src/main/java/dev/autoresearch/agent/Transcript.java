package dev.autoresearch.agent;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.autoresearch.io.Text;
import dev.autoresearch.process.Completion;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** What a program has said of one call so far, read by its preset's rules. Its streams feed it from two threads. */
class Transcript {
    private static final int LONGEST_ANSWER = 4 << 20;
    private static final int PLAIN_LINES_KEPT = 20;
    private static final int LONGEST_PLAIN_LINE = 2000;

    /** The first may only mean that a token has to be renewed. */
    private static final int MOST_REFUSED_LOGINS = 2;

    private final Preset preset;
    private final Request request;
    private final StringBuilder answer = new StringBuilder();
    private final Deque<String> plainLines = new ArrayDeque<>();
    private final Map<String, Usage> responses = new HashMap<>();
    private Usage total = Usage.NONE;
    private int turns;
    private int refusedLogins;
    private boolean edited;
    private @Nullable String blocked;
    private @Nullable String error;
    private @Nullable String limit;
    private @Nullable Completion completion;

    Transcript(Preset preset, Request request) {
        this.preset = preset;
        this.request = request;
    }

    synchronized void read(String line) {
        JsonObject event = Optional.of(line)
                .filter(text -> text.startsWith("{"))
                .flatMap(JsonTrees::object)
                .orElseGet(() -> plain(line));
        preset.events().stream().filter(rule -> rule.matches(event)).forEach(rule -> apply(rule, event));
    }

    synchronized void end(Completion ending) {
        completion = ending;
    }

    synchronized Completion completion() {
        return Objects.requireNonNull(completion, "The program has not ended");
    }

    /** Whether the program is to be ended, since it would go on past a limit, or try a refused login for minutes. */
    synchronized boolean isFutile() {
        return limit != null || refusedLogins >= MOST_REFUSED_LOGINS;
    }

    synchronized String answer() {
        return answer.toString();
    }

    /** The last one, unless the program got over it. */
    synchronized Optional<String> error() {
        return Optional.ofNullable(error);
    }

    synchronized Optional<String> limitReached() {
        return Optional.ofNullable(limit);
    }

    /** Why it could not edit, if it tried and never once succeeded. */
    synchronized Optional<String> blockedEdit() {
        return edited || request.readOnly() ? Optional.empty() : Optional.ofNullable(blocked);
    }

    /** The end of what it printed beside its events. */
    synchronized String plainText() {
        return String.join("\n", plainLines);
    }

    synchronized Usage usage() {
        Usage sum = responses.values().stream().reduce(Usage.NONE, Usage::plus);
        return new Usage(Math.max(total.tokens(), sum.tokens()), total.cost() == null ? sum.cost() : total.cost());
    }

    private JsonObject plain(String line) {
        if (!line.isBlank()
                && line.length() <= LONGEST_PLAIN_LINE
                && !line.stripLeading().startsWith("at ")) {
            plainLines.add(line);
            if (plainLines.size() > PLAIN_LINES_KEPT) {
                plainLines.remove();
            }
        }
        JsonObject event = new JsonObject();
        event.addProperty("line", line);
        UsageLine.addTo(event, line);
        return event;
    }

    private void apply(EventRule rule, JsonObject event) {
        switch (rule.means()) {
            case TURN -> beginTurn();
            case PROGRESS -> progress(text(event, rule.from(), " "));
            case ANSWER -> {
                answer.setLength(0);
                extendAnswer(text(event, rule.from(), "\n"));
            }
            case MORE_OF_THE_ANSWER -> extendAnswer(text(event, rule.from(), ""));
            case USAGE ->
                responses.put(
                        rule.id().isEmpty() ? "#" + responses.size() : text(event, rule.id(), ""),
                        usageIn(event, rule));
            case TOTAL_USAGE -> {
                Usage reported = usageIn(event, rule);
                total = reported.tokens() >= total.tokens() ? reported : total;
            }
            case EDIT_MADE -> edited = true;
            case EDIT_BLOCKED -> blocked = text(event, rule.from(), " ");
            case ERROR -> meetError(text(event, rule.from(), " "));
            case LIMIT_REACHED -> limit = text(event, rule.from(), " ");
        }
    }

    private void progress(String text) {
        if (!text.isBlank()) {
            error = null;
            refusedLogins = 0;
            request.progress().accept(text);
        }
    }

    /** A program's last words often leave out the status that it printed just before. */
    private void meetError(String text) {
        Trouble trouble = Trouble.in(text);
        if (error == null || trouble != Trouble.UNKNOWN || Trouble.in(error) == Trouble.UNKNOWN) {
            error = text;
        }
        refusedLogins = trouble == Trouble.NO_LOGIN ? refusedLogins + 1 : 0;
        request.progress().accept(text);
    }

    private void extendAnswer(String text) {
        error = null;
        refusedLogins = 0;
        if (answer.length() < LONGEST_ANSWER) {
            answer.append(text);
        }
    }

    /** Limits are checked here alone, so that an answer that has been paid for is never thrown away. */
    private void beginTurn() {
        answer.setLength(0);
        turns++;
        Usage used = usage();
        if (request.maxTurns() != null && turns > request.maxTurns() && !preset.takes("turns")) {
            limit = "it used its " + Text.count(request.maxTurns(), "turn");
        } else if (used.cost() != null && used.cost() >= request.funds().cost()) {
            limit = "it spent what stop.maxCost left for it";
        } else if (used.cost() == null && used.tokens() >= request.funds().tokens()) {
            limit = "it used what stop.maxTokens left for it";
        }
    }

    /** Under a subscription some programs report a cost of nothing, and then the tokens have to count. */
    private static Usage usageIn(JsonObject event, EventRule rule) {
        double cost = numbers(event, rule.cost()).sum();
        for (int i = 0; i < rule.prices().size(); i++) {
            cost += numbers(event, rule.from().subList(i, i + 1)).sum()
                    * rule.prices().get(i)
                    / 1e6;
        }
        return new Usage((long) numbers(event, rule.from()).sum(), cost > 0 ? cost : null);
    }

    private static DoubleStream numbers(JsonObject event, List<String> paths) {
        return JsonTrees.values(event, paths).filter(JsonPrimitive::isNumber).mapToDouble(JsonPrimitive::getAsDouble);
    }

    private static String text(JsonObject event, List<String> paths, String separator) {
        return JsonTrees.values(event, paths).map(JsonPrimitive::getAsString).collect(joining(separator));
    }
}
