package dev.autoresearch.referee;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Direction;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HoldoutTest {
    @Test
    void itsSourcesAreFoundWithoutABuild(@TempDir Path home) {
        ScratchRepository scratch = ScratchRepository.create(home)
                .write("src/main/java/Lexer.java", "class Lexer {")
                .write("src/test/java/LexerTest.java", "class LexerTest {}")
                .write("bench/src/main/java/Wide.java", "import org.openjdk.jmh.annotations.*;")
                .write("tools/unseen.sh", "true");
        String commit = scratch.commit("Files");

        try (ProcessRunner runner = new ProcessRunner();
                Repository repository = Repository.open(runner, scratch.root())) {
            Tree tree = repository.tree(commit);
            var script = new Workload.Script(Command.shell("sh tools/unseen.sh"), "cost", Direction.LOWER);

            assertThat(Holdout.suspects(script, tree)).containsExactly("tools/unseen.sh");
            assertThat(Holdout.suspects(new Workload.Surefire("Lexer*"), tree))
                    .containsExactly("src/test/java/LexerTest.java");
            assertThat(Holdout.suspects(new Workload.Jmh("parse$", false), tree))
                    .containsExactly("bench/src/main/java/Wide.java");
        }
    }
}
