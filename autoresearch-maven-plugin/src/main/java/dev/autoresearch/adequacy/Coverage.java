package dev.autoresearch.adequacy;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.adequacy.UnexecutedLines.Found;
import dev.autoresearch.adequacy.UnexecutedLines.NotChecked;
import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.Build;
import dev.autoresearch.build.Builder;
import dev.autoresearch.build.MavenRun;
import dev.autoresearch.build.ScratchCopy;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.surefire.ReportParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.xml.sax.Attributes;
import org.xml.sax.helpers.DefaultHandler;

/** Runs the tests under JaCoCo's agent, which reaches their JVMs through the environment, whatever {@code argLine} says. */
public record Coverage(Builder builder, ProcessRunner runner, Artifacts artifacts) {
    private static final String VERSION = "0.8.16";
    private static final String AGENT = "org.jacoco:org.jacoco.agent:jar:runtime:" + VERSION;
    private static final String REPORTER = "org.jacoco:org.jacoco.cli:jar:nodeps:" + VERSION;
    private static final Duration REPORT_TIMEOUT = Duration.ofMinutes(5);

    /** A changed main source: its path from the root, its module's classes, and its path in its source folder. */
    private record Source(String path, Path classes, String name) {
        String folder() {
            return name.substring(0, name.lastIndexOf('/') + 1);
        }
    }

    /** Takes line numbers by path from the root. Files other than main Java sources are passed over. */
    public UnexecutedLines unexecuted(Build build, Map<String, ? extends Collection<Integer>> changedLines) {
        if (sources(build, changedLines.keySet()).isEmpty()) {
            return new Found(Map.of());
        }
        try (var copy = ScratchCopy.withClasses(build)) {
            List<Source> sources = sources(copy.build(), changedLines.keySet());
            Path data = Files.createDirectories(copy.build().modules().get(0).buildDirectory())
                    .resolve("autoresearch.exec");
            runTests(copy.build(), sources, data);
            Map<Path, MissedLines> reports = new HashMap<>();
            Map<String, List<Integer>> unexecuted = new TreeMap<>();
            for (Source source : sources) {
                MissedLines report = reports.get(source.classes());
                if (report == null) {
                    report = report(copy.build(), data, sources, source.classes());
                    reports.put(source.classes(), report);
                }
                Collection<Integer> changed = changedLines.get(source.path());
                List<Integer> lines = report.in(source).stream()
                        .filter(line -> changed != null && changed.contains(line))
                        .toList();
                if (!lines.isEmpty()) {
                    unexecuted.put(source.path(), lines);
                }
            }
            return new Found(unexecuted);
        } catch (IOException | UserError e) {
            return new NotChecked(String.valueOf(e.getMessage()));
        }
    }

    private static List<Source> sources(Build build, Collection<String> paths) {
        List<Source> sources = new ArrayList<>();
        for (String path : paths) {
            Path file = build.root().resolve(path);
            if (path.endsWith(".java") && !path.endsWith("-info.java") && Files.isRegularFile(file)) {
                build.modules()
                        .forEach(module -> module.sourceRoots().stream()
                                .filter(file::startsWith)
                                .map(root -> Folders.slashed(root.relativize(file)))
                                .forEach(name -> sources.add(new Source(path, module.classes(), name))));
            }
        }
        return sources;
    }

    private void runTests(Build copy, List<Source> sources, Path data) throws IOException {
        String packages = sources.stream()
                .map(source -> source.folder().replace('/', '.') + "*")
                .distinct()
                .collect(joining(":"));
        String agent = "\"-javaagent:%s=destfile=%s,includes=%s\"".formatted(artifacts.file(AGENT), data, packages);
        // A second agent, from the project's own use of JaCoCo, would stop the JVM.
        MavenRun run = builder.maven()
                .run(
                        copy.root(),
                        builder.testJob()
                                .keepingOutput()
                                .withProperty("jacoco.skip", true)
                                .withJvmOptions(agent));
        if (run.broken() || run.tests().executed() == 0) {
            throw new IOException("The tests did not run under JaCoCo:\n" + run.message());
        }
    }

    private MissedLines report(Build copy, Path data, List<Source> sources, Path classes) throws IOException {
        Path xml = data.resolveSibling("autoresearch-coverage.xml");
        List<String> command = new ArrayList<>(List.of(
                copy.tool("java"),
                "-jar",
                artifacts.file(REPORTER).toString(),
                "report",
                data.toString(),
                "--xml",
                xml.toString()));
        sources.stream()
                .filter(source -> source.classes().equals(classes))
                .map(source -> classes.resolve(source.folder()).toString())
                .distinct()
                .forEach(folder -> command.addAll(List.of("--classfiles", folder)));
        Completion completion = runner.run(Invocation.of(command, copy.root(), REPORT_TIMEOUT));
        if (!completion.succeeded()) {
            throw new IOException("JaCoCo " + completion.ending() + ":\n" + completion.tail(5));
        }
        var report = new MissedLines();
        new ReportParser().parse(xml, report);
        return report;
    }

    /** The lines of each source file of which no instruction was executed. */
    private static final class MissedLines extends DefaultHandler {
        private final Map<String, List<Integer>> byFile = new HashMap<>();
        private String folder = "";
        private List<Integer> lines = new ArrayList<>();

        List<Integer> in(Source source) throws IOException {
            List<Integer> missed = byFile.get(source.name());
            if (missed == null) {
                throw new IOException("The classes of " + source.path()
                        + " do not name their source. Compile with debug information.");
            }
            return missed;
        }

        @Override
        public void startElement(String uri, String localName, String element, Attributes attributes) {
            String name = attributes.getValue("name");
            if (element.equals("package")) {
                folder = name.isEmpty() ? "" : name + "/";
            } else if (element.equals("sourcefile")) {
                lines = new ArrayList<>();
                byFile.put(folder + name, lines);
            } else if (element.equals("line") && attributes.getValue("ci").equals("0")) {
                lines.add(Integer.valueOf(attributes.getValue("nr")));
            }
        }
    }
}
