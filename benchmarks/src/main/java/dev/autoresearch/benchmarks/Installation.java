package dev.autoresearch.benchmarks;

import dev.autoresearch.build.ThisPlugin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The plugin as {@code run.sh} has installed it, in a local repository of its own. */
record Installation(Path work) {
    static Installation fromRunScript() {
        return new Installation(Path.of(
                Objects.requireNonNull(System.getProperty("benchmarks.work"), "Start this with benchmarks/run.sh.")));
    }

    /** A goal of the plugin, by full coordinates. */
    static String goal(String name) {
        return ThisPlugin.goal(name);
    }

    /** A Maven command that uses that repository. */
    List<String> maven(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                "mvn",
                "-B",
                "-gs",
                work.resolve("settings.xml").toString(),
                "-Dmaven.repo.local=" + work.resolve("repository")));
        command.addAll(List.of(arguments));
        return command;
    }
}
