package dev.autoresearch.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import dev.autoresearch.io.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a hook call on standard input and answers on standard output. Given a file of rules, it guards one tree;
 * without, the checkout in which it starts. The verdict is never in the exit code, which a broken JVM could set too.
 */
public final class Guard {
    private Guard() {}

    public static void main(String[] arguments) throws IOException {
        String call = new String(System.in.readAllBytes(), UTF_8);
        System.out.write(
                answer(List.of(arguments), Path.of(""), System.getenv(), call).getBytes(UTF_8));
        System.out.flush();
    }

    static String answer(List<String> arguments, Path checkout, Map<String, String> environment, String input) {
        try {
            return decide(arguments, checkout, environment, HookCall.parse(input));
        } catch (RuntimeException | LinkageError | StackOverflowError broken) {
            System.err.println("The autoresearch guard failed, and lets the action through: " + broken);
            return HookCall.NO_OBJECTION;
        }
    }

    static String decide(List<String> arguments, Path checkout, Map<String, String> environment, HookCall call) {
        if (arguments.isEmpty()) {
            return new CheckoutGuard(Folders.real(checkout), environment).answer(call);
        }
        return Switch.OFF_LIMITS_BLOCK.isOn(environment)
                ? inTree(Path.of(arguments.get(0)), call).map(call::refuse).orElse(HookCall.NO_OBJECTION)
                : HookCall.NO_OBJECTION;
    }

    private static Optional<String> inTree(Path rulesFile, HookCall call) {
        if (call.tool() != HookCall.Tool.EDIT && call.tool() != HookCall.Tool.SHELL) {
            return Optional.empty();
        }
        TreeRules rules =
                new TreeRules(JsonParser.parseString(Folders.read(rulesFile)).getAsJsonObject());
        for (Path path : call.paths()) {
            Path file = Locations.real(path);
            Optional<String> refusal = file.startsWith(rules.tree())
                    ? rules.refusal(file, call.content())
                    : Optional.of("Only files in " + rules.tree() + " may be edited.");
            if (refusal.isPresent()) {
                return refusal;
            }
        }
        return Optional.empty();
    }
}
