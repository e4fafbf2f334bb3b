package dev.autoresearch.agent.mock;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Installs the pinned programs from npm, once, into the folder that {@code -Dagents.cache} names. */
final class Installation {
    private static final int OLDEST_NODE = 22;

    private final Path cache =
            Path.of(System.getProperty("agents.cache", "target/agent-programs")).toAbsolutePath();
    private final Path modules = cache.resolve("npm/node_modules");
    private final String searchPath = String.join(
            File.pathSeparator,
            modules.resolve(".bin").toString(),
            cache.resolve("node/bin").toString(),
            System.getenv("PATH"));

    /** A PATH on which these programs come first. */
    static synchronized String searchPath() {
        Installation installation = new Installation();
        try (FileChannel lock =
                FileChannel.open(Folders.create(installation.cache).resolve("lock"), CREATE, WRITE)) {
            lock.lock();
            installation.complete();
            return installation.searchPath;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void complete() throws IOException {
        List<String> packages = Stream.of(RealProgram.values())
                .map(program -> program.npmPackage)
                .toList();
        Path receipt = cache.resolve("installed.txt");
        if (Files.exists(receipt) && Files.readAllLines(receipt).equals(packages)) {
            return;
        }
        if (!run(List.of("node", "-e", "process.exit(+(parseInt(process.versions.node) < " + OLDEST_NODE + "))"))
                .succeeded()) {
            require(List.of(
                    "micromamba", "create", "-y", "-p", "./node", "-c", "conda-forge", "nodejs>=" + OLDEST_NODE));
        }
        List<String> install = new ArrayList<>(
                List.of("npm", "install", "--prefix", "npm", "--ignore-scripts", "--no-audit", "--save-exact"));
        install.addAll(packages);
        require(install);
        // What their install scripts would do.
        String platform = "-linux-" + (System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64");
        link("@anthropic-ai/claude-code/bin/claude.exe", "@anthropic-ai/claude-code" + platform + "/claude");
        link("opencode-ai/bin/opencode.exe", "opencode" + platform + "/bin/opencode");
        Files.write(receipt, packages);
    }

    private void link(String placeholder, String binary) throws IOException {
        Files.delete(modules.resolve(placeholder));
        Files.createLink(modules.resolve(placeholder), modules.resolve(binary));
    }

    private void require(List<String> command) {
        Completion completion = run(command);
        assertThat(completion.succeeded())
                .as(
                        "These tests need npm with Node %d or newer, or else micromamba.%n%s",
                        OLDEST_NODE, completion.tail(20))
                .isTrue();
    }

    /** Through {@code env}, which looks on the new PATH. */
    private Completion run(List<String> command) {
        try (ProcessRunner runner = new ProcessRunner()) {
            return runner.run(Invocation.of(
                            Stream.concat(Stream.of("env"), command.stream()).toList(), cache, Duration.ofMinutes(15))
                    .withEnvironment(Map.of("PATH", searchPath)));
        }
    }
}
