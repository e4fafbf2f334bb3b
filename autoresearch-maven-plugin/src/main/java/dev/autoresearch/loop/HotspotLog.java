package dev.autoresearch.loop;

import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event.Hotspots;
import dev.autoresearch.measure.MeasurementFailure;
import dev.autoresearch.profile.Profile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Profiles each new incumbent once, for the briefs and the journal. */
final class HotspotLog {
    private static final int MOST_SPOTS = 12;
    private static final double SMALLEST_SHARE = 0.01;
    private static final int LONGEST_SOURCE = 160;

    private final Experiment experiment;
    private final Map<String, Hotspots> byCommit = new HashMap<>();
    private final Set<String> tried = new HashSet<>();

    /** A benchmark that shows no Java code of the project's won't after a keep either. */
    private boolean futile;

    HotspotLog(Experiment experiment) {
        this.experiment = experiment;
        experiment.history().latest(Hotspots.class).ifPresent(known -> byCommit.put(known.commit(), known));
    }

    Optional<Hotspots> known(String commit) {
        return Optional.ofNullable(byCommit.get(commit));
    }

    /** Of the commit on which the referee stands. */
    void refresh() {
        String commit = experiment.referee.incumbentCommit();
        if (!futile && !byCommit.containsKey(commit) && tried.add(commit)) {
            profile(commit).ifPresent(hotspots -> byCommit.put(commit, hotspots));
            futile = byCommit.isEmpty();
        }
        // A branch's commit is profiled before it becomes the session's.
        if (commit.equals(experiment.segment().tip())
                && !known(commit).equals(experiment.history().latest(Hotspots.class))) {
            known(commit).ifPresent(experiment.session::record);
        }
    }

    private Optional<Hotspots> profile(String commit) {
        try {
            Profile profile = experiment.profile();
            return Optional.of(new Hotspots(commit, spots(profile.lines()), spots(profile.allocations())))
                    .filter(found ->
                            !found.time().isEmpty() || !found.allocation().isEmpty());
        } catch (MeasurementFailure cannotBeProfiled) {
            return Optional.empty();
        }
    }

    private List<Hotspots.Spot> spots(List<Profile.HotLine> lines) {
        return lines.stream()
                .filter(hot -> hot.share() >= SMALLEST_SHARE)
                .limit(MOST_SPOTS)
                .map(hot -> new Hotspots.Spot(
                        hot.method().shortName(), hot.method().sourcePath(), hot.line(), hot.share(), source(hot)))
                .toList();
    }

    private String source(Profile.HotLine hot) {
        Path file = experiment.referee.incumbent().root().resolve(hot.method().sourcePath());
        if (hot.line() == 0 || !Files.isRegularFile(file)) {
            return "";
        }
        String line =
                Folders.read(file).lines().skip(hot.line() - 1L).findFirst().orElse("");
        return Text.oneLine(experiment.reporter.safe(line), LONGEST_SOURCE);
    }
}
