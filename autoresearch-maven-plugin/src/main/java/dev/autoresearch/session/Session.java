package dev.autoresearch.session;

import com.google.gson.JsonElement;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.git.Worktree;
import dev.autoresearch.journal.DamagedJournal;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Journal;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.Spending;
import dev.autoresearch.policy.stop.StopReason;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A session that is open for writing. The journal leads: a keep is written there first, and the ref and the branch
 * follow, so that a crash between them loses nothing.
 */
public final class Session implements AutoCloseable {
    private static final long FEWEST_FREE_BYTES = 32 << 20;

    private final Repository repository;
    private final SessionFolder folder;
    private final SessionRefs refs;
    private final Journal journal;

    /** The caller holds the session's lock. Throws a {@link Halt} if journal and ref cannot be trusted. */
    public Session(Repository repository, SessionFolder folder, Clock clock) {
        this.repository = repository;
        this.folder = folder;
        this.refs = new SessionRefs(repository.git(), folder.slug());
        try {
            this.journal = new Journal(folder.journal(), clock);
        } catch (DamagedJournal damaged) {
            throw corrupt(damaged.damage());
        }
        StateFolder.requireNotBegunElsewhere(repository, folder);
        Worktree.removeAllIn(repository, folder.work());
        refs.dropStaleLocks();
        reconcile();
    }

    public SessionFolder folder() {
        return folder;
    }

    public SessionRefs refs() {
        return refs;
    }

    public History history() {
        return journal.history();
    }

    /** Unlike the history, this and {@link #answer} may be read while another thread records. */
    public synchronized Spending spending() {
        return history().spending();
    }

    public synchronized Optional<JsonElement> answer(String key) {
        return history().answer(key);
    }

    public Duration elapsed() {
        return journal.elapsed();
    }

    /** Throws a {@link Halt} if something else has written to the journal, or has moved the ref. */
    public synchronized void record(Event event) {
        List<String> undone = event instanceof Event.Step && journal.isIntact() ? List.of() : undoTampering();
        if (!undone.isEmpty()) {
            throw Halt.tampered(String.join(" ", undone));
        }
        journal.append(event);
        if (event instanceof Event.Run run && run.kept() != null) {
            refs.moveTo(run.kept());
            refs.follow(history().tips());
        }
    }

    /** A full disk makes builds and tests fail in ways that must not be held against a candidate. */
    public void requireDiskSpace() {
        if (folder.path().toFile().getUsableSpace() < FEWEST_FREE_BYTES) {
            throw new UserError("The disk that holds " + folder.path() + " is full. Nothing that was kept is lost:"
                    + " free some space, and run again to resume.");
        }
    }

    @Override
    public void close() {
        Worktree.removeAllIn(repository, folder.work());
    }

    /** Left as they are, a forged journal and ref would be believed by the next run. */
    private List<String> undoTampering() {
        List<String> undone = new ArrayList<>();
        if (!journal.isIntact()) {
            undone.add("Something else wrote to the journal. It is restored, and the altered one is "
                    + repository.root().relativize(journal.restore()) + ".");
        }
        Optional<String> tip = history().segment().map(Segment::tip);
        if (tip.isPresent() && !refs.tip().equals(tip)) {
            refs.moveTo(tip.get());
            undone.add("Something else moved " + refs.ref() + ". It is back at " + tip.get() + ".");
        }
        return undone;
    }

    private void reconcile() {
        refs.clashingBranch().ifPresent(branch -> {
            throw new UserError(
                    "Git cannot make the branch %s beside the branch %s. Rename that one with git branch -m."
                            .formatted(refs.branch(), branch));
        });
        List<String> tips = history().tips();
        Optional<String> ref = refs.tip();
        if (tips.isEmpty()) {
            if (ref.isPresent()) {
                throw corrupt(refs.ref() + " exists, but " + folder.journal() + " does not say how it came about.");
            }
            if (refs.branchTip().isPresent()) {
                throw new UserError(("The branch %1$s exists, but there is no journal for it, so its commits are not"
                                + " ours to build on. Rename it with git branch -m %1$s %1$s-old, or choose another goal.")
                        .formatted(refs.branch()));
            }
            return;
        }
        String tip = tips.get(tips.size() - 1);
        if (!ref.equals(Optional.of(tip))) {
            if (!diedBeforeMovingRef(ref, tips) || repository.resolve(tip).isEmpty()) {
                throw corrupt("The journal ends at commit %s, but %s is %s."
                        .formatted(tip, refs.ref(), ref.map(id -> "at " + id).orElse("missing")));
            }
            refs.moveTo(tip);
        }
        refs.follow(tips);
    }

    private boolean diedBeforeMovingRef(Optional<String> ref, List<String> tips) {
        Optional<String> previous = tips.size() < 2 ? Optional.empty() : Optional.of(tips.get(tips.size() - 2));
        return ref.equals(previous)
                && history().lastEvent().orElseThrow() instanceof Event.Run run
                && run.kept() != null;
    }

    private static Halt corrupt(String detail) {
        return new Halt(StopReason.CORRUPT_STATE, detail, DamagedJournal.WAY_OUT);
    }
}
