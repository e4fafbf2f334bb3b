package dev.autoresearch.review;

import dev.autoresearch.git.Git;
import dev.autoresearch.git.SessionRefs;
import dev.autoresearch.journal.DamagedJournal;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.policy.UserError;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The commits that a session has kept and the user has not merged, oldest first, and the commit below them. */
record KeptWork(String base, String tip, List<Keep> keeps) {
    /** Follows git from the tip, since a new benchmark starts a new segment on top of earlier keeps. */
    static KeptWork of(History history, SessionRefs refs) {
        Git git = refs.git();
        String tip = history.segment()
                .map(Segment::tip)
                .orElseThrow(() -> new UserError("The session has no baseline yet. Go on with mvn autoresearch:run"));
        if (!refs.tip().equals(Optional.of(tip))) {
            throw new UserError("The journal ends at commit " + tip + ", but " + refs.ref()
                    + " does not. After a crash, mvn autoresearch:run mends that. " + DamagedJournal.WAY_OUT);
        }
        Map<String, Event.Run> runs = new HashMap<>();
        history.runs().stream().filter(run -> run.kept() != null).forEach(run -> runs.put(run.kept(), run));
        // Someone who is only looking at the session's commits has not merged them.
        boolean looking = git.tryRun("symbolic-ref", "--quiet", "HEAD")
                .map(("refs/heads/" + refs.branch())::equals)
                .orElseGet(() -> runs.containsKey(git.run("rev-parse", "HEAD")));
        List<String> commits = new ArrayList<>(
                git.run("rev-list", "--first-parent", "--max-count=" + runs.size(), tip, looking ? tip : "^HEAD", "--")
                        .lines()
                        .takeWhile(runs::containsKey)
                        .toList());
        if (commits.isEmpty()) {
            throw new UserError(
                    runs.isEmpty()
                            ? "The session has kept nothing, so there is nothing to review. Go on with mvn autoresearch:run"
                            : "HEAD has all that the session kept, so there is nothing left to review.");
        }
        Collections.reverse(commits);
        List<Keep> keeps = new ArrayList<>();
        commits.forEach(commit -> keeps.add(keep(keeps.size(), commit, Objects.requireNonNull(runs.get(commit)), git)));
        return new KeptWork(git.run("rev-parse", commits.get(0) + "^"), tip, List.copyOf(keeps));
    }

    private static Keep keep(int position, String commit, Event.Run run, Git git) {
        String paths = git.withSettings("core.quotePath=true")
                .run(
                        "diff-tree",
                        "-r",
                        "--no-renames",
                        "--name-only",
                        "--ignore-submodules=none",
                        commit + "^",
                        commit);
        return new Keep(
                position,
                commit,
                git.run("log", "-1", "--encoding=UTF-8", "--format=%s", commit, "--"),
                Set.copyOf(paths.lines().toList()),
                run.gain() == null ? 0 : run.gain().gain(),
                Objects.toString(run.review(), ""));
    }
}
