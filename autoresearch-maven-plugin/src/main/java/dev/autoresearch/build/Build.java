package dev.autoresearch.build;

import java.nio.file.Path;
import java.util.List;

/**
 * A source tree that has been compiled, tests included. All paths are absolute.
 *
 * @param root the root of the git worktree
 * @param project the folder that Maven is started in
 * @param javaHome the JDK that runs the project's tests
 * @param modules in reactor order
 * @param digest equal for equal code and resources, wherever the tree is and whatever its line numbers
 */
public record Build(Path root, Path project, Path javaHome, List<BuiltModule> modules, String digest) {
    /** A program of the project's JDK, such as {@code javac}. */
    public String tool(String name) {
        return javaHome.resolve("bin").resolve(name).toString();
    }

    /** Every module's test class path, each entry once. */
    public List<Path> testClassPath() {
        return modules.stream()
                .flatMap(module -> module.testClassPath().stream())
                .distinct()
                .toList();
    }
}
