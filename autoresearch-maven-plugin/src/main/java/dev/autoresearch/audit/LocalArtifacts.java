package dev.autoresearch.audit;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The artifacts that a local Maven repository holds already, for an audit with no Maven around it. */
public record LocalArtifacts(Path repository) implements Artifacts {
    private static final String PART = "(\\w[\\w.+-]*)";
    private static final Pattern COORDINATES = Pattern.compile(PART + ":" + PART + "(?::" + PART + ")?:" + PART);

    @Override
    public Path file(String coordinates) {
        Matcher parts = COORDINATES.matcher(coordinates);
        if (!parts.matches()) {
            throw new UserError("'" + coordinates + "' is not an artifact. Write groupId:artifactId:version.");
        }
        String artifact = parts.group(2);
        String extension = parts.group(3) == null ? "jar" : parts.group(3);
        String version = parts.group(4);
        Path file = repository.resolve(Path.of(
                parts.group(1).replace('.', '/'), artifact, version, artifact + "-" + version + "." + extension));
        if (!Files.isRegularFile(file)) {
            throw new UserError(coordinates + " is not in " + repository + ". Fetch it, from outside the checkout,"
                    + " with: mvn dependency:get -Dtransitive=false -Dartifact="
                    + String.join(":", parts.group(1), artifact, version, extension));
        }
        return file;
    }

    @Override
    public List<Path> classPath(String coordinates) {
        throw new UserError("Only Maven can resolve the dependencies of " + coordinates + ". Use the Maven goal.");
    }
}
