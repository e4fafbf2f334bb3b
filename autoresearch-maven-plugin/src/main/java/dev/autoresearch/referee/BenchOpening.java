package dev.autoresearch.referee;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Policy;
import org.jspecify.annotations.Nullable;

/** Tells a commit that is red from one that only looks so offline and in the sandbox. */
final class BenchOpening {
    private final Policy policy;
    private final String commit;
    private final boolean trusted;
    private @Nullable Standing unconfined;

    BenchOpening(Policy policy, String commit, boolean trusted) {
        this.policy = policy;
        this.commit = commit;
        this.trusted = trusted;
    }

    Bench in(Workshop workshop) {
        return workshop.begin(this::confined, equipment -> {
            try (Bench rehearsal = new Bench(policy, equipment, commit)) {
                unconfined = rehearsal.standing();
            }
        });
    }

    private Bench confined(Equipment equipment) {
        Bench bench = new Bench(policy, equipment, commit);
        Standing standing = bench.standing();
        if (standing.isGreen() || !trusted || hasCompileErrors(standing) || isNoWorseThanUnconfined(standing)) {
            return bench;
        }
        bench.close();
        throw new Rejection(Outcome.TESTS_FAILED, Text.some(standing.failures(), 10, "\n"));
    }

    private static boolean hasCompileErrors(Standing standing) {
        return standing.build() == null && standing.failures().stream().anyMatch(line -> line.contains(".java:["));
    }

    private boolean isNoWorseThanUnconfined(Standing standing) {
        Standing free = unconfined;
        if (free == null) {
            return false;
        }
        return standing.level() == free.level()
                ? free.tests().failed().containsAll(standing.tests().failed())
                : standing.level().compareTo(free.level()) > 0;
    }
}
