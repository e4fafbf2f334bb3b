package dev.autoresearch.agent.mock;

import static dev.autoresearch.agent.mock.Wire.GSON;

import dev.autoresearch.io.Folders;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A user's machine with one real program set up: an empty environment, a scratch home, a dummy key, and a network
 * namespace that holds nothing but the mock model.
 */
public final class MockedMachine {
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final RealProgram program;
    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();

    /** @param folder for the home folder and the model's files */
    public MockedMachine(RealProgram program, Path folder) {
        this.program = program;
        this.folder = Folders.real(Folders.create(folder));
        variables.putAll(Map.of(
                "PATH", Installation.searchPath(),
                "HOME", Folders.create(home()).toString(),
                "LANG", "C.UTF-8",
                "JAVA_HOME", System.getProperty("java.home")));
        variables.put(program.keyVariable, "dummy");
        variables.putAll(program.variables());
        program.settings().forEach((path, text) -> Folders.write(home().resolve(path), text));
    }

    public Path home() {
        return folder.resolve("home");
    }

    /** By a file in the home folder, in place of a key in the environment. */
    public MockedMachine loggedIn() {
        program.login().forEach((path, text) -> Folders.write(home().resolve(path), text));
        return without(program.keyVariable);
    }

    public MockedMachine with(String variable, String value) {
        variables.put(variable, value);
        return this;
    }

    public MockedMachine firstOnPath(Path programs) {
        return with("PATH", programs + ":" + variables.get("PATH"));
    }

    public MockedMachine without(String variable) {
        variables.remove(variable);
        return this;
    }

    /** Runs a command while the model plays the script, whose last turn repeats. */
    public Completion run(List<Turn> script, Path directory, String input, List<String> command) {
        Path scriptFile = folder.resolve("script.json");
        Folders.write(scriptFile, GSON.toJson(script));
        Folders.write(log(), "");
        List<String> isolated = new ArrayList<>(
                List.of("bwrap", "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent", "--clearenv"));
        variables.forEach((name, value) -> isolated.addAll(List.of("--setenv", name, value)));
        isolated.addAll(java(MockModel.class, scriptFile.toString(), log().toString()));
        isolated.addAll(command);
        try (ProcessRunner runner = new ProcessRunner()) {
            return runner.run(
                    Invocation.of(isolated, directory, Duration.ofMinutes(10)).withInput(input));
        }
    }

    /** What the model was asked during the last run. */
    public List<Exchange> exchanges() {
        return Folders.read(log())
                .lines()
                .map(line -> GSON.fromJson(line, Exchange.class))
                .toList();
    }

    /** The command that runs a class of the tests, with the scratch home as its own. */
    public List<String> java(Class<?> main, String... arguments) {
        List<String> command =
                new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Duser.home=" + home()));
        Stream.of("maven.home", "maven.repo.local")
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return command;
    }

    private Path log() {
        return folder.resolve("exchanges.jsonl");
    }
}
