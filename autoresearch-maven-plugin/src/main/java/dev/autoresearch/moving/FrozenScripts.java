package dev.autoresearch.moving;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Resources;
import dev.autoresearch.moving.AutoFolder.Item;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.session.StateFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/**
 * A copy of the other tool's files, from which a launcher lays them into a tree only while a script runs. So they need
 * not be tracked, are never part of a candidate, and cannot change under a session.
 *
 * @param folder named for the content, so that other scripts are another benchmark
 * @param workingDirectory from the repository's root
 */
record FrozenScripts(Path folder, String workingDirectory) {
    private static final long MOST_BYTES = 256L << 20;
    private static final String LAUNCHER = "launch.sh";

    static FrozenScripts of(AutoFolder auto, Path root) {
        List<Path> files = auto.contents().stream()
                .flatMap(entry -> Folders.everythingIn(entry).stream())
                .filter(file -> Files.isRegularFile(file) || Files.isSymbolicLink(file))
                .filter(file -> !file.equals(auto.file(Item.LOG))
                        && !file.getFileName().toString().startsWith(".env"))
                .sorted()
                .toList();
        if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MOST_BYTES) {
            throw new UserError(
                    auto.directory().resolve(AutoFolder.NAME) + " holds over 256 MB, which would be copied for"
                            + " every measurement. Move what the scripts do not need out of it.");
        }
        try {
            String launcher = Resources.text(FrozenScripts.class, LAUNCHER);
            Path folder =
                    new StateFolder(root).create().path().resolve("borrowed").resolve(nameOf(files, auto, launcher));
            if (!Files.isDirectory(folder)) {
                Path partial = folder.resolveSibling(UUID.randomUUID().toString());
                Folders.write(partial.resolve(LAUNCHER), launcher);
                for (Path file : files) {
                    copy(file, partial.resolve("files").resolve(root.relativize(file)));
                }
                Files.move(partial, folder, ATOMIC_MOVE);
            }
            // Notes change without making another benchmark, and hooks read them.
            for (Path note : files) {
                if (isNote(note, auto)) {
                    copy(note, folder.resolve("files").resolve(root.relativize(note)));
                }
            }
            String directory = Folders.slashed(root.relativize(auto.directory()));
            return new FrozenScripts(folder, directory.isEmpty() ? "." : directory);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@code kind} is {@code script} or {@code hook}. */
    List<String> command(String kind, String script) {
        return List.of("bash", Folders.slashed(folder.resolve(LAUNCHER)), kind, workingDirectory, script);
    }

    private static String nameOf(List<Path> files, AutoFolder auto, String launcher) throws IOException {
        StringBuilder digests = new StringBuilder(launcher + auto.directory());
        for (Path file : files) {
            if (!isNote(file, auto)) {
                byte[] content = Files.isSymbolicLink(file)
                        ? Files.readSymbolicLink(file).toString().getBytes(UTF_8)
                        : Files.readAllBytes(file);
                digests.append(file).append(Files.isExecutable(file)).append(UUID.nameUUIDFromBytes(content));
            }
        }
        return UUID.nameUUIDFromBytes(digests.toString().getBytes(UTF_8))
                .toString()
                .substring(0, 13);
    }

    private static boolean isNote(Path file, AutoFolder auto) {
        return file.toString().endsWith(".md") || file.equals(auto.file(Item.CONFIG));
    }

    private static void copy(Path file, Path target) throws IOException {
        Files.createDirectories(target.resolveSibling(""));
        Files.copy(file, target, NOFOLLOW_LINKS, REPLACE_EXISTING);
    }
}
