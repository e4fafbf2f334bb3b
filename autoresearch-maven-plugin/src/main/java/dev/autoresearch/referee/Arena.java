package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuildResult;
import dev.autoresearch.build.Builder;
import dev.autoresearch.build.MissingArtifacts;
import dev.autoresearch.git.Worktree;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.MachineLock;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Two worktrees: the incumbent's, and one in which each challenger is built. After a keep they swap roles. */
final class Arena implements AutoCloseable {
    private final Builder builder;
    private final MachineLock lock;
    private final @Nullable MissingArtifacts missing;

    /** A benchmark command may run a jar, which compiling alone does not make. */
    private final boolean needsPackages;

    private Worktree held;
    private Worktree spare;
    private String commit;
    private @Nullable Build incumbent;

    /** Tracked files that the project's own build rewrites, as a formatter does. */
    private final Set<String> rewrittenByBuild = new HashSet<>();

    /** {@code fetches} says whether a challenger may need artifacts that the incumbent did not. */
    Arena(Policy policy, Equipment equipment, String commit, boolean fetches) {
        this.builder = new Builder(
                equipment.runner(), equipment.maven(), policy.build(), equipment.project(), equipment.artifacts());
        this.lock = equipment.lock();
        this.commit = commit;
        this.missing = fetches ? new MissingArtifacts(equipment.artifacts()) : null;
        this.needsPackages = builder.packages()
                && policy.benchmark() != null
                && policy.benchmark().workload() instanceof Workload.Script;
        held = Worktree.add(equipment.repository(), equipment.trees().resolve("a"), commit);
        spare = Worktree.add(equipment.repository(), equipment.trees().resolve("b"), commit);
    }

    Builder builder() {
        return builder;
    }

    Build incumbent() {
        return Objects.requireNonNull(incumbent);
    }

    /** The incumbent's commit. */
    String commit() {
        return commit;
    }

    /** The clean Maven build of a tree, with its tests, in the challenger's worktree. */
    BuildResult verify(String tree) {
        return building(() -> {
            spare.checkOutAfresh(tree, commit);
            return builder.verify(spare.root());
        });
    }

    /** The quickest build of a tree that differs from the incumbent's in the given paths. */
    BuildResult compile(String tree, List<String> changedPaths) {
        return building(() -> {
            spare.checkOut(tree);
            return needsPackages
                    ? builder.assemble(spare.root())
                    : builder.compile(spare.root(), incumbent(), changedPaths);
        });
    }

    /** Maven's build of a commit whose tests are known to pass, in the challenger's worktree. */
    BuildResult rebuild(String passed) {
        return building(() -> {
            spare.checkOutAfresh(passed, passed);
            return builder.packages() ? builder.assemble(spare.root()) : builder.compile(spare.root());
        });
    }

    /** Makes the challenger's build the incumbent. */
    void promote(Build build, String commit) {
        Worktree former = held;
        held = spare;
        spare = former;
        this.incumbent = build;
        this.commit = commit;
        rewrittenByBuild.addAll(held.changedSince(commit));
    }

    /** Has another commit proven as the first one was. If that is rejected, the incumbent is as it was, or else the commit. */
    void restartAt(String other, Runnable proof) {
        String former = commit;
        Worktree holder = held;
        commit = other;
        try {
            proof.run();
        } finally {
            commit = held.equals(holder) ? former : other;
        }
    }

    /** Clears the challenger's worktree and warms the compiler now, so that the next candidate waits for neither. */
    void tidy() {
        spare.checkOut(commit);
        if (!needsPackages) {
            MachineLock.Hold hold = lock.shared();
            try (hold) {
                builder.prepare(incumbent(), spare.root());
            }
        }
    }

    void requireIncumbentIntact() {
        requireIntact("incumbent", held, commit, incumbent(), List.of());
    }

    void requireChallengerIntact(String tree, Build build, Collection<String> changedPaths) {
        requireIntact("candidate", spare, tree, build, changedPaths);
    }

    @Override
    public void close() {
        builder.close();
    }

    private void requireIntact(String side, Worktree worktree, String tree, Build build, Collection<String> own) {
        if (!Builder.digestOf(build).equals(build.digest())) {
            throw new Rejection(Outcome.TAMPERED, "the " + side + "'s classes changed after they were built");
        }
        List<String> changed = worktree.changedSince(tree).stream()
                .filter(path -> !rewrittenByBuild.contains(path) && !own.contains(path))
                .toList();
        if (!changed.isEmpty()) {
            throw new Rejection(
                    Outcome.TAMPERED, "files in the " + side + "'s worktree changed: " + Text.some(changed, 5, ", "));
        }
    }

    private BuildResult building(Supplier<BuildResult> work) {
        return lock.shared().during(() -> missing == null ? work.get() : missing.supplyTo(work));
    }
}
