package dev.autoresearch.propose.builtin;

import dev.autoresearch.build.Build;
import dev.autoresearch.build.BuiltModule;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.propose.Assignment;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The main sources of the worktree that a proposal is made in, to read, type-check and write within the policy. */
final class Workspace implements AutoCloseable {
    private final Path worktree;
    private final Build incumbent;
    private final PolicyCheck policy;
    private final Map<BuiltModule, TypeChecker> checkers = new HashMap<>();

    Workspace(Assignment assignment, Policy policy) {
        this.worktree = assignment.worktree();
        this.incumbent = assignment.incumbent();
        this.policy = new PolicyCheck(policy, worktree);
    }

    /** Every file under a root of main sources, in order. */
    List<String> paths() throws IOException {
        Set<String> paths = new TreeSet<>();
        for (BuiltModule module : incumbent.modules()) {
            for (Path root : module.sourceRoots()) {
                if (Files.isDirectory(root)) {
                    try (Stream<Path> files = Files.walk(root.normalize())) {
                        files.map(file -> incumbent.root().relativize(file).toString())
                                .forEach(path -> paths.add(path.replace(File.separatorChar, '/')));
                    }
                }
            }
        }
        return List.copyOf(paths);
    }

    /** Nothing for generated sources, which are not in the worktree, and for files that could not be written back. */
    Optional<SourceFile> read(String path) throws IOException {
        Path file = worktree.resolve(path);
        Path built = incumbent.root().resolve(path);
        if (!path.endsWith(".java") || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return Optional.empty();
        }
        byte[] bytes = Files.readAllBytes(file);
        return incumbent.modules().stream()
                .filter(module -> module.sourceRoots().stream().anyMatch(root -> built.startsWith(root.normalize())))
                .findFirst()
                .map(module -> new SourceFile(path, module, new String(bytes, module.encoding())))
                .filter(source -> Arrays.equals(source.encode(source.text()), bytes));
    }

    TypeChecker checker(SourceFile file) {
        return checkers.computeIfAbsent(
                file.module(), module -> new TypeChecker(module.compileClassPath(), module.sourceLevel()));
    }

    /** Gives a file new text, or else says why the policy would refuse that. */
    Optional<String> write(SourceFile file, String text, String hypothesis) throws IOException {
        byte[] content = file.encode(text);
        Optional<String> objection = policy.objection(hypothesis, file.path(), content);
        if (objection.isEmpty()) {
            Files.write(worktree.resolve(file.path()), content);
        }
        return objection;
    }

    @Override
    public void close() {
        checkers.values().forEach(TypeChecker::close);
    }
}
