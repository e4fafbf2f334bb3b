package dev.autoresearch.mojo;

import static java.util.stream.Collectors.joining;

import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.policy.UserError;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** Describes the running Maven, so that children can be started like it. */
final class ChildMavens {
    /** Properties that skip or excuse tests, our own, and those that Maven or an IDE sets for one invocation. */
    private static final Pattern NOT_FORWARDED = Pattern.compile("skip(Tests|ITs|Exec)|test|it\\.test"
            + "|maven\\.test\\.(skip(\\.exec)?|failure\\.ignore)"
            + "|(surefire|failsafe)\\.(skip.*|rerunFailingTestsCount)|disableXmlReport"
            + "|autoresearch\\..*|session\\.(top|root)Directory"
            + "|maven\\.(repo\\.local|ext\\.class\\.path|multiModuleProjectDirectory)"
            + "|maven\\.(project|user|installation)\\.(conf|settings|extensions|toolchains)");

    private ChildMavens() {}

    /** Whether a session started this Maven, directly or through other processes. */
    static boolean isChild() {
        return System.getenv(MavenLaunch.CHILD_MARKER) != null;
    }

    static boolean isForwarded(String property) {
        return !NOT_FORWARDED.matcher(property).matches();
    }

    /** Children are to start in the folder of the session's top-level project, or its like in another tree. */
    static MavenLaunch like(MavenSession session) {
        MavenExecutionRequest request = session.getRequest();
        String home = session.getSystemProperties().getProperty("maven.home");
        if (home == null) {
            throw new UserError("This Maven does not say where it is installed, so builds cannot be started with it. "
                    + "Run the goal with the mvn command, or pass -Dmaven.home.");
        }
        List<String> arguments = new ArrayList<>();
        addFile(arguments, "-s", request.getUserSettingsFile());
        addFile(arguments, "-gs", request.getGlobalSettingsFile());
        addFile(arguments, "-t", request.getUserToolchainsFile());
        addFile(arguments, "-gt", request.getGlobalToolchainsFile());
        request.getActiveProfiles().forEach(profile -> arguments.add("-P" + profile));
        request.getInactiveProfiles().forEach(profile -> arguments.add("-P!" + profile));
        addProjects(arguments, session);
        session.getUserProperties().stringPropertyNames().stream()
                .filter(ChildMavens::isForwarded)
                .sorted()
                .forEach(name -> arguments.add(
                        "-D" + name + "=" + session.getUserProperties().getProperty(name)));
        return new MavenLaunch(
                Path.of(home).toAbsolutePath().normalize(),
                Path.of(System.getProperty("java.home")),
                request.getLocalRepositoryPath().toPath().toAbsolutePath(),
                request.isOffline(),
                List.copyOf(arguments));
    }

    /** Started in a module's folder or with a selection, children build the same modules and what those need. */
    private static void addProjects(List<String> arguments, MavenSession session) {
        File pom = session.getRequest().getPom();
        if (pom == null) {
            return;
        }
        Path start = pom.toPath().toAbsolutePath().normalize();
        Path top = topAggregatorOf(start);
        if (!top.equals(start.resolveSibling("pom.xml"))) {
            arguments.addAll(
                    List.of("-f", start.resolveSibling("").relativize(top).toString()));
        }
        if (!top.equals(start)
                || session.getProjects().size() < session.getAllProjects().size()) {
            arguments.add("-pl");
            arguments.add(session.getProjects().stream()
                    .map(project -> project.getGroupId() + ":" + project.getArtifactId())
                    .collect(joining(",")));
        }
    }

    /** Climbs from a POM to those in the folders above that list it as a module, within one repository. */
    private static Path topAggregatorOf(Path pom) {
        Path top = pom;
        for (Path folder = pom.resolveSibling("");
                folder.getParent() != null && !Files.exists(folder.resolve(".git"));
                folder = folder.getParent()) {
            Path above = folder.resolveSibling("pom.xml");
            if (Files.isRegularFile(above) && lists(above, top)) {
                top = above;
            }
        }
        return top;
    }

    private static boolean lists(Path aggregator, Path pom) {
        try (InputStream stream = Files.newInputStream(aggregator)) {
            return new MavenXpp3Reader()
                    .read(stream, false).getModules().stream()
                            .map(module -> aggregator.resolveSibling(module).normalize())
                            .anyMatch(module -> module.equals(pom)
                                    || module.resolve("pom.xml").equals(pom));
        } catch (IOException | XmlPullParserException e) {
            throw new UserError(
                    aggregator + " cannot be read, so this module's siblings cannot be found: " + e.getMessage()
                            + ". Mend that file.",
                    e);
        }
    }

    /** Maven names its default files whether or not they exist. */
    private static void addFile(List<String> arguments, String option, @Nullable File file) {
        if (file != null && file.isFile()) {
            arguments.addAll(List.of(option, file.getAbsolutePath()));
        }
    }
}
