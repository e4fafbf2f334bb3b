package dev.autoresearch.agent;

import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.stop.Budgets;
import dev.autoresearch.policy.stop.Funds;
import dev.autoresearch.policy.stop.Spending;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;
import java.time.Duration;
import java.util.function.Consumer;

/** Holds an agent to the session's budgets, and journals each call, so that the sums survive a resume. */
public record MeteredAgent(Agent agent, Session session, Budgets budgets, Consumer<String> progress) implements Agent {
    /** Throws a {@link Halt} when money or tokens are used up. */
    @Override
    public Reply ask(Request request) {
        return ask(request, Funds.UNLIMITED);
    }

    @Override
    public Agent sharedAmong(int calls) {
        Funds left = budgets.left(session.spending());
        int shares = Math.max(1, calls);
        Funds share = new Funds(left.cost() / shares, left.tokens() / shares, left.time());
        return request -> ask(request, share);
    }

    private Reply ask(Request request, Funds most) {
        Spending spent = session.spending();
        budgets.outOfFunds(spent).ifPresent(stop -> {
            throw new Halt(stop);
        });
        Funds left = budgets.left(spent);
        Funds funds =
                new Funds(Math.min(left.cost(), most.cost()), Math.min(left.tokens(), most.tokens()), left.time());
        long started = System.nanoTime();
        try {
            Reply reply = agent.ask(request.within(funds, progress));
            record(request, reply.usage(), started);
            return reply;
        } catch (CancelledCall cancelled) {
            record(request, cancelled.usage(), started);
            throw cancelled;
        }
    }

    private void record(Request request, Usage usage, long started) {
        double seconds = Duration.ofNanos(System.nanoTime() - started).toMillis() / 1000.0;
        session.record(new Event.Call(request.run(), request.role(), usage.tokens(), usage.cost(), seconds));
    }
}
