package dev.autoresearch.referee;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.io.Folders;
import dev.autoresearch.measure.Scratch;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Runs the JDK's {@code javadoc} over each module's main sources, for what its doclint says of the public API. */
record Doclint(Equipment equipment) {
    private static final Duration TIMEOUT = Duration.ofMinutes(15);
    private static final Pattern PROBLEM = Pattern.compile("\\.java:\\d+: (warning|error)");
    private static final List<String> OPTIONS =
            List.of("-Xdoclint:all -Xmaxwarns 1000000 -Xmaxerrs 1000000 -quiet -noindex -notree -nohelp".split(" "));

    List<String> problems(Build build) {
        return build.modules().stream()
                .flatMap(module -> problems(build, module).stream())
                .distinct()
                .sorted()
                .toList();
    }

    private List<String> problems(Build build, BuiltModule module) {
        List<String> sources = module.sourceRoots().stream()
                .filter(root -> Files.isDirectory(root) && !root.startsWith(module.buildDirectory()))
                .flatMap(root -> Folders.everythingIn(root).stream())
                .filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
                .map(Path::toString)
                .sorted()
                .toList();
        if (sources.isEmpty()) {
            return List.of();
        }
        Completion completion;
        try (Scratch scratch = Scratch.in(build)) {
            List<String> arguments = new ArrayList<>(OPTIONS);
            arguments.addAll(List.of("-d", scratch.folder().toString()));
            arguments.addAll(List.of("-encoding", module.encoding().name()));
            arguments.addAll(List.of("-classpath", ClassPaths.join(module.compileClassPath())));
            arguments.addAll(sources);
            completion = javadoc(build, scratch.folder().resolve("arguments"), arguments);
        }
        List<String> problems = (completion.output() + "\n" + completion.errors())
                .lines()
                .filter(PROBLEM.asPredicate())
                .map(line -> line.replace(build.root() + File.separator, "").replace(File.separatorChar, '/'))
                .toList();
        boolean explained = completion.succeeded()
                || completion.errors().contains("No public or protected classes")
                || (!completion.timedOut() && problems.stream().anyMatch(line -> line.contains(": error")));
        if (!explained) {
            throw new Rejection(Outcome.NO_METRIC, "javadoc " + completion.ending() + "\n" + completion.tail(10));
        }
        return problems;
    }

    private Completion javadoc(Build build, Path file, List<String> arguments) {
        Folders.write(
                file,
                arguments.stream()
                        .map(word -> '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                        .collect(Collectors.joining("\n")));
        List<String> command =
                List.of(build.tool("javadoc"), "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "@" + file);
        return equipment
                .lock()
                .shared()
                .during(() -> equipment
                        .runner()
                        .run(Invocation.of(command, build.root(), TIMEOUT).retainingAllOutput()));
    }
}
