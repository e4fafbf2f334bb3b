package dev.autoresearch.agent;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.sandbox.AgentAccess;
import dev.autoresearch.sandbox.Sandbox;
import java.io.File;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Starts a preset's program, or the policy's {@code agent.command}, with the prompt on its standard input. */
final class Program {
    private final Preset preset;
    private final AgentSettings settings;
    private final Sandbox sandbox;
    private final ProcessRunner runner;
    private final boolean withHistory;
    private final User user;
    private final EarlyRefusal earlyRefusal;
    private final boolean usesOwnSandbox;

    Program(
            AgentSettings settings,
            Policy policy,
            Sandbox sandbox,
            ProcessRunner runner,
            boolean withHistory,
            User user) {
        this.preset = Preset.of(settings);
        this.settings = settings;
        this.sandbox = sandbox;
        this.runner = runner;
        this.withHistory = withHistory;
        this.user = user;
        earlyRefusal = new EarlyRefusal(policy, sandbox.agentFiles().resolve("guard"), runner);
        usesOwnSandbox = preset.ownSandbox() && sandbox.canNest(runner);
    }

    CallResult attempt(Request request) {
        return attempt(request, new Transcript(preset, request));
    }

    CallResult attempt(Request request, Transcript transcript) {
        try (PrivateHome home = new PrivateHome(sandbox.agentFiles())) {
            Command command = command();
            preset.files().forEach(file -> home.borrow(file, user));
            Invocation invocation = invocation(command, request, home).withLineListener(transcript::read);
            ProcessRunner confined = runner.confinedBy(sandbox.forAgent(access(command, request, home)));
            SetAside aside = SetAside.of(preset.setAside(), request.tree(), Path.of(home.folder() + "-shelf"));
            try (aside) {
                transcript.end(new Watch(transcript, home, preset.ledger()).run(invocation, confined));
            }
            return settings.command() == null
                    ? CallResult.ofPreset(preset, transcript, home.hasOutdatedLogin())
                    : CallResult.ofCommand(command, transcript);
        } catch (UserError cannotStart) {
            return CallResult.failed(String.valueOf(cannotStart.getMessage()));
        }
    }

    private Command command() {
        return settings.command() == null ? new Command(List.of(executable().toString())) : settings.command();
    }

    private Path executable() {
        return user.find(preset.name())
                .orElseThrow(
                        () -> new UserError(preset.name() + " is not on the PATH. Install it: " + preset.install()));
    }

    private Invocation invocation(Command command, Request request, PrivateHome home) {
        Launch launch = Launch.of(preset, facts(request, home));
        if (preset.settingsFile() != null) {
            home.addSettings(preset.settingsFile(), launch.settings());
        }
        List<String> words = new ArrayList<>(command.arguments());
        words.addAll(launch.arguments());
        return Invocation.of(words, request.tree(), settings.timeout())
                .withEnvironment(mayNeedKeychain() ? Map.of() : home.variables())
                .withEnvironment(searchPath())
                .withEnvironment(launch.environment())
                .withInput(request.prompt());
    }

    private AgentAccess access(Command command, Request request, PrivateHome home) {
        List<Path> readable = new ArrayList<>(helpers());
        if (settings.command() == null) {
            readable.addAll(user.installationOf(executable()));
            readable.addAll(earlyRefusal.files());
        }
        return new AgentAccess(
                command,
                withHistory,
                request.readOnly(),
                readable,
                List.of(home.folder()),
                variables(),
                usesOwnSandbox);
    }

    /** What a preset's layers can ask about and fill in. */
    private Map<String, Object> facts(Request request, PrivateHome home) {
        Map<String, Object> facts = new HashMap<>(Map.of(
                "run",
                request.run(),
                "role",
                request.role(),
                "home",
                home.folder().toString()));
        facts.put(request.readOnly() ? "reading" : "editing", true);
        settings.modelFor(request.role())
                .or(() -> Optional.ofNullable(preset.models().get(request.role())))
                .ifPresent(model -> facts.put("model", model));
        preset.instructions().stream()
                .map(request.tree()::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .ifPresent(file -> facts.put("instructions", file.toString()));
        if (request.web() && settings.web()) {
            facts.put("web", true);
        }
        if (preset.guard() != null && !request.readOnly()) {
            facts.put("guard", earlyRefusal.guard(preset.guard(), request.tree(), home));
        }
        if (usesOwnSandbox) {
            facts.put("ownSandbox", true);
        }
        if (request.maxTurns() != null) {
            facts.put("turns", request.maxTurns());
        }
        if (Double.isFinite(request.funds().cost())) {
            facts.put(
                    "cost",
                    BigDecimal.valueOf(request.funds().cost())
                            .round(new MathContext(6))
                            .toPlainString());
        }
        return facts;
    }

    /** A program that finds its login by the name of its folder has to keep that folder. No sandbox has a keychain. */
    private boolean mayNeedKeychain() {
        return preset.keychain()
                && sandbox.absence().isPresent()
                && preset.files().stream().noneMatch(file -> file.login() && Files.exists(file.of(user)));
    }

    private List<String> variables() {
        List<String> names = new ArrayList<>(preset.variables());
        if (mayNeedKeychain()) {
            preset.files().forEach(file -> names.add(file.variable()));
        }
        return names;
    }

    private List<Path> helpers() {
        return preset.helpers().stream()
                .map(user.home()::resolve)
                .filter(Files::isDirectory)
                .toList();
    }

    private Map<String, String> searchPath() {
        StringBuilder path = new StringBuilder(user.searchPath());
        helpers().forEach(folder -> path.append(File.pathSeparator).append(folder));
        return helpers().isEmpty() ? Map.of() : Map.of("PATH", path.toString());
    }
}
