package dev.autoresearch.propose.builtin;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Type-checks single files against a module's compiled classes. It writes nothing and runs none of their code. */
final class TypeChecker implements AutoCloseable {
    private static final int OLDEST_LEVEL = 8;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(ignored -> {}, Locale.ROOT, null);
    private final List<String> options;

    TypeChecker(List<Path> classPath, int sourceLevel) {
        int level =
                Math.min(Math.max(sourceLevel, OLDEST_LEVEL), Runtime.version().feature());
        options =
                List.of("-proc:none", "-source", String.valueOf(level), "-Xmaxerrs", String.valueOf(Integer.MAX_VALUE));
        try {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            // Even under -proc:none, javac would instantiate every compiler plugin that it found on the class path.
            files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Nothing if the text does not parse, as when it is written for a newer Java than the one that runs Maven. */
    Optional<Source> check(String text) {
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        JavacTask task = (JavacTask)
                compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, List.of(new Text(text)));
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            if (errors(diagnostics) > 0) {
                return Optional.empty();
            }
            task.analyze();
            return Optional.of(new Source(text, unit, task, errors(diagnostics)));
        } catch (IllegalStateException compilerCrash) {
            // javac can fail its own assertions on code that has unresolved types.
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static long errors(DiagnosticCollector<JavaFileObject> diagnostics) {
        return diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .count();
    }

    private static final class Text extends SimpleJavaFileObject {
        private final String text;

        Text(String text) {
            super(URI.create("memory:///Source.java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return !simpleName.endsWith("-info");
        }
    }
}
