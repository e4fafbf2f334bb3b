package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void everyLinkAndAnchorOfThisProjectLeadsSomewhere() {
        Tree sources = new Sources(filesIn("").toList());

        assertThat(sources.paths()).contains("README.md", "docs/run.md");
        assertThat(new Links(sources).problems()).isEmpty();
    }

    /** From disk, so that uncommitted edits count, and a source archive can be tested too. */
    private static Stream<String> filesIn(String folder) {
        return Folders.list(ROOT.resolve(folder)).stream()
                .map(entry -> entry.getFileName().toString())
                .filter(name -> !name.equals("target") && !name.startsWith("."))
                .map(name -> folder + name)
                .flatMap(path -> Files.isDirectory(ROOT.resolve(path)) ? filesIn(path + "/") : Stream.of(path));
    }

    private record Sources(List<String> paths) implements Tree {
        @Override
        public Optional<FileVersion> file(String path) {
            return Optional.of(new Page(path));
        }
    }

    private record Page(String path) implements FileVersion {
        @Override
        public Mode mode() {
            return Mode.FILE;
        }

        @Override
        public String contentId() {
            return path;
        }

        @Override
        public byte[] bytes() {
            return Folders.read(ROOT.resolve(path)).getBytes(UTF_8);
        }
    }
}
