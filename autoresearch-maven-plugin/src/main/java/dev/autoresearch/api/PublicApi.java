package dev.autoresearch.api;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.Build;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.io.Folders;
import dev.autoresearch.measure.Scratch;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.surefire.ReportParser;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Asks japicmp, which is fetched on demand, what would break the callers of public and protected members. */
public record PublicApi(ProcessRunner runner, Artifacts artifacts) {
    private static final String JAPICMP = "com.github.siom79.japicmp:japicmp:0.27.0";
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    /** A line for each member that has lost source or binary compatibility. */
    public List<String> breaks(Build before, Build after) {
        try (Scratch scratch = Scratch.in(after)) {
            Path report = scratch.folder().resolve("api.xml");
            List<String> command = new ArrayList<>(List.of(after.tool("java"), "-XX:TieredStopAtLevel=1", "-cp"));
            command.addAll(List.of(
                    ClassPaths.join(artifacts.classPath(JAPICMP)),
                    "japicmp.JApiCmp",
                    "--only-incompatible",
                    "--ignore-missing-classes"));
            command.addAll(List.of("--xml-file", report.toString()));
            command.addAll(side("old", before, scratch.folder()));
            command.addAll(side("new", after, scratch.folder()));
            run(command, scratch.folder());
            Incompatibilities found = new Incompatibilities();
            new ReportParser().parse(report, found);
            return found.lines();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All modules count as one library, so that a class may move between them. */
    private List<String> side(String name, Build build, Path folder) {
        Path nothing = Folders.create(folder.resolve("nothing"));
        List<String> jars = new ArrayList<>();
        build.modules().forEach(module -> {
            String jar = name + "-" + jars.size() + ".jar";
            Path classes = Files.isDirectory(module.classes()) ? module.classes() : nothing;
            run(List.of(build.tool("jar"), "cfM0", jar, "-C", classes.toString(), "."), folder);
            jars.add(jar);
        });
        String classPath = ClassPaths.join(build.modules().stream()
                .flatMap(module -> module.compileClassPath().stream())
                .filter(Files::exists)
                .distinct()
                .toList());
        return List.of("--" + name, String.join(";", jars), "--" + name + "-classpath", classPath);
    }

    private void run(List<String> command, Path folder) {
        Completion completion = runner.run(Invocation.of(command, folder, TIMEOUT));
        if (!completion.succeeded()) {
            throw new UserError("The APIs could not be compared: " + command.get(0) + " " + completion.ending() + ".\n"
                    + completion.tail(5));
        }
    }
}
