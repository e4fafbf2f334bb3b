package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Text;
import dev.autoresearch.policy.rules.source.JavaSource;
import dev.autoresearch.policy.rules.source.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One side of a changed file, which is read at most once however many rules look at it. */
final class AuditedFile {
    static final int MAX_MEGABYTES = 16;

    private static final int SNIFFED_BYTES = 8192;
    private static final PathPatterns TESTS = PathPatterns.of(
            "**/src/test/",
            "**/src/test-*/",
            "**/src/tests/",
            "**/src/testfixtures/",
            "**/src/it/",
            "**/src/*-test/",
            "**/src/integrationtest/",
            "**/src/functionaltest/",
            "/test/",
            "/tests/");

    private final FileVersion version;
    private final String folded;
    private boolean isRead;
    private @Nullable String text;
    private @Nullable JavaSource java;
    private @Nullable Unreadable problem;

    AuditedFile(FileVersion version) {
        this.version = version;
        this.folded = PathNames.fold(version.path());
    }

    FileVersion version() {
        return version;
    }

    String path() {
        return version.path();
    }

    /** The path to match against lower-case patterns. */
    String folded() {
        return folded;
    }

    boolean isRegular() {
        return version.isRegular();
    }

    /** A package under src/main that happens to be called src.test is still compiled as main code. */
    boolean isTest() {
        int main = ("/" + folded).indexOf("/src/main/");
        return TESTS.matches(main < 0 ? folded : folded.substring(0, main) + "src/main/-");
    }

    /** Whether this is Java for the compiler, as opposed to a template or a fixture among the resources. */
    boolean isJava() {
        int resources = folded.indexOf("/resources/");
        return isRegular()
                && folded.endsWith(".java")
                && !(resources > 0 && ("/" + folded.substring(0, resources)).matches("(?s)(?!.*/java/).*/src/[^/]+"));
    }

    boolean isBinary() {
        if (!isRegular() || isJava()) {
            return false;
        }
        if (!isTooLarge()) {
            return text().isEmpty();
        }
        try (InputStream content = version.open()) {
            return Text.of(content.readNBytes(SNIFFED_BYTES)).isEmpty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty for a binary, a link, a submodule and a file that is too large. */
    Optional<String> text() {
        read();
        return Optional.ofNullable(text);
    }

    /** Empty unless this is Java that can be read. */
    Optional<JavaSource> java() {
        read();
        return Optional.ofNullable(java);
    }

    /** Why the content cannot be checked, if it cannot. */
    Optional<Unreadable> problem() {
        read();
        return Optional.ofNullable(problem);
    }

    private boolean isTooLarge() {
        return version.size() > MAX_MEGABYTES << 20;
    }

    private void read() {
        if (isRead || !isRegular()) {
            return;
        }
        isRead = true;
        if (isTooLarge()) {
            problem = isBinary() ? null : new Unreadable(path(), 0, "it is text of over " + MAX_MEGABYTES + " MB");
        } else if (isJava()) {
            text = Text.ofSource(version.bytes());
            try {
                java = JavaSource.read(version.path(), text);
            } catch (Unreadable e) {
                problem = e;
            }
        } else {
            text = Text.of(version.bytes()).orElse(null);
        }
    }
}
