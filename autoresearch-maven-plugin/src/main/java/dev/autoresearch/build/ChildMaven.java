package dev.autoresearch.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.harness.build.Protocol;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.regex.Pattern;

/** Runs Maven on the project in some tree, with the spy loaded, and never lets it install or deploy. */
public final class ChildMaven {
    private static final Pattern PUBLISHING = Pattern.compile("(after:)?(install|deploy|site-deploy)"
            + "|(install|deploy|release):.*|.*:maven-(install|deploy|release)-plugin:.*");
    private static final Pattern COLLECTOR = Pattern.compile("-XX:\\+Use\\w+GC\\b");
    private static final List<String> FIXED_ARGUMENTS = List.of(
            "-B",
            "-ntp",
            "-Dmaven.test.failure.ignore=true",
            // In case a POM binds these to an earlier phase.
            "-Dmaven.install.skip=true",
            "-Dmaven.deploy.skip=true",
            "-Dmaven.build.cache.enabled=false");

    private final ProcessRunner runner;
    private final MavenLaunch launch;
    private final List<String> policyArguments;
    private final Path projectFromRoot;
    private final Downloads downloads = new Downloads();

    ChildMaven(ProcessRunner runner, MavenLaunch launch, List<String> policyArguments, Path projectFromRoot) {
        refusePublishing(policyArguments);
        this.runner = runner;
        this.launch = launch;
        this.policyArguments = policyArguments;
        this.projectFromRoot = projectFromRoot;
    }

    public static void refusePublishing(List<String> goals) {
        for (String goal : goals) {
            if (PUBLISHING.matcher(goal.strip()).matches()) {
                throw new UserError("The policy asks Maven to run '" + goal
                        + "', which would publish candidates that may be discarded. Use 'verify' in its place.");
            }
        }
    }

    public MavenRun run(Path tree, MavenJob job) {
        refusePublishing(job.goals());
        try {
            // Maven reports real paths.
            Path root = tree.toRealPath();
            Path project = project(root);
            Path logFile = project.resolve(".autoresearch-" + UUID.randomUUID());
            boolean offline = launch.offline() || downloads.areComplete(root, job.goals());
            Completion completion = runner.run(Invocation.of(command(job, offline, logFile), project, job.timeout())
                    .withEnvironment(environment(job, root))
                    .withLineListener(job.lineListener()));
            var run = new MavenRun(root, completion, takeLog(logFile));
            if (!run.broken()) {
                downloads.completed(root, job.goals(), run.log());
            }
            return run;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public MavenOnPath forScripts() {
        return new MavenOnPath(launch);
    }

    Path project(Path root) {
        return root.resolve(projectFromRoot).normalize();
    }

    private List<String> command(MavenJob job, boolean offline, Path logFile) {
        List<String> command = new ArrayList<>();
        command.add(launch.executable().toString());
        command.addAll(launch.arguments());
        command.addAll(policyArguments);
        // Without this, siblings that are not selected would come from the local repository.
        if (command.stream().anyMatch(argument -> argument.equals("-pl") || argument.startsWith("--projects"))) {
            command.add("-am");
        }
        if (offline) {
            command.add("-o");
        }
        command.addAll(FIXED_ARGUMENTS);
        command.add("-Dmaven.repo.local=" + launch.localRepository().toAbsolutePath());
        command.add("-Dmaven.ext.class.path=" + Harness.location());
        command.add("-D" + Protocol.LOG_FILE + "=" + logFile);
        command.addAll(job.options());
        command.addAll(job.goals());
        return command;
    }

    private Map<String, String> environment(MavenJob job, Path root) throws IOException {
        Path base = baseDirectory(root);
        Map<String, String> environment = new HashMap<>(job.environment());
        environment.put(MavenLaunch.CHILD_MARKER, "true");
        environment.put("JAVA_HOME", launch.javaHome().toString());
        environment.put("MAVEN_BASEDIR", base.toString());
        if (job.quickStart()) {
            Path jvmConfig = base.resolve(".mvn/jvm.config");
            String own = System.getenv().getOrDefault("MAVEN_OPTS", "");
            String chosen = String.join(
                    " ",
                    own,
                    System.getenv("JAVA_TOOL_OPTIONS"),
                    System.getenv("JDK_JAVA_OPTIONS"),
                    Files.exists(jvmConfig) ? Files.readString(jvmConfig, ISO_8859_1) : "");
            // A JVM that is given two collectors does not start.
            String collector = COLLECTOR.matcher(chosen).find() ? "" : "-XX:+UseSerialGC ";
            environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 " + collector);
        }
        return environment;
    }

    /** Maven's script looks upwards for {@code .mvn}, and would leave the tree for the checkout around it. */
    private Path baseDirectory(Path root) {
        for (Path folder = project(root); folder != null && folder.startsWith(root); folder = folder.getParent()) {
            if (Files.isDirectory(folder.resolve(".mvn"))) {
                return folder;
            }
        }
        return project(root);
    }

    private static LogSection takeLog(Path file) throws IOException {
        var log = new Properties();
        if (Files.isRegularFile(file)) {
            try (InputStream stream = Files.newInputStream(file)) {
                log.load(stream);
            }
            Files.delete(file);
        }
        return new LogSection(log, "");
    }
}
