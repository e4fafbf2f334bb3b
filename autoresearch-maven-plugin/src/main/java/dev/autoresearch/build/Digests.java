package dev.autoresearch.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.io.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** What a build's code and resources amount to, with whatever two builds of the same program may differ in left out. */
final class Digests {
    /** These describe the build that wrote them, not the program. */
    private static final Set<String> STAMPS = Set.of("MANIFEST.MF", "git.properties", "build-info.properties");

    private static final Pattern TIMESTAMP =
            Pattern.compile("20\\d\\d-?\\d\\d-?\\d\\d[T _-]?\\d\\d(\\\\?[:.]?\\d\\d){1,2}(\\.\\d+)?"
                    + "|\\w{3} \\w{3} [ \\d]\\d \\d\\d:\\d\\d:\\d\\d \\S+ 20\\d\\d|\\b[12]\\d{12}\\b");

    /** A larger file is taken to be data, and is hashed as it is. */
    private static final long MAX_FILTERED_BYTES = 1 << 20;

    private Digests() {}

    /** The hash of each output file, by its path from the root. */
    static NavigableMap<String, String> ofFiles(Build build) throws IOException {
        NavigableMap<String, String> hashes = new TreeMap<>();
        for (BuiltModule module : build.modules()) {
            for (Path output : Set.copyOf(List.of(module.classes(), module.testClasses()))) {
                for (Path file : Trees.files(output)) {
                    hashes.put(build.root().relativize(file).toString(), ofFile(build.root(), module, file));
                }
            }
        }
        return hashes;
    }

    static String ofFile(Path root, BuiltModule module, Path file) throws IOException {
        String name = file.getFileName().toString();
        if (!Files.isRegularFile(file)) {
            return "special";
        }
        if (!name.endsWith(".class") && !mayBeFiltered(file)) {
            MessageDigest digest = Sha256.start();
            try (var sink = new DigestOutputStream(OutputStream.nullOutputStream(), digest)) {
                Files.copy(file, sink);
            }
            return HexFormat.of().formatHex(digest.digest());
        }
        byte[] bytes = Files.readAllBytes(file);
        if (name.endsWith(".class")) {
            return sha256(withoutDebugInformation(bytes));
        }
        if (isCopy(module, file)) {
            return sha256(bytes);
        }
        if (STAMPS.contains(name)) {
            return "stamp";
        }
        String text = new String(bytes, ISO_8859_1).replace(asBytes(root), "");
        return sha256(TIMESTAMP.matcher(text).replaceAll("").getBytes(ISO_8859_1));
    }

    /** The libraries count too: the same classes on another version of one are another program. */
    static String combine(Build build, NavigableMap<String, String> files) {
        var text = new StringBuilder();
        files.forEach(
                (file, hash) -> text.append(file).append('\0').append(hash).append('\0'));
        build.testClassPath().stream()
                .filter(entry -> !entry.startsWith(build.root()))
                .forEach(library -> text.append(library.getFileName()).append('\0'));
        return sha256(text.toString().getBytes(UTF_8));
    }

    static String sha256(byte[] bytes) {
        return HexFormat.of().formatHex(Sha256.start().digest(bytes));
    }

    static boolean mayBeFiltered(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() <= MAX_FILTERED_BYTES;
    }

    /** Whether a file's bytes, read as Latin-1, hold the tree's path. */
    static boolean namesTree(String content, Path root) {
        return content.contains(asBytes(root));
    }

    private static String asBytes(Path root) {
        return new String(root.toString().getBytes(UTF_8), ISO_8859_1);
    }

    /** A date in a file that the build merely copied is data. */
    private static boolean isCopy(BuiltModule module, Path file) throws IOException {
        boolean isTest = file.startsWith(module.testClasses());
        Path source = module.directory()
                .resolve(isTest ? "src/test/resources" : "src/main/resources")
                .resolve((isTest ? module.testClasses() : module.classes()).relativize(file));
        return Files.isRegularFile(source) && Files.mismatch(source, file) < 0;
    }

    private static byte[] withoutDebugInformation(byte[] bytes) {
        try {
            var writer = new ClassWriter(0);
            new ClassReader(bytes).accept(writer, ClassReader.SKIP_DEBUG);
            return writer.toByteArray();
        } catch (RuntimeException notAClassThatAsmKnows) {
            return bytes;
        }
    }
}
