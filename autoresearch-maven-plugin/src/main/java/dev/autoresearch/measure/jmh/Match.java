package dev.autoresearch.measure.jmh;

import dev.autoresearch.build.Build;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Measures one case in two fresh JVMs. */
record Match(Launcher launcher, Case benchmark, Pacing pacing, PauseWatch pauses) {
    /**
     * In an ordinary run a long warm-up touches the heap; page faults would swamp a short one. G1 takes that touching
     * for collection time and answers by growing again, so it is held to small steps.
     */
    private static final List<String> TOUCHED_HEAP =
            List.of("-XX:+AlwaysPreTouch", "-XX:+UnlockExperimentalVMOptions", "-XX:G1ExpandByPercentOfAvailable=1");

    record Result(Reading incumbent, Reading candidate) {}

    Result play(Build incumbent, Build candidate, long sharedSeed, RandomGenerator random) {
        int candidateSeat = random.nextInt(2);
        List<Build> builds = candidateSeat == 0 ? List.of(candidate, incumbent) : List.of(incumbent, candidate);
        var extras = Launcher.Extras.of(sharedSeed, benchmark.declaration().singleShot() ? List.of() : TOUCHED_HEAP);
        List<Reading> readings = pacing.turns()
                ? together(builds, candidateSeat, extras, random)
                : builds.stream().map(build -> alone(build, extras, random)).toList();
        return new Result(readings.get(1 - candidateSeat), readings.get(candidateSeat));
    }

    private List<Reading> together(
            List<Build> builds, int candidateSeat, Launcher.Extras extras, RandomGenerator random) {
        try (Side first = launcher.load(benchmark, builds.get(0), extras);
                Side second = launcher.load(benchmark, builds.get(1), extras)) {
            return timed(List.of(first, second), random, rounds -> {
                rounds.playUntilPrecise();
                MeasuredTurns incumbent = rounds.tallies().get(1 - candidateSeat);
                MeasuredTurns candidate = rounds.tallies().get(candidateSeat);
                if (!builds.get(0).digest().equals(builds.get(1).digest())) {
                    pauses.extendIfLeading(
                            rounds,
                            incumbent,
                            candidate,
                            builds.get(candidateSeat).digest());
                }
                if (benchmark.declaration().timesWholeIterations()) {
                    candidate.checkClockAgainst(incumbent);
                }
            });
        }
    }

    private Reading alone(Build build, Launcher.Extras extras, RandomGenerator random) {
        try (Side side = launcher.load(benchmark, build, extras)) {
            return benchmark.declaration().singleShot()
                    ? singleShots(side)
                    : timed(List.of(side), random, rounds -> rounds.playSettled(Rounds.ALONE_NANOS))
                            .get(0);
        }
    }

    private List<Reading> timed(List<Side> sides, RandomGenerator random, Consumer<Rounds> play) {
        Cpus cpus = Cpus.allowed();
        // A rehearsal: a class that is first loaded after warm-up can invalidate compiled code.
        sides.forEach(Side::usage);
        pin(sides, cpus, cpus);
        WarmUp.run(sides, pacing.iterationNanos());
        if (pacing.pinned()) {
            Cpus chosen = cpus.any(random);
            pin(sides, chosen, cpus.without(chosen));
        }
        var rounds = new Rounds(sides, pacing.iterationNanos(), random);
        play.accept(rounds);
        List<Reading> readings =
                rounds.tallies().stream().map(tally -> tally.reading(pacing)).toList();
        Side.finish(sides);
        return readings;
    }

    private void pin(List<Side> sides, Cpus worker, Cpus compilers) {
        for (Side side : sides) {
            if (pacing.pinned() && !side.pin(worker, compilers)) {
                throw side.jvm().failure("could not be pinned to CPU " + worker.list() + ". Run again.");
            }
        }
    }

    private Reading singleShots(Side side) {
        Declaration declaration = benchmark.declaration();
        for (int i = 0; i < declaration.warmUps(); i++) {
            side.begin(0, true, false);
            side.end();
        }
        var tally = new MeasuredTurns(side);
        for (int i = 1; i <= declaration.iterations(); i++) {
            side.begin(0, false, i == declaration.iterations());
            tally.add(side.end(), true);
        }
        Reading reading = tally.reading(pacing);
        side.jvm().dismiss();
        return reading;
    }
}
