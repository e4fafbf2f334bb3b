package dev.autoresearch.referee;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.rules.Auditor;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A candidate's way into the repository. Nothing of it is built, run or stored before it has passed here. */
final class Admission {
    /** More than any edit, and less than a stray heap dump. */
    private static final long LARGEST_PATCHED_BYTES = 16 << 20;

    private final Candidate candidate;
    private final Change change;
    private List<Finding> findings = List.of();
    private boolean mayStorePatch;

    Admission(Candidate candidate) {
        this.candidate = candidate;
        this.change = candidate.snapshot().change(candidate.hypothesis());
    }

    Change change() {
        return change;
    }

    /** {@code screen} throws a {@link Rejection} for what the policy permits and the work in hand does not. */
    void pass(Auditor auditor, Consumer<Change> screen) {
        findings = audit(auditor, change);
        mayStorePatch = versionsOf(change).mapToLong(FileVersion::size).sum() <= LARGEST_PATCHED_BYTES
                && findings.stream().noneMatch(finding -> finding.rule() == RuleId.SECRET);
        if (!findings.isEmpty()) {
            throw new Rejection(
                    Outcome.REFUSED,
                    Text.some(findings.stream().map(Finding::describe).toList(), 10, "\n"));
        }
        screen.accept(change);
        candidate.snapshot().admit();
    }

    Verdict discard(Rejection rejection, @Nullable Comparison comparison, @Nullable String fingerprint) {
        return new Verdict(
                rejection.outcome(),
                rejection.reason(),
                findings,
                mayStorePatch ? candidate.snapshot().patch() : "",
                comparison,
                null,
                fingerprint,
                null);
    }

    static List<Finding> audit(Auditor auditor, Change change) {
        try {
            return auditor.audit(change);
        } catch (UserError unreadable) {
            throw new Rejection(Outcome.UNAUDITABLE, String.valueOf(unreadable.getMessage()));
        }
    }

    static Stream<FileVersion> versionsOf(Change change) {
        return change.files().stream()
                .flatMap(file -> Stream.concat(Stream.ofNullable(file.before()), Stream.ofNullable(file.after())));
    }
}
