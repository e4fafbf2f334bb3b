package dev.autoresearch.benchmarks;

import dev.autoresearch.git.Git;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.propose.builtin.Everywhere;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Tries the built-in proposer on real libraries in two ways: {@code everywhere} applies all its rewrites at once and
 * runs the library's tests, and {@code session} runs a whole session. Arguments pick libraries, and one of the ways.
 */
public final class ProposerBenchmark {
    private static final List<String> WAYS = List.of("everywhere", "session");

    private final Bench bench;
    private final ProfiledLibrary library;
    private final Path root;
    private final Git git;

    private ProposerBenchmark(Bench bench, ProfiledLibrary library) throws IOException {
        this.bench = bench;
        this.library = library;
        this.root = library.create(bench);
        this.git = bench.commitAll(root);
    }

    public static void main(String[] arguments) throws IOException {
        List<String> ways = Stream.of(arguments).filter(WAYS::contains).toList();
        List<ProfiledLibrary> named = Stream.of(arguments)
                .filter(argument -> !WAYS.contains(argument))
                .map(name -> ProfiledLibrary.valueOf(name.toUpperCase(Locale.ROOT)))
                .toList();
        try (ProcessRunner runner = new ProcessRunner()) {
            Bench bench = new Bench(Installation.fromRunScript(), runner);
            for (ProfiledLibrary library : named.isEmpty() ? List.of(ProfiledLibrary.values()) : named) {
                System.out.println(library.coordinates);
                new ProposerBenchmark(bench, library).run(ways.isEmpty() ? WAYS : ways);
            }
        }
    }

    private void run(List<String> ways) throws IOException {
        if (ways.contains("everywhere")) {
            rewriteEverywhere();
        }
        if (ways.contains("session")) {
            runSession();
        }
    }

    /** A failing test fails the build, and with it this benchmark. */
    private void rewriteEverywhere() throws IOException {
        build("compile", Bench.DEPENDENCY_PLUGIN + "build-classpath", "-Dmdep.outputFile=target/classpath");
        List<Path> classPath = new ArrayList<>(List.of(root.resolve("target/classes")));
        Arrays.stream(Folders.read(root.resolve("target/classpath")).split(File.pathSeparator))
                .map(Path::of)
                .forEach(classPath::add);
        Map<String, Integer> sites = Everywhere.rewrite(root.resolve("src/main/java"), classPath);
        if (sites.isEmpty()) {
            System.out.println("  everywhere: nothing matches");
            return;
        }
        String tests = build("test")
                .filter(line -> line.contains("Tests run:"))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        System.out.println("  everywhere: " + sites + "\n    " + tests);
        git.run("stash");
    }

    private void runSession() {
        bench.maven(root, Installation.goal("run"));
        Path journal = root.resolve(".autoresearch/sessions/benchmark/log.jsonl");
        for (Entry entry : JournalReader.entries(journal)) {
            if (entry.event() instanceof Event.Calibration calibration) {
                System.out.printf(Locale.ROOT, "  noise: %.1f%%%n", 100 * calibration.noise());
            } else if (entry.event() instanceof Event.Run run && !run.isBaseline()) {
                System.out.println("  " + run.outcome() + ": " + run.description()
                        + (run.gain() == null ? "" : ": " + run.gain()));
            } else if (entry.event() instanceof Event.Stop stop) {
                System.out.println("  stopped: " + stop.reason());
            }
        }
        History history = JournalReader.read(journal);
        System.out.println("  total gain: "
                + history.total().map(total -> total.gain().toString()).orElse("none"));
    }

    private Stream<String> build(String... goals) {
        return bench.maven(
                        root,
                        Stream.concat(Stream.of(goals), library.buildArguments().stream())
                                .toArray(String[]::new))
                .tail(100)
                .lines();
    }
}
