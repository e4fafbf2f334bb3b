package dev.autoresearch.guard;

import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.screen.CommandScreen;
import dev.autoresearch.policy.screen.Refusal;
import dev.autoresearch.policy.shell.Expander;
import dev.autoresearch.policy.shell.Limits;
import dev.autoresearch.policy.shell.Script;
import dev.autoresearch.policy.shell.ShellReader;
import dev.autoresearch.policy.shell.Statement;
import dev.autoresearch.policy.shell.Statement.Flow;
import dev.autoresearch.policy.shell.UnreadableScript;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A command that a person's agent is about to run.
 *
 * @param calls its programs, as far as the text can be read
 */
record ShellCommand(String text, List<ShellCall> calls) {
    /** A policy's command must be shown to be harmless. A person's must only not be shown to do harm. */
    private static final Set<String> NO_HARM_SHOWN =
            Set.of("hidden-command", "disguised", "unreadable", "too-complex", "secret", "remote-database");

    static ShellCommand read(String text, Path start) {
        List<ShellCall> calls = new ArrayList<>();
        try {
            Limits limits = new Limits();
            limits.admit(text);
            Script script = ShellReader.read(text.replace("$HOME/", "~/").replace("${HOME}/", "~/"), limits);
            Expander expander = new Expander(script, List.of(), null, limits);
            Path folder = start;
            for (Script.Step step : script.allSteps()) {
                Statement statement = step.statement();
                List<String> inputs = targets(statement, Flow.READ, expander);
                List<String> outputs = targets(statement, Flow.WRITE, expander);
                for (List<String> words : expander.fields(statement.words())) {
                    ShellCall call = new ShellCall(folder, words, inputs, outputs);
                    calls.add(call);
                    folder = call.folderAfter();
                }
            }
        } catch (UnreadableScript unreadable) {
            // The calls before that point still count.
        }
        return new ShellCommand(text, calls);
    }

    Optional<String> danger() {
        if (calls.stream()
                .flatMap(call -> call.words().stream())
                .anyMatch(word -> word.startsWith("-Dautoresearch.approve="))) {
            return Optional.of("Only the user may approve a shipment. Show them this command to run.");
        }
        Optional<Refusal> refusal = CommandScreen.screen(text);
        if (refusal.isPresent() && !isHarm(refusal.get())) {
            // The screen stops at its first doubt, and something plainly harmful may come after it.
            refusal = calls.stream()
                    .filter(call -> !call.words().isEmpty())
                    .flatMap(call -> CommandScreen.screen(new Command(call.words())).stream())
                    .filter(ShellCommand::isHarm)
                    .findFirst();
        }
        return refusal.map(harm -> harm.message() + " If it must be run as it is, ask the user to run it.");
    }

    /** The files and folders whose content it prints. */
    List<Path> reads() {
        return calls.stream().flatMap(ShellCall::reads).toList();
    }

    /** The files that it writes, but for build output and devices. */
    List<Path> writes() {
        return calls.stream()
                .flatMap(ShellCall::writes)
                .filter(file -> !file.startsWith("/dev") && !Reads.isBuildOutput(file))
                .toList();
    }

    private static List<String> targets(Statement statement, Flow flow, Expander expander) {
        List<String> targets = new ArrayList<>();
        for (Statement.Redirect redirect : statement.redirects()) {
            if (redirect.flow() == flow) {
                targets.addAll(expander.joined(List.of(redirect.target()), ' '));
            }
        }
        return targets;
    }

    private static boolean isHarm(Refusal refusal) {
        return !NO_HARM_SHOWN.contains(refusal.reason());
    }
}
