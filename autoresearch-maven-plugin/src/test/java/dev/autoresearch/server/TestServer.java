package dev.autoresearch.server;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.driven.Channel;
import dev.autoresearch.driven.Host;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.sandbox.OfflineMaven;
import java.io.File;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;

/** The real server from this JVM's classes. Its sessions are hosted by plain Java, so no plugin need be installed. */
public final class TestServer {
    private TestServer() {}

    /** To be started in a project's folder. */
    public static List<String> command() {
        List<String> host = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                property("maven.home"),
                property("maven.repo.local"),
                property("autoresearch.lockFile"),
                "-cp",
                System.getProperty("java.class.path"),
                TestServer.class.getName());
        return ServerCommand.hostedBy(host, new Loaded().classPath(""), SampleProject.maven());
    }

    /** With sessions hosted by a real Maven, whose local repository holds the plugin. */
    public static List<String> command(String version, MavenLaunch maven) {
        return ServerCommand.of(Path.of(""), version, new Loaded(), maven);
    }

    /** Does what the {@code mcp-session} goal does. */
    public static void main(String[] arguments) {
        var request = new RunRequest(
                Path.of("").toAbsolutePath(),
                RunRequest.Overrides.NONE,
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
        new Host(request, new Channel(System.in, System.out, () -> System.exit(0))).serve();
        System.exit(0);
    }

    private static String property(String name) {
        return "-D" + name + "=" + System.getProperty(name);
    }

    /** Answers with the tests' own class path, which an invoker script has in a loader of its own. */
    static final class Loaded implements Artifacts {
        @Override
        public Path file(String coordinates) {
            throw new UnsupportedOperationException(coordinates);
        }

        @Override
        public List<Path> classPath(String coordinates) {
            if (getClass().getClassLoader() instanceof URLClassLoader loader) {
                // Scripts borrow Maven's logging API.
                return Stream.concat(
                                Stream.of(loader.getURLs()).map(url -> Path.of(URI.create(url.toString()))),
                                Stream.of(ClassPaths.locationOf(Logger.class)))
                        .toList();
            }
            return Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .map(Path::of)
                    .toList();
        }
    }
}
