package dev.autoresearch.benchmarks;

import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Rebuilds a release on Maven Central as a Maven project, with its own POM and tests, in a scratch folder. */
record Release(Bench bench, String coordinates) {

    Path fromSourceJars(String folder) {
        Path root = bench.scratch(folder);
        unpack("sources", root, "main");
        unpack("test-sources", root, "test");
        Path download = bench.scratch("pom");
        bench.fetch("copy", coordinates + ":pom", download);
        Folders.copy(download.resolve(coordinates.split(":", -1)[1] + ".pom"), root.resolve("pom.xml"));
        return root;
    }

    Path fromSourceZip(String folder) {
        Path parent = bench.scratch(folder);
        bench.fetch("unpack", coordinates + ":zip:source-release", parent);
        return parent.resolve(
                coordinates.substring(coordinates.indexOf(':') + 1).replace(':', '-'));
    }

    private void unpack(String classifier, Path root, String set) {
        Path jar = bench.scratch("jar");
        bench.fetch("unpack", coordinates + ":jar:" + classifier, jar);
        try (Stream<Path> files = Files.walk(jar)) {
            files.filter(Files::isRegularFile).map(jar::relativize).forEach(file -> {
                String name = file.toString();
                Path target = name.startsWith("META-INF")
                        ? root.resolve(file.getFileName())
                        : root.resolve(Path.of("src", set, name.endsWith(".java") ? "java" : "resources", name));
                if (!name.startsWith("META-INF") || name.matches("META-INF/(LICENSE|NOTICE).*")) {
                    Folders.create(target.resolveSibling(""));
                    Folders.copy(jar.resolve(file), target);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
