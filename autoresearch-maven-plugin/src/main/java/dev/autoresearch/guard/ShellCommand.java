package dev.autoresearch.guard;

import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.screen.CommandScreen;
import dev.autoresearch.policy.screen.Refusal;
import dev.autoresearch.policy.shell.Expander;
import dev.autoresearch.policy.shell.Limits;
import dev.autoresearch.policy.shell.Marks;
import dev.autoresearch.policy.shell.Script;
import dev.autoresearch.policy.shell.ShellReader;
import dev.autoresearch.policy.shell.Statement;
import dev.autoresearch.policy.shell.UnreadableScript;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A command that a person's agent is about to run.
 *
 * @param calls each program with its arguments, as far as the text can be read
 */
record ShellCommand(String text, Path folder, List<List<String>> calls) {
    /** A policy's command must be shown to be harmless. A person's must only not be shown to do harm. */
    private static final Set<String> NO_HARM_SHOWN =
            Set.of("hidden-command", "disguised", "unreadable", "too-complex", "secret", "remote-database");

    private static final Set<String> PRINTERS =
            Set.of("cat", "tac", "nl", "head", "tail", "less", "more", "bat", "strings", "xxd", "od", "base64");
    private static final Set<String> SEARCHERS = Set.of("grep", "egrep", "fgrep", "rg", "ag", "sed", "awk", "jq");
    private static final Set<String> TAKES_A_NAME =
            Set.of("--exclude", "--exclude-dir", "--include", "--ignore", "--glob", "-g");

    static ShellCommand read(String text, Path folder) {
        List<List<String>> calls = new ArrayList<>();
        try {
            Limits limits = new Limits();
            limits.admit(text);
            Script script = ShellReader.read(text.replace("$HOME/", "~/").replace("${HOME}/", "~/"), limits);
            Expander expander = new Expander(script, List.of(), null, limits);
            for (Script.Step step : script.allSteps()) {
                for (List<String> words : expander.fields(step.statement().words())) {
                    calls.add(withInputFiles(words, step.statement(), expander));
                }
            }
        } catch (UnreadableScript unreadable) {
            // The calls before that point still count.
        }
        calls.removeIf(List::isEmpty);
        return new ShellCommand(text, folder, calls);
    }

    Optional<String> danger() {
        if (calls.stream().flatMap(List::stream).anyMatch(word -> word.startsWith("-Dautoresearch.approve="))) {
            return Optional.of("Only the user may approve a shipment. Show them this command to run.");
        }
        Optional<Refusal> refusal = CommandScreen.screen(text);
        if (refusal.isPresent() && !isHarm(refusal.get())) {
            // The screen stops at its first doubt, and something plainly harmful may come after it.
            refusal = calls.stream()
                    .flatMap(words -> CommandScreen.screen(new Command(words)).stream())
                    .filter(ShellCommand::isHarm)
                    .findFirst();
        }
        return refusal.map(harm -> harm.message() + " If it must be run as it is, ask the user to run it.");
    }

    /** The files and folders whose content the command prints. */
    List<Path> reads() {
        List<Path> paths = new ArrayList<>();
        Path current = folder;
        for (List<String> words : calls) {
            String program = words.get(0).substring(words.get(0).lastIndexOf('/') + 1);
            List<String> operands = operands(words);
            if (program.equals("cd") && operands.size() == 1) {
                current = locate(current, operands.get(0)).orElse(current);
            } else if (PRINTERS.contains(program) || (SEARCHERS.contains(program) && !operands.isEmpty())) {
                // A search's first operand is what it looks for.
                for (String name : operands.subList(SEARCHERS.contains(program) ? 1 : 0, operands.size())) {
                    locate(current, name)
                            .filter(path -> name.contains("*") || Files.exists(path))
                            .ifPresent(paths::add);
                }
            }
        }
        return paths;
    }

    private static List<String> withInputFiles(List<String> words, Statement statement, Expander expander) {
        List<String> all = new ArrayList<>(words);
        for (Statement.Redirect redirect : statement.redirects()) {
            if (redirect.flow() == Statement.Flow.READ && !words.isEmpty()) {
                all.addAll(expander.joined(List.of(redirect.target()), ' '));
            }
        }
        return all;
    }

    private static List<String> operands(List<String> words) {
        List<String> operands = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            if (!words.get(i).startsWith("-") && !TAKES_A_NAME.contains(words.get(i - 1))) {
                operands.add(words.get(i));
            }
        }
        return operands;
    }

    private static Optional<Path> locate(Path folder, String name) {
        try {
            return name.contains(Marks.UNKNOWN) ? Optional.empty() : Optional.of(Locations.resolve(folder, name));
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    private static boolean isHarm(Refusal refusal) {
        return !NO_HARM_SHOWN.contains(refusal.reason());
    }
}
