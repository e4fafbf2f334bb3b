package dev.autoresearch.referee;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.Worktree;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.MachineLock;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.screen.CommandScreen;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Hands out the referee's equipment. Project code runs offline and confined, with one exception: a commit of the
 * user's own is built as the user would build it, when that is needed to fill the local repository.
 *
 * @param runner unconfined
 * @param setbacks tells the user why something is tried again
 */
public record Workshop(
        Repository repository,
        Path project,
        Sandbox sandbox,
        ProcessRunner runner,
        OfflineMaven maven,
        Artifacts artifacts,
        MachineLock lock,
        Consumer<String> setbacks)
        implements AutoCloseable {

    /**
     * Screens the policy's commands and sets up the sandbox.
     *
     * @param project the Maven project's folder
     * @param work a scratch folder
     */
    public static Workshop open(
            Policy policy,
            Repository repository,
            Path project,
            Path work,
            ProcessRunner runner,
            OfflineMaven maven,
            Artifacts artifacts,
            Console console) {
        List<String> refusals = CommandScreen.refusals(policy);
        if (!refusals.isEmpty()) {
            throw new UserError(String.join("\n", refusals));
        }
        Sandbox sandbox = new Sandbox(policy, repository, maven, work, runner);
        sandbox.absence()
                .ifPresent(why -> console.warn(
                        "No sandbox (" + why + "): agents and project code can reach your files and the network."));
        AtomicBoolean toldOfWaiting = new AtomicBoolean();
        return new Workshop(
                repository,
                repository.root().relativize(Folders.real(project)),
                sandbox,
                runner,
                maven,
                artifacts,
                new MachineLock(() -> {
                    if (runner.isClosed()) {
                        throw new CancellationException("Gave up waiting for another session");
                    }
                    if (!toldOfWaiting.getAndSet(true)) {
                        console.info("Another session is running on this machine; they take turns.");
                    }
                }),
                why -> console.info("Offline: "
                        + Text.oneLine(new SecretScanner(policy.secrets()).redact(Text.printable(why)), 300)));
    }

    private Equipment confined() {
        Worktree.removeAllIn(repository, sandbox.trees());
        return new Equipment(
                repository,
                project,
                sandbox.trees(),
                runner.confinedBy(sandbox.forProjectCode()),
                sandbox.maven(),
                artifacts,
                lock);
    }

    /**
     * Does some first work confined. If that is rejected, the rehearsal fetches what is missing, and shows whether the
     * project or the confinement is at fault.
     *
     * @param rehearsal the same work on a commit that the user trusts
     */
    public <T> T begin(Function<Equipment, T> work, Consumer<Equipment> rehearsal) {
        try {
            return work.apply(confined());
        } catch (Rejection first) {
            setbacks.accept(first.reason());
            Worktree.removeAllIn(repository, sandbox.trees());
            rehearsal.accept(
                    new Equipment(repository, project, sandbox.trees(), runner, maven.online(), artifacts, lock));
        }
        try {
            return work.apply(confined());
        } catch (Rejection confinedOnly) {
            throw new Rejection(confinedOnly.outcome(), confinedOnly.reason() + "\n" + whatToGrant());
        }
    }

    /** Ends every child, so that nothing is still writing when the trees are removed. */
    @Override
    public void close() {
        runner.close();
        lock.close();
    }

    private String whatToGrant() {
        return sandbox.absence().isPresent()
                ? "It works with your environment and an online Maven, but candidates get neither. Name the variables"
                        + " that it needs in the policy, under grants.env."
                : "It works outside the sandbox, so it needs something that the sandbox withholds. Grant that in the"
                        + " policy: grants.network: true, paths under grants.read or grants.write, or variables under grants.env.";
    }
}
