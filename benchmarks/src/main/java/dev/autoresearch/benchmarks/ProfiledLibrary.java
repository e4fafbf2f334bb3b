package dev.autoresearch.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The libraries that the built-in proposer is tried on. Each has a JMH workload among the resources. */
enum ProfiledLibrary {
    BEANUTILS("commons-beanutils:commons-beanutils:1.11.0", ""),
    CLI(Library.CLI.coordinates, ""),
    CODEC("commons-codec:commons-codec:1.19.0", ""),
    CSV(Library.CSV.coordinates, ""),
    JXPATH("commons-jxpath:commons-jxpath:1.4.0", ""),
    VALIDATOR(Library.VALIDATOR.coordinates, ""),
    INTERPOLATION("org.codehaus.plexus:plexus-interpolation:1.27", ""),
    UTILS(
            "org.codehaus.plexus:plexus-utils:3.6.0",
            "tune: [{constant: MXParser.READ_CHUNK_SIZE, min: 256, max: 65536}]");

    final String coordinates;
    private final String morePolicy;

    ProfiledLibrary(String coordinates, String morePolicy) {
        this.coordinates = coordinates;
        this.morePolicy = morePolicy;
    }

    List<String> buildArguments() {
        return switch (this) {
            // Plexus builds would otherwise reformat their own sources.
            case INTERPOLATION, UTILS -> List.of("-Dspotless.skip");
            // The first needs more heap than most machines give it; the POM leaves out the second.
            case CODEC -> List.of("-Dtest=*Test,!Base64Test#testCodec265,!*PerformanceTest");
            default -> List.of();
        };
    }

    /** The library as a project with its workload and a policy, not yet in git. */
    Path create(Bench bench) throws IOException {
        Release release = new Release(bench, coordinates);
        String folder = "proposer-" + name().toLowerCase(Locale.ROOT);
        Path root = isPlexus() ? release.fromSourceZip(folder) : release.fromSourceJars(folder);
        String workload = name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT) + "Workload";
        try (InputStream in = getClass().getResourceAsStream("/workloads/" + workload + ".java")) {
            Folders.write(
                    root.resolve("src/jmh/java/subject/" + workload + ".java"), new String(in.readAllBytes(), UTF_8));
        }
        Folders.write(root.resolve("autoresearch.yaml"), """
                # %s
                goal: Benchmark
                benchmark: {jmh: %s}
                build: {args: %s}
                %s
                """.formatted(
                Subject.LICENCE,
                workload,
                buildArguments().stream().map(argument -> "'" + argument + "'").toList(),
                morePolicy));
        return root;
    }

    private boolean isPlexus() {
        return coordinates.startsWith("org.codehaus.plexus:");
    }
}
