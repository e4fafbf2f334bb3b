package dev.autoresearch.server;

import dev.autoresearch.driven.Next;
import dev.autoresearch.driven.Order;
import dev.autoresearch.driven.Order.Kind;
import dev.autoresearch.mcp.Tools.Result;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Passes calls to the session's host. A call that times out or is cancelled leaves its work running, and nothing else
 * is passed on until a later call has collected the result. So no verdict is lost, and none can be called off.
 */
final class Relay implements AutoCloseable {
    /** These change nothing, so asking afresh is as good as collecting. */
    private static final Set<Kind> REPEATABLE = Set.of(Kind.AUDIT, Kind.PROFILE);

    private final ProcessRunner runner;
    private final List<String> hostCommand;
    private final Path folder;
    private @Nullable HostProcess host;
    private @Nullable Errand uncollected;

    Relay(ProcessRunner runner, List<String> hostCommand, Path folder) {
        this.runner = runner;
        this.hostCommand = hostCommand;
        this.folder = folder;
    }

    Result pass(Order order, Caller caller) throws InterruptedException {
        Errand errand;
        String preface = "";
        synchronized (this) {
            if (uncollected == null) {
                errand = hostFor(order).give(order, caller.tool());
                uncollected = REPEATABLE.contains(order.kind()) ? null : errand;
            } else {
                errand = uncollected;
                if (!errand.isRepeatedBy(order)) {
                    preface =
                            "This call started nothing. It waited for your earlier call of " + errand.tool() + ".\n\n";
                }
            }
        }
        Optional<Result> result = errand.await(caller);
        if (result.isEmpty()) {
            return new Result(
                    preface + "Still at work. " + errand.progress() + "\n\n" + Next.collect(errand.tool()), false);
        }
        collect(errand);
        return new Result(preface + result.get().text(), result.get().isError());
    }

    synchronized boolean isOpen() {
        return uncollected != null || (host != null && host.ending().isEmpty());
    }

    synchronized String nextStep() {
        if (uncollected != null) {
            return Next.collect(uncollected.tool());
        }
        return host == null ? Next.START : host.nextStep();
    }

    @Override
    public synchronized void close() {
        if (host != null) {
            host.close();
        }
    }

    private HostProcess hostFor(Order order) {
        if (order.kind() == Kind.INIT && (host == null || (host.ending().isPresent() && !host.isStopped()))) {
            close();
            host = new HostProcess(runner, hostCommand, folder);
        }
        if (host == null) {
            throw new UserError("No session is open, so there is no worktree to judge or profile.");
        }
        return host;
    }

    private synchronized void collect(Errand errand) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException("The call was cancelled, so its result would reach nobody");
        }
        if (errand.equals(uncollected)) {
            uncollected = null;
        }
    }
}
