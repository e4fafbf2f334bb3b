package dev.autoresearch.guard;

import dev.autoresearch.policy.rules.PathScreen;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Files whose content does not belong in a conversation. */
final class Reads {
    private static final List<String> LOGINS = List.of(
            ".m2/settings.xml",
            ".aws/credentials",
            ".docker/config.json",
            ".kube/config",
            "gh/hosts.yml",
            ".git-credentials",
            ".pgpass",
            ".pypirc",
            "credentials.json",
            ".credentials.json",
            "credentials.yaml",
            "secrets.yaml",
            "secrets.yml",
            "secrets.properties");
    private static final List<String> HARMLESS_ENDINGS =
            List.of(".example", ".sample", ".template", ".dist", ".pub", ".java", ".md");

    /** A folder of such a name is build output only beside its build's file: a package may be called target. */
    private static final Map<String, List<String>> BUILD_FOLDERS = Map.of(
            "target", List.of("pom.xml"),
            "build", List.of("build.gradle", "build.gradle.kts"),
            "dist", List.of("package.json"),
            "objects", List.of("HEAD"));

    private static final Set<String> DOWNLOADS = Set.of("node_modules", "__pycache__", ".venv", ".terraform");
    private static final List<String> WORTH_READING =
            List.of("reports", "generated", "results", "site", "autoresearch");
    private static final List<String> REPORT_ENDINGS = List.of(".xml", ".json", ".txt", ".log", ".csv", ".md", ".html");

    private Reads() {}

    /** By its own name, or by that of the file that it links to. */
    static boolean isSecret(Path path, Path checkout) {
        return hasSecretName(path.normalize(), checkout) || hasSecretName(Locations.real(path), checkout);
    }

    static boolean isBulky(Path path) {
        Path file = path.normalize();
        return bulkyFolderOf(file)
                .filter(folder -> DOWNLOADS.contains(folder.getFileName().toString())
                        || !isWorthReading(folder.relativize(file).getName(0).toString()))
                .isPresent();
    }

    static boolean isBuildOutput(Path path) {
        return bulkyFolderOf(path.normalize()).isPresent();
    }

    private static Optional<Path> bulkyFolderOf(Path file) {
        // The search ends at a checkout, which may lie anywhere, even in another's build folder.
        for (Path folder = file;
                folder.getParent() != null && !Files.exists(folder.resolve(".git"));
                folder = folder.getParent()) {
            String name = folder.getFileName().toString();
            if (DOWNLOADS.contains(name)
                    || BUILD_FOLDERS.getOrDefault(name, List.of()).stream()
                            .map(folder::resolveSibling)
                            .anyMatch(Files::exists)) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    private static boolean isWorthReading(String entry) {
        return WORTH_READING.stream().anyMatch(entry::contains)
                || REPORT_ENDINGS.stream().anyMatch(entry::endsWith);
    }

    private static boolean hasSecretName(Path file, Path checkout) {
        String name = Locations.relative(file.startsWith(checkout) ? checkout : file.getRoot(), file);
        return !name.isEmpty()
                && HARMLESS_ENDINGS.stream().noneMatch(name::endsWith)
                && (LOGINS.stream().anyMatch(file::endsWith) || PathScreen.holdsKeys(new DiskFile(name, file, "")));
    }
}
