package dev.autoresearch.overview;

import dev.autoresearch.journal.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Adds up where a session's time and money went. */
public final class Ledger {
    private final Map<String, Double> secondsByStep = new LinkedHashMap<>();
    private final Map<String, Bill> billsByRole = new LinkedHashMap<>();
    private long unpricedTokens;

    public record Time(String step, double seconds) {}

    /** An agent's calls in one role. The cost is in US dollars, of the calls that reported any. */
    public record Bill(String role, int calls, long tokens, double cost, double seconds) {
        Bill plus(Bill other) {
            return new Bill(
                    role, calls + other.calls, tokens + other.tokens, cost + other.cost, seconds + other.seconds);
        }
    }

    Ledger() {}

    void add(Event.Run run) {
        run.seconds().forEach((step, seconds) -> secondsByStep.merge(step, seconds, Double::sum));
    }

    void add(Event.Call call) {
        double cost = Objects.requireNonNullElse(call.cost(), 0.0);
        billsByRole.merge(call.role(), new Bill(call.role(), 1, call.tokens(), cost, call.seconds()), Bill::plus);
        unpricedTokens += call.cost() == null ? call.tokens() : 0;
    }

    /** What no run's step accounts for, such as profiling and the final comparison, is {@code other}. */
    List<Time> time(double elapsed) {
        if (secondsByStep.isEmpty()) {
            return List.of();
        }
        List<Time> time = new ArrayList<>();
        secondsByStep.forEach((step, seconds) -> time.add(new Time(step, seconds)));
        time.add(new Time(
                "other", elapsed - time.stream().mapToDouble(Time::seconds).sum()));
        return time.stream().filter(part -> part.seconds() > 0).toList();
    }

    List<Bill> bills() {
        return List.copyOf(billsByRole.values());
    }

    double cost() {
        return billsByRole.values().stream().mapToDouble(Bill::cost).sum();
    }

    long unpricedTokens() {
        return unpricedTokens;
    }
}
