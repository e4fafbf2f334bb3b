package dev.autoresearch.agent;

import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.stop.Budgets;
import dev.autoresearch.policy.stop.Spending;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;
import java.util.function.Consumer;

/** Holds an agent to the session's budgets, and journals each call, so that the sums survive a resume. */
public record MeteredAgent(Agent agent, Session session, Budgets budgets, Consumer<String> progress) implements Agent {
    /** Throws a {@link Halt} when money or tokens are used up. */
    @Override
    public Reply ask(Request request) {
        Spending spent = session.spending();
        budgets.outOfFunds(spent).ifPresent(stop -> {
            throw new Halt(stop);
        });
        long started = System.nanoTime();
        Reply reply = agent.ask(request.within(budgets.left(spent), progress));
        session.record(new Event.Call(
                request.run(),
                request.role(),
                reply.usage().tokens(),
                reply.usage().cost(),
                (System.nanoTime() - started) / 1_000_000 / 1000.0));
        return reply;
    }
}
