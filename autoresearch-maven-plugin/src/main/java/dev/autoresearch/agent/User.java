package dev.autoresearch.agent;

import dev.autoresearch.io.Folders;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The one who started the session, and where their programs are. */
record User(Path home, Map<String, String> variables) {
    /** The programs go by {@code HOME}, which the JVM ignores, and which differs in many a container. */
    static User current() {
        return new User(
                Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home"))), System.getenv());
    }

    Optional<String> variable(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }

    String searchPath() {
        return variable("PATH").or(() -> variable("Path")).orElse("");
    }

    User withSearchPath(String searchPath) {
        Map<String, String> changed = new HashMap<>(variables);
        changed.put("PATH", searchPath);
        return new User(home, changed);
    }

    Optional<Path> find(String program) {
        List<String> endings = List.of(variable("PATHEXT").orElse("").split(";"));
        return Stream.of(searchPath().split(File.pathSeparator))
                .map(File::new)
                .filter(File::isAbsolute)
                .flatMap(folder -> endings.stream().map(ending -> new File(folder, program + ending)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** What must be readable for a program to start: each link on the way to it, its package, and Node. */
    List<Path> installationOf(Path program) {
        List<Path> paths = new ArrayList<>(linksFrom(program));
        paths.add(packageOf(Folders.real(program), program.getFileName().toString()));
        find("node").ifPresent(node -> {
            paths.addAll(linksFrom(node));
            paths.add(Folders.real(node).resolveSibling("../lib").normalize());
        });
        return paths.stream().filter(path -> !home.startsWith(path)).toList();
    }

    /**
     * The outermost {@code node_modules}, since npm may put a package's dependencies beside it. Failing that, the folder
     * of a stand-alone build, if that is plainly the program's own.
     */
    private Path packageOf(Path program, String name) {
        for (int i = 0; i < program.getNameCount(); i++) {
            if (program.getName(i).toString().equals("node_modules")) {
                return program.getRoot().resolve(program.subpath(0, i + 1));
            }
        }
        Path folder = program.resolveSibling(program.resolveSibling("").endsWith("bin") ? ".." : "")
                .normalize();
        for (Path part : folder.startsWith(home) ? home.relativize(folder) : folder) {
            if (List.of(name, "." + name).contains(part.toString())) {
                return folder;
            }
        }
        return program;
    }

    private static List<Path> linksFrom(Path start) {
        List<Path> chain = new ArrayList<>(List.of(start));
        try {
            for (Path link = start; Files.isSymbolicLink(link); chain.add(link)) {
                link = link.resolveSibling(Files.readSymbolicLink(link));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return chain;
    }
}
