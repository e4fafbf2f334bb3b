package dev.autoresearch.guard;

import dev.autoresearch.io.Text;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The hooks that {@code install} gives a person's own agent. */
final class CheckoutGuard {
    private final Path root;
    private final Map<String, String> environment;
    private final StateFolder state;
    private final Driver driver;

    CheckoutGuard(Path root, Map<String, String> environment) {
        this.root = root;
        this.environment = environment;
        this.state = new StateFolder(root);
        this.driver = new Driver(state);
    }

    String answer(HookCall call) {
        return switch (call.event()) {
            case "PreToolUse", "BeforeTool" ->
                beforeTool(call).map(call::refuse).orElse(HookCall.NO_OBJECTION);
            case "SessionStart" -> call.tell(isOn(Switch.SESSION_INIT) ? introduction(call) : "", "");
            case "SubagentStart" -> call.tell(isOn(Switch.SUBAGENT_CONTEXT) ? introduction(call) : "", "");
            case "UserPromptSubmit", "BeforeAgent" ->
                call.tell(
                        isOn(Switch.ITERATION_CONTEXT) ? context(call) : "",
                        isOn(Switch.SIMPLIFY_GATE) ? Shipping.warning(call.prompt(), root) : "");
            case "Stop", "AfterAgent" -> isOn(Switch.AUTO_RESUME) ? beforeStop(call) : HookCall.NO_OBJECTION;
            default -> HookCall.NO_OBJECTION;
        };
    }

    private Optional<String> beforeTool(HookCall call) {
        return switch (call.tool()) {
            case EDIT -> edits(call, call.paths());
            case READ -> reads(call.paths());
            case SHELL -> beforeCommand(call);
            case EXPERIMENT -> {
                driver.becomes(call.conversation());
                yield Optional.empty();
            }
            case OTHER -> Optional.empty();
        };
    }

    private Optional<String> beforeCommand(HookCall call) {
        ShellCommand command = ShellCommand.read(call.command(), call.folder());
        Optional<String> danger = isOn(Switch.DANGEROUS_CMD_BLOCK) ? command.danger() : Optional.empty();
        return danger.or(() -> reads(command.reads()))
                .or(() -> edits(call, call.paths()))
                .or(() -> edits(call, command.writes()));
    }

    private Optional<String> reads(List<Path> paths) {
        for (Path path : paths) {
            if (isOn(Switch.PRIVACY_BLOCK) && Reads.isSecret(path, root)) {
                return Optional.of(path.getFileName() + " may hold credentials, which must stay out of the"
                        + " conversation. Read its example file, or ask the user for the setting that you need.");
            }
            if (isOn(Switch.SCOUT_BLOCK) && Reads.isBulky(path)) {
                return Optional.of(path.getFileName() + " is build output or a download, and would crowd the"
                        + " conversation. Read the sources. Reports and generated sources may be read.");
            }
        }
        return Optional.empty();
    }

    private Optional<String> edits(HookCall call, List<Path> paths) {
        if (paths.isEmpty() || !isOn(Switch.OFF_LIMITS_BLOCK)) {
            return Optional.empty();
        }
        List<OpenSession> sessions = OpenSession.in(state);
        return paths.stream()
                .flatMap(path -> edit(call, Locations.real(path), sessions).stream())
                .findFirst();
    }

    /** The policy binds experiments, and not what a person has their agent do in the checkout. */
    private Optional<String> edit(HookCall call, Path file, List<OpenSession> sessions) {
        for (OpenSession session : sessions) {
            if (file.startsWith(session.rules().tree())) {
                return session.rules().refusal(file, call.content());
            }
        }
        if (file.startsWith(state.path())) {
            boolean isUsers = file.equals(state.path().resolve(".autoresearch-off"))
                    || state.sessions().stream().map(SessionFolder::steering).anyMatch(file::equals);
            return isUsers
                    ? Optional.empty()
                    : Optional.of("Only the plugin writes its state, and no open session has its worktree here."
                            + " To work on a session, call init_experiment.");
        }
        boolean inCheckout = file.startsWith(root) && !file.startsWith(root.resolve(".auto"));
        if (inCheckout && !sessions.isEmpty() && driver.is(call.conversation())) {
            return Optional.of("This is the user's checkout, which experiments leave alone. Edit the files in "
                    + sessions.get(0).rules().tree() + ". For other work, run mvn autoresearch:pause first.");
        }
        return Optional.empty();
    }

    private String beforeStop(HookCall call) {
        String context = context(call);
        return !context.isEmpty() && driver.remind(call.conversation())
                ? call.refuse("No stop condition of the autoresearch session holds, so go on with the next"
                        + " experiment. If the user asked you to stop, run mvn autoresearch:pause.\n" + context)
                : HookCall.NO_OBJECTION;
    }

    private String introduction(HookCall call) {
        String context = context(call);
        List<String> slugs = state.sessions().stream().map(SessionFolder::slug).toList();
        return !context.isEmpty() || slugs.isEmpty()
                ? context
                : "This project has autoresearch sessions: " + Text.oneLine(Text.some(slugs, 5, ", "), 400)
                        + ". If asked about them, call the autoresearch server's status tool; init_experiment"
                        + " resumes one.";
    }

    /** Empty unless this conversation drives an open session. */
    private String context(HookCall call) {
        List<String> contexts = new ArrayList<>();
        if (driver.is(call.conversation())) {
            OpenSession.in(state).forEach(session -> contexts.add(session.context()));
        }
        return String.join("\n\n", contexts);
    }

    private boolean isOn(Switch hook) {
        return hook.isOn(environment);
    }
}
