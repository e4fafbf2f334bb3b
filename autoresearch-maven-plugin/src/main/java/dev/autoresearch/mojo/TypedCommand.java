package dev.autoresearch.mojo;

import dev.autoresearch.io.ShellWord;
import dev.autoresearch.sandbox.Credentials;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;

/**
 * How the user calls this plugin. Messages give commands in the short form, which fails on a project whose POM does not
 * declare the plugin, and would build another way without the user's options.
 *
 * @param maven the program, with the options that choose the project and its build
 * @param plugin what stands before the colon and the goal
 */
record TypedCommand(String maven, String plugin) {
    private static final String PREFIX = "autoresearch";
    private static final Pattern SHORT_FORM = Pattern.compile("\\bmvn((?: " + PREFIX + ":[a-z]+)+)");
    private static final Pattern OUR_GOAL =
            Pattern.compile("(" + PREFIX + "|[^:]+:autoresearch-maven-plugin(?::[^:]+)?):[a-z]+(?:@.*)?");

    static TypedCommand of(MavenSession session) {
        MavenExecutionRequest request = session.getRequest();
        String plugin = request.getGoals().stream()
                .map(OUR_GOAL::matcher)
                .filter(Matcher::matches)
                .map(goal -> goal.group(1))
                .findFirst()
                .orElse(PREFIX);
        List<String> words = new ArrayList<>(List.of(isWrapped(session) ? "./mvnw" : "mvn"));
        File pom = request.getPom();
        if (pom != null
                && !pom.toPath()
                        .toAbsolutePath()
                        .normalize()
                        .equals(Path.of("pom.xml").toAbsolutePath())) {
            words.addAll(List.of("-f", pom.getPath()));
        }
        File settings = request.getUserSettingsFile();
        if (settings != null && settings.isFile() && !settings.toPath().endsWith(".m2/settings.xml")) {
            words.addAll(List.of("-s", settings.getPath()));
        }
        if (!request.getSelectedProjects().isEmpty()) {
            words.addAll(List.of("-pl", String.join(",", request.getSelectedProjects())));
        }
        request.getActiveProfiles().stream()
                .filter(TypedCommand::wasTyped)
                .distinct()
                .forEach(profile -> words.add("-P" + profile));
        request.getInactiveProfiles().forEach(profile -> words.add("-P!" + profile));
        session.getUserProperties().stringPropertyNames().stream()
                .filter(name -> name.equals("maven.repo.local") || ChildMavens.isForwarded(name))
                .filter(name -> wasTyped(name)
                        && !Credentials.isOne(name, session.getUserProperties().getProperty(name)))
                .sorted()
                .forEach(name -> words.add(
                        "-D" + name + "=" + session.getUserProperties().getProperty(name)));
        return new TypedCommand(ShellWord.line(words), plugin);
    }

    /** The text with each {@code mvn autoresearch:goal} as this user must type it. */
    String spellOut(String text) {
        return SHORT_FORM
                .matcher(text)
                .replaceAll(command ->
                        Matcher.quoteReplacement(maven + command.group(1).replace(PREFIX + ":", plugin + ":")));
    }

    private static boolean isWrapped(MavenSession session) {
        String home = session.getSystemProperties().getProperty("maven.home", "");
        return home.replace('\\', '/').contains("/wrapper/dists/") && new File("mvnw").isFile();
    }

    /** What comes from settings.xml or .mvn/ will come from there again. */
    private static boolean wasTyped(String word) {
        return System.getProperty("sun.java.command", word).contains(word);
    }
}
