package dev.autoresearch.build;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Writes a tiny real Maven project, or one module of it, with pinned plugins and JUnit. Classes are in package {@code demo}. */
public record SampleProject(Path root) {
    /** Serves jars from the local repository, with no dependencies. Maven fetches one that is missing. */
    public static final Artifacts LOCAL_ARTIFACTS = new Artifacts() {
        @Override
        public Path file(String coordinates) {
            List<String> parts = List.of(coordinates.split(":"));
            String version = parts.get(parts.size() - 1);
            String name = parts.get(1) + "-" + version
                    + (parts.size() == 5 ? "-" + parts.get(3) + "." + parts.get(2) : ".jar");
            Path file = maven().localRepository()
                    .resolve(Path.of(parts.get(0).replace('.', '/'), parts.get(1), version, name));
            if (!Files.exists(file)) {
                fetch(parts.get(0) + ":" + parts.get(1) + ":" + version
                        + (parts.size() == 5 ? ":" + parts.get(2) + ":" + parts.get(3) : ""));
            }
            return file;
        }

        @Override
        public List<Path> classPath(String coordinates) {
            return List.of(file(coordinates));
        }
    };

    private static void fetch(String artifact) {
        List<String> command = List.of(
                maven().mavenHome().resolve("bin/mvn").toString(),
                "-B",
                "-q",
                "-N",
                "-Dmaven.repo.local=" + maven().localRepository(),
                "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:get",
                "-Dtransitive=false",
                "-Dartifact=" + artifact);
        Completion completion =
                new ProcessRunner().run(Invocation.of(command, maven().localRepository(), Duration.ofMinutes(5)));
        if (!completion.succeeded()) {
            throw new UserError(artifact + " could not be fetched: " + completion.tail(10));
        }
    }

    /** The Maven that runs the tests. */
    public static MavenLaunch maven() {
        return MavenLaunch.of(
                Path.of(System.getProperty("maven.home")), Path.of(System.getProperty("maven.repo.local")));
    }

    /** A builder with the default settings, for a project at the root of its tree. */
    public static Builder builder(ProcessRunner runner) {
        return new Builder(runner, maven(), Policy.DEFAULTS.build(), Path.of(""), LOCAL_ARTIFACTS);
    }

    public static SampleProject in(Path root) {
        return new SampleProject(root).pom("sample", "", "").write(".gitignore", "target/\n");
    }

    /** The XML for a dependency, such as {@code demo:core:1} on a sibling. */
    public static String dependency(String coordinates, String scope) {
        List<String> parts = List.of(coordinates.split(":"));
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><scope>%s</scope></dependency>"
                .formatted(parts.get(0), parts.get(1), parts.get(2), scope);
    }

    /** Writes the POM of {@code demo:artifactId:1}, with more XML in {@code dependencies} and in {@code build}. */
    public SampleProject pom(String artifactId, String dependencies, String build) {
        return write("pom.xml", """
                <project xmlns="http://maven.apache.org/POM/4.0.0">
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>demo</groupId>
                  <artifactId>%s</artifactId>
                  <version>1</version>
                  <properties>
                    <maven.compiler.release>17</maven.compiler.release>
                    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
                    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
                  </properties>
                  <dependencies>
                    %s
                    %s
                  </dependencies>
                  <build>
                    <pluginManagement>
                      <plugins>
                        <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                        <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                        <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin>
                        <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
                      </plugins>
                    </pluginManagement>
                    %s
                  </build>
                </project>
                """.formatted(
                        artifactId, dependency("org.junit.jupiter:junit-jupiter:5.13.4", "test"), dependencies, build));
    }

    /** Makes this the aggregator of modules in folders of these names. */
    public SampleProject aggregating(String... modules) {
        return write("pom.xml", """
                <project xmlns="http://maven.apache.org/POM/4.0.0">
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>demo</groupId>
                  <artifactId>all</artifactId>
                  <version>1</version>
                  <packaging>pom</packaging>
                  <modules>%s</modules>
                </project>
                """.formatted(
                Stream.of(modules).map(name -> "<module>" + name + "</module>").collect(joining())));
    }

    /** Writes a module that depends on these siblings, and returns it. */
    public SampleProject module(String name, String... siblings) {
        String dependencies = Stream.of(siblings)
                .map(sibling -> dependency("demo:" + sibling + ":1", "compile"))
                .collect(joining());
        return new SampleProject(root.resolve(name)).pom(name, dependencies, "");
    }

    /** Writes a public class with these members. */
    public SampleProject main(String name, String members) {
        return write(
                "src/main/java/demo/" + name + ".java",
                "package demo;\n\npublic class " + name + " {\n" + members + "\n}\n");
    }

    /** Writes a test class with these members, with JUnit's annotations and assertions imported. */
    public SampleProject test(String name, String members) {
        return write("src/test/java/demo/" + name + ".java", """
                package demo;

                import static org.junit.jupiter.api.Assertions.*;

                import org.junit.jupiter.api.*;

                class %s {
                %s
                }
                """.formatted(name, members));
    }

    public SampleProject write(String path, String content) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), content);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Replaces text that the file must hold. */
    public SampleProject edit(String path, String from, String to) {
        try {
            String content = Files.readString(root.resolve(path));
            if (!content.contains(from)) {
                throw new IllegalArgumentException(path + " does not hold " + from);
            }
            return write(path, content.replace(from, to));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The same sources in another folder, with no output. Whatever was there is removed. */
    public SampleProject copyTo(Path other) {
        try {
            Folders.delete(other);
            Trees.copy(root, other, path -> root.relativize(path).endsWith("target"));
            return new SampleProject(other);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
