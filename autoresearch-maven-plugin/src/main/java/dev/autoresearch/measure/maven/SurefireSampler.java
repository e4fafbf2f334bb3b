package dev.autoresearch.measure.maven;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.Builder;
import dev.autoresearch.build.MavenJob;
import dev.autoresearch.build.ScratchCopy;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.measure.MeasurementFailure;
import dev.autoresearch.measure.Metric;
import dev.autoresearch.measure.MetricLines;
import dev.autoresearch.measure.Sample;
import dev.autoresearch.measure.Sampler;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.surefire.TestReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The time of chosen tests as Surefire reports it, which leaves out the start of Maven and of the test JVM. */
public final class SurefireSampler implements Sampler {
    private final MavenWorkload workload;
    private final TestReport expected;

    /** Runs the tests once on the baseline, to learn which there are. */
    public SurefireSampler(Workload.Surefire chosen, Duration timeout, Builder builder, Build baseline) {
        // Some modules compile only against a sibling's jar.
        String phase = builder.packages() && baseline.modules().size() > 1 ? "package" : "test";
        MavenJob job = MavenJob.of(List.of(phase), timeout)
                .withQuickStart(builder.testJob().quickStart())
                .keepingOutput()
                .selecting(chosen.tests())
                .withProperty("surefire.rerunFailingTestsCount", 0);
        workload = new MavenWorkload(builder.maven(), job);
        expected = run(baseline, 0, new MetricLines(metric()));
        if (expected.executed() == 0) {
            throw new MeasurementFailure(
                    baseline,
                    false,
                    "No test that runs matches `" + chosen.tests()
                            + "`. Set benchmark.surefire to a pattern that works with `mvn test -Dtest=`.");
        }
    }

    @Override
    public Metric metric() {
        return new Metric("test_time", "ms", Direction.LOWER);
    }

    @Override
    public Sample sample(Build build, long seed) {
        var lines = new MetricLines(metric());
        TestReport report = run(build, seed, lines);
        // A test with a name that changes from run to run looks dropped, but leaves the count as it was.
        if (report.executed() < expected.executed()) {
            throw new MeasurementFailure(
                    build,
                    false,
                    "Not all of the timed tests ran:\n" + Text.some(report.regressionsSince(expected), 10, "\n"));
        }
        return lines.sample(build, report.seconds() * 1000);
    }

    @Override
    public List<Path> record(Build build, Path folder) {
        try (var copy = ScratchCopy.withClasses(build)) {
            return workload.record(build, copy, folder);
        }
    }

    @Override
    public List<String> sourcePaths(Build build) {
        return expected.runs().stream()
                .map(test -> test.suite().replaceFirst("\\$.*", "").replace('.', '/') + ".java")
                .distinct()
                .flatMap(source -> build.modules().stream()
                        .flatMap(module -> module.testSourceRoots().stream())
                        .map(root -> root.resolve(source)))
                .filter(Files::isRegularFile)
                .map(file -> Folders.slashed(build.root().relativize(file)))
                .toList();
    }

    private TestReport run(Build build, long seed, MetricLines lines) {
        try (var copy = ScratchCopy.withClasses(build)) {
            return workload.run(build, copy, seed, lines).tests();
        }
    }
}
