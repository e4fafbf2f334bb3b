package dev.autoresearch.profile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Opcodes;

/** Tells the project's main classes from libraries, tests and benchmarks, and finds their sources. */
final class MainCode {
    private final Build build;
    private final List<BuiltModule> modules;
    private final Map<String, Optional<String>> sourcePaths = new HashMap<>();

    MainCode(Build build) {
        this.build = build;
        this.modules = build.modules().stream()
                .filter(module -> !benchmarksOthers(module, build))
                .toList();
    }

    /** The source of a main class, relative to the git root. */
    Optional<String> sourcePath(String className) {
        return sourcePaths.computeIfAbsent(
                className,
                name -> modules.stream()
                        .flatMap(module -> source(module, name).stream())
                        .findFirst()
                        .filter(source -> !read(source).contains("org.openjdk.jmh."))
                        .map(source -> Folders.slashed(build.root().relativize(source))));
    }

    /** A file's bytes, one to a char, which is enough to search and compare them. */
    static String read(Path file) {
        try {
            return Files.readString(file, ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A benchmark module keeps its fixtures in main sources too, and speeding those up gains the user nothing. */
    private static boolean benchmarksOthers(BuiltModule module, Build build) {
        List<Path> classPath = module.compileClassPath();
        return classPath.stream()
                        .anyMatch(entry -> String.valueOf(entry.getFileName()).startsWith("jmh-core-"))
                && build.modules().stream()
                        .anyMatch(other -> !other.equals(module) && classPath.contains(other.classes()));
    }

    private static Optional<Path> source(BuiltModule module, String className) {
        String internalName = className.replace('.', '/');
        Path classFile = module.classes().resolve(internalName + ".class");
        if (!Files.isRegularFile(classFile)) {
            return Optional.empty();
        }
        int nameStart = internalName.lastIndexOf('/') + 1;
        SourceName name = new SourceName(internalName.substring(nameStart).replaceFirst("\\$.*", "") + ".java");
        new ClassReader(read(classFile).getBytes(ISO_8859_1)).accept(name, ClassReader.SKIP_CODE);
        return module.sourceRoots().stream()
                .map(root -> root.resolve(internalName.substring(0, nameStart) + name.fileName)
                        .normalize())
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Reads the name of a class's source file, which need not be the class's own. */
    private static final class SourceName extends ClassVisitor {
        private String fileName;

        SourceName(String unlessRecorded) {
            super(Opcodes.ASM9);
            this.fileName = unlessRecorded;
        }

        @Override
        public void visitSource(@Nullable String source, @Nullable String debug) {
            if (source != null) {
                fileName = source;
            }
        }
    }
}
