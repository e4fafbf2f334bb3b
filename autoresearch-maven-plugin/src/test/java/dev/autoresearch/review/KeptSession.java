package dev.autoresearch.review;

import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.Journal;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.session.StateFolder;
import dev.autoresearch.stats.Estimate;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Writes the commits and the journal that a session would have left, which is far quicker than running one. */
public final class KeptSession {
    private final ScratchRepository repository;
    final Journal journal;

    public KeptSession(Path root) {
        repository = ScratchRepository.at(root);
        Path file = new StateFolder(root).create().sessionOf("Cut the cost").journal();
        Folders.create(file.getParent());
        journal = new Journal(file, Clock.systemUTC());
        String head = repository.git("rev-parse", "HEAD");
        journal.append(new Event.Start("Cut the cost", head, "", "17", 50, 120, null, null));
        baseline(head);
    }

    /** Starts a segment. */
    public KeptSession baseline(String revision) {
        String commit = repository.git("rev-parse", revision);
        journal.append(new Event.Config(Event.Config.FORMAT, "Cut the cost", "cost", "", "lower", commit, "command"));
        return record(0, "Baseline", commit, journal.history().nextSegment());
    }

    public KeptSession keep(String subject, Consumer<ScratchRepository> change) {
        repository.git("switch", "--quiet", "--detach", CostProject.REF);
        change.accept(repository);
        int run = journal.history().runs().size() + 1;
        String commit = repository.commit(subject + "\n\nAutoresearch-Run: " + run + "\n");
        repository.git("switch", "--quiet", "main");
        return record(run, subject, commit, journal.history().nextSegment() - 1);
    }

    private KeptSession record(int run, String subject, String commit, int segment) {
        journal.append(new Event.Run(
                run,
                commit,
                1,
                Map.of(),
                "keep",
                subject,
                segment,
                Map.of(),
                "gain",
                "",
                List.of(),
                Map.of(),
                new Estimate(run / 100.0, 0, 1),
                commit,
                null,
                null,
                null));
        repository.git("update-ref", CostProject.REF, commit);
        repository.git("update-ref", "refs/heads/" + CostProject.BRANCH, commit);
        return this;
    }
}
