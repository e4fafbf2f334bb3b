package dev.autoresearch.guard;

import com.google.gson.JsonParser;
import dev.autoresearch.io.ClassPaths;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.eclipse.jgit.ignore.FastIgnoreRule;
import org.slf4j.Logger;

/**
 * The guard as a program that starts quickly and needs only its own folder: one jar, and an archive of the classes that
 * it loads. The jar is made here because the JVM archives no class from a signed jar, and JGit's is signed.
 */
public record GuardProgram(Path folder) {
    private record Part(Class<?> member, String parent, String packages) {}

    private static final List<Part> PARTS = List.of(
            new Part(Guard.class, "dev/autoresearch", "guard io git process session"),
            new Part(Policy.class, "dev/autoresearch", "policy"),
            new Part(JsonParser.class, "com/google", "gson"),
            new Part(com.google.re2j.Pattern.class, "com/google", "re2j"),
            new Part(FastIgnoreRule.class, "org/eclipse/jgit", "ignore errors"),
            new Part(Logger.class, "org", "slf4j"));

    /** Writes the program afresh. Where the JVM cannot archive classes, it works without and starts more slowly. */
    public GuardProgram build(ProcessRunner runner) {
        Path partial = Folders.create(folder).resolve("guard.jar.part");
        try {
            try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
                jar.setLevel(Deflater.NO_COMPRESSION);
                for (Part part : PARTS) {
                    add(part, jar);
                }
            }
            Folders.delete(archive());
            Files.move(partial, jar(), StandardCopyOption.REPLACE_EXISTING);
            // A hook that mapped a half-written archive would crash.
            Path recording = folder.resolve("guard.jsa.part");
            List<String> rehearsal = java("-XX:ArchiveClassesAtExit=" + recording, Rehearsal.class);
            if (runner.run(Invocation.of(rehearsal, folder, Duration.ofMinutes(1)))
                            .succeeded()
                    && Files.exists(recording)) {
                Files.move(recording, archive());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    /** Guards the checkout in which it is started. */
    public List<String> command() {
        return java("-XX:SharedArchiveFile=" + archive(), Guard.class);
    }

    boolean exists() {
        return Files.exists(jar());
    }

    private List<String> java(String archiveOption, Class<?> main) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // The JVM's own warnings go to standard output, where they would spoil the answer.
        command.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable", archiveOption));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", jar().toString(), main.getName()));
        return command;
    }

    private Path jar() {
        return folder.resolve("guard.jar");
    }

    private Path archive() {
        return folder.resolve("guard.jsa");
    }

    private static void add(Part part, ZipOutputStream jar) throws IOException {
        Path source = ClassPaths.locationOf(part.member());
        try (FileSystem zip = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source)) {
            Path root = zip == null ? source : zip.getPath("/");
            for (String name : part.packages().split(" ", -1)) {
                try (Stream<Path> files = Files.walk(root.resolve(part.parent()).resolve(name))) {
                    for (Path file : files.filter(Files::isRegularFile).toList()) {
                        jar.putNextEntry(new ZipEntry(Locations.relative(root, file)));
                        Files.copy(file, jar);
                    }
                }
            }
        }
    }
}
