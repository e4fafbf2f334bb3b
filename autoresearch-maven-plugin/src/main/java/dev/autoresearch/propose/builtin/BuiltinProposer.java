package dev.autoresearch.propose.builtin;

import dev.autoresearch.measure.MeasurementFailure;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.profile.Profiler;
import dev.autoresearch.propose.Assignment;
import dev.autoresearch.propose.Proposal;
import dev.autoresearch.propose.Proposer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;

/** Tunes the policy's constants, then rewrites one hot method at a time. It needs no key and no network. */
public final class BuiltinProposer implements Proposer {
    private final Profiler profiler;
    private final Policy policy;

    public BuiltinProposer(Profiler profiler, Policy policy) {
        this.profiler = profiler;
        this.policy = policy;
    }

    @Override
    public Proposal propose(Assignment assignment) {
        // This class names none of the compiler's types, so that it loads on a JRE and can say what is missing.
        for (String module : List.of("jdk.compiler", "jdk.jfr")) {
            if (ModuleLayer.boot().findModule(module).isEmpty()) {
                return new Proposal.Failed("The built-in proposer needs a full JDK, but Maven runs on "
                        + System.getProperty("java.home") + ", which has no " + module
                        + " module. Point JAVA_HOME at a JDK, version 17 or newer.");
            }
        }
        try (Workspace workspace = new Workspace(assignment, policy)) {
            Tuner tuner = new Tuner(policy.tune(), workspace, assignment.tried());
            Optional<Proposal> tuned = tuner.propose();
            if (tuned.isPresent()) {
                return tuned.get();
            }
            Proposal proposal =
                    new Search(workspace, profiler.profile(assignment.incumbent()), assignment.tried()).run();
            return proposal instanceof Proposal.Exhausted end
                    ? new Proposal.Exhausted(tuner.describe() + end.detail())
                    : proposal;
        } catch (UserError e) {
            return new Proposal.Failed(String.valueOf(e.getMessage()));
        } catch (MeasurementFailure e) {
            return new Proposal.Failed("The benchmark could not be profiled: " + e.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean repairs() {
        return false;
    }
}
