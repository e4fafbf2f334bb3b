package dev.autoresearch.build;

import dev.autoresearch.io.Folders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The plugin in the local repository that the opt-in profiles fill before their tests, for calls through real Maven. */
public final class InstalledPlugin {
    private InstalledPlugin() {}

    public static Path repository() {
        return Path.of(Objects.requireNonNull(
                System.getProperty("autoresearch.installed"), "Run this test with mvn verify and its profile."));
    }

    /** Makes a Maven use that repository, and copy from the developer's before it downloads. */
    public static List<String> options() {
        Path settings = repository().resolveSibling(repository().getFileName() + "-settings.xml");
        Folders.write(
                settings,
                Folders.read(Path.of("../src/it/settings.xml"))
                        .replace(
                                "@localRepositoryUrl@",
                                SampleProject.maven().localRepository().toUri().toString()));
        return List.of("-s", settings.toString(), "-Dmaven.repo.local=" + repository());
    }

    /** The command line for one of the plugin's goals. */
    public static List<String> mvn(String goal, String... more) {
        List<String> command = new ArrayList<>(List.of(
                SampleProject.maven().mavenHome().resolve("bin/mvn").toString(), "-B", "-ntp", ThisPlugin.goal(goal)));
        command.addAll(options());
        command.addAll(List.of(more));
        return command;
    }
}
