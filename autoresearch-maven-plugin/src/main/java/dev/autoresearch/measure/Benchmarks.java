package dev.autoresearch.measure;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.Build;
import dev.autoresearch.build.Builder;
import dev.autoresearch.measure.jmh.JmhBenchmark;
import dev.autoresearch.measure.maven.MavenSampler;
import dev.autoresearch.measure.maven.SurefireSampler;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.process.ProcessRunner;
import java.time.Duration;

/** Opens the benchmark for a workload of any kind. */
public final class Benchmarks {
    private final ProcessRunner runner;

    private final Artifacts artifacts;

    public Benchmarks(ProcessRunner runner, Artifacts artifacts) {
        this.runner = runner;
        this.artifacts = artifacts;
    }

    /** As the other {@code open}, and also for the workloads that may run Maven, with the session's builder. */
    public Benchmark open(Workload workload, Duration timeout, Build baseline, Builder builder) {
        if (workload instanceof Workload.Surefire tests) {
            return new AdjacentRuns(new SurefireSampler(tests, timeout, builder, baseline));
        }
        if (workload instanceof Workload.Maven goals) {
            return new AdjacentRuns(new MavenSampler(goals, timeout, builder, baseline));
        }
        if (workload instanceof Workload.Script script) {
            return new AdjacentRuns(
                    new CommandSampler(script, timeout, runner, builder.maven().forScripts()::environmentFor));
        }
        return open(workload, timeout, baseline);
    }

    /**
     * Finds the workload in the baseline, and may run it to plan how pairs are taken.
     *
     * @param timeout for one side of one pair
     */
    public Benchmark open(Workload workload, Duration timeout, Build baseline) {
        if (workload instanceof Workload.Jmh jmh) {
            return JmhBenchmark.open(jmh, timeout, baseline, runner, artifacts);
        }
        throw new IllegalArgumentException(workload + " needs a builder");
    }
}
