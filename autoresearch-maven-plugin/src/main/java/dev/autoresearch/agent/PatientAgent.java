package dev.autoresearch.agent;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.stop.Funds;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Starts a program again, ever less often, for as long as it is rate limited and the session has time.
 *
 * @param sleep throws {@link CancellationException} if the session ends meanwhile
 */
record PatientAgent(Function<Request, CallResult> program, Consumer<Duration> sleep, Consumer<String> notices)
        implements Agent {
    private static final Duration FIRST_WAIT = Duration.ofSeconds(15);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);
    private static final String INTERRUPTED =
            "\n\nAn earlier attempt at this was interrupted. Any edits that it made are still in the files.\n";

    @Override
    public Reply ask(Request first) {
        long started = System.nanoTime();
        Request request = first;
        Usage used = Usage.NONE;
        try {
            for (Duration wait = FIRST_WAIT; ; wait = shorter(wait.multipliedBy(2), LONGEST_WAIT)) {
                CallResult attempt = program.apply(request);
                Reply reply = attempt.reply();
                used = used.plus(reply.usage());
                if (!attempt.passing()) {
                    return new Reply(reply.status(), reply.text(), used);
                }
                Funds left = less(first.funds(), used, Duration.ofNanos(System.nanoTime() - started));
                if (left.cost() <= 0 || left.tokens() <= 0 || left.time().isNegative()) {
                    return new Reply(Reply.Status.CUT_SHORT, reply.text(), used);
                }
                notices.accept(reply.text() + "\nTrying again in " + Text.duration(wait) + ".");
                sleep.accept(wait);
                boolean mayHaveEdited = !first.readOnly() && used.tokens() > 0;
                request = first.withPrompt(first.prompt() + (mayHaveEdited ? INTERRUPTED : ""))
                        .within(left, first.progress());
            }
        } catch (CancellationException ended) {
            throw new CancelledCall(ended instanceof CancelledCall call ? used.plus(call.usage()) : used);
        }
    }

    private static Funds less(Funds funds, Usage used, Duration time) {
        return used.cost() == null
                ? new Funds(
                        funds.cost(),
                        funds.tokens() - used.tokens(),
                        funds.time().minus(time))
                : new Funds(
                        funds.cost() - used.cost(), funds.tokens(), funds.time().minus(time));
    }

    private static Duration shorter(Duration one, Duration other) {
        return one.compareTo(other) < 0 ? one : other;
    }
}
