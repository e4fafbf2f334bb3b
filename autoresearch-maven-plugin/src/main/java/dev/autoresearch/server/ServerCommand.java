package dev.autoresearch.server;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.sandbox.Credentials;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** The command line that starts the server, for a coding agent's configuration. */
public final class ServerCommand {
    /** By name, since loading it takes the SDK. */
    static final String MAIN = "dev.autoresearch.server.Main";

    private static final String PLUGIN = "dev.autoresearch:autoresearch-maven-plugin:";
    private static final String SDK_ADAPTER = "dev.autoresearch:autoresearch-mcp:";

    private ServerCommand() {}

    /**
     * Fetches the server's libraries. The command holds no credential, and serves the repository in which it starts.
     *
     * @param project the Maven project's folder, relative to the folder in which the server will start
     * @param version the plugin's
     * @param maven the one that is to host sessions; its settings files are read afresh for each
     */
    public static List<String> of(Path project, String version, Artifacts artifacts, MavenLaunch maven) {
        List<Path> classPath = Stream.of(PLUGIN, SDK_ADAPTER)
                .flatMap(module -> artifacts.classPath(module + version).stream())
                .distinct()
                .toList();
        List<String> host = new ArrayList<>(List.of(maven.executable().toString(), "-B", "-q"));
        host.addAll(forwarded(maven));
        if (!project.toString().isEmpty()) {
            host.addAll(List.of("-f", project.resolve("pom.xml").toString()));
        }
        host.addAll(List.of("-Dmaven.repo.local=" + maven.localRepository(), PLUGIN + version + ":mcp-session"));
        return hostedBy(host, classPath, maven);
    }

    static List<String> hostedBy(List<String> host, List<Path> classPath, MavenLaunch maven) {
        return Stream.concat(
                        Stream.of(
                                maven.javaHome().resolve("bin/java").toString(),
                                "-XX:TieredStopAtLevel=1",
                                // The JVM's own warnings would go to standard output.
                                "-Xlog:disable",
                                "-XX:+DisplayVMOutputToStderr",
                                "-cp",
                                ClassPaths.join(classPath),
                                MAIN,
                                maven.localRepository().toString()),
                        host.stream())
                .toList();
    }

    private static List<String> forwarded(MavenLaunch maven) {
        // Started in a module's folder, the host finds the aggregator and selects the module by itself.
        boolean inModule = maven.arguments().contains("-f");
        List<String> arguments = new ArrayList<>(maven.offline() ? List.of("-o") : List.of());
        for (Iterator<String> given = maven.arguments().iterator(); given.hasNext(); ) {
            String argument = given.next();
            if (inModule && (argument.equals("-f") || argument.equals("-pl"))) {
                given.next();
            } else if (!Credentials.isInOption(argument)) {
                arguments.add(argument);
            }
        }
        return arguments;
    }
}
