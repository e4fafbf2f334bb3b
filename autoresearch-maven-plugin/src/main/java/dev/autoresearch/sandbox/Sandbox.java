package dev.autoresearch.sandbox;

import dev.autoresearch.build.Harness;
import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.git.GitFolder;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Grants;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.PolicyCommand;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Confinement;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one session's children are confined: by bubblewrap where that works, and by a scrubbed environment always. */
public final class Sandbox {
    private final Policy policy;
    private final Repository repository;
    private final GitFolder gitFolder;
    private final OfflineMaven maven;
    private final Path work;
    private final Path home = Path.of(System.getProperty("user.home"));
    private final @Nullable String absence;

    /** Tries bubblewrap. {@code work} is the session's scratch folder. */
    public Sandbox(Policy policy, Repository repository, OfflineMaven maven, Path work, ProcessRunner runner) {
        this.policy = policy;
        this.repository = repository;
        this.gitFolder = new GitFolder(repository);
        this.maven = maven;
        this.work = work;
        absence = policy.sandbox() == Policy.Sandbox.OFF
                ? "the policy says sandbox: off"
                : Bubblewrap.whyUnavailable(runner, repository.root()).orElse(null);
        if (absence != null && policy.sandbox() == Policy.Sandbox.REQUIRED) {
            throw new UserError("The policy says sandbox: required, but there is none: " + absence
                    + ". Install bubblewrap and permit user namespaces, or set sandbox: auto.");
        }
    }

    /** Why there is no sandbox. */
    public Optional<String> absence() {
        return Optional.ofNullable(absence);
    }

    /** Each folder in here is a tree in which children can be started. */
    public Path trees() {
        return work.resolve("trees");
    }

    public MavenLaunch maven() {
        return maven.launchFrom(shown());
    }

    /** For builds, tests, checks and benchmarks. They can read the repository, since builds ask git for versions. */
    public Confinement forProjectCode() {
        Path trees = Folders.create(trees());
        Path git = gitFolder.path();
        Path config = shown().resolve("git-config");
        Folders.write(config, gitFolder.bareMinimumConfig());
        Grants.Access grants = policy.grants().builds();
        Variables variables = new Variables(grants.env(), grants.network());
        if (absence != null) {
            return new Scrubbed(variables);
        }
        List<Command> commands = policy.commands().stream()
                .filter(command -> command.kind() == PolicyCommand.Kind.PROJECT)
                .map(PolicyCommand::command)
                .toList();
        Mounts mounts = mounts().readable(trees)
                .readable(shown())
                .readable(Harness.location())
                .readable(git)
                .hidden(git.resolve("modules"))
                .replaced(git.resolve("config"), config);
        return new Bubblewrap(granting(grants, commands, mounts), variables, trees, false, false);
    }

    /** For a command that needs no more than the policy grants to agents. */
    public Confinement forAgent(Command command, boolean withHistory) {
        return forAgent(new AgentAccess(command, withHistory, false, List.of(), List.of(), List.of(), false));
    }

    /** For an agent, which sees no other tree, and the repository's history only where that hides nothing. */
    public Confinement forAgent(AgentAccess access) {
        Grants.Access grants = policy.grants().agent();
        Variables variables = new Variables(
                Stream.concat(grants.env().stream(), access.variables().stream())
                        .toList(),
                grants.network());
        if (absence != null) {
            return new Scrubbed(variables);
        }
        Mounts mounts = granting(grants, List.of(access.command()), mounts());
        if (access.history()) {
            mounts.readable(gitFolder.objects());
        }
        access.read().forEach(mounts::readable);
        access.write().forEach(mounts::writable);
        return new Bubblewrap(mounts, variables, trees(), access.readOnly(), access.ownSandbox());
    }

    /** Tries whether a child can start a sandbox of its own. Ubuntu's AppArmor rules for bubblewrap forbid that. */
    public boolean canNest(ProcessRunner runner) {
        return absence != null || Bubblewrap.canNest(runner, repository.root());
    }

    /** A place for the files that go with agents. No child sees it unasked. */
    public Path agentFiles() {
        return work.resolve("agents");
    }

    private Mounts granting(Grants.Access grants, List<Command> commands, Mounts mounts) {
        commands.stream()
                .flatMap(command -> command.arguments().stream())
                .filter(word -> word.startsWith("/"))
                .map(Path::of)
                .filter(file -> Files.isRegularFile(file) && !file.startsWith(repository.root()))
                .forEach(mounts::readable);
        grants.read().forEach(path -> mounts.readable(granted(path)));
        grants.write().forEach(path -> mounts.writable(granted(path)));
        return mounts;
    }

    private Mounts mounts() {
        Mounts mounts = SystemFiles.mounts(
                        home, repository.root(), System.getenv().getOrDefault("PATH", ""))
                .hidden(gitFolder.path());
        maven.installations().forEach(mounts::readable);
        maven.privateFiles().forEach(mounts::hidden);
        return mounts;
    }

    private Path granted(String path) {
        return (path.startsWith("~/")
                        ? home.resolve(path.substring(2))
                        : repository.root().resolve(path))
                .normalize();
    }

    private Path shown() {
        return work.resolve("settings");
    }

    private record Scrubbed(Variables variables) implements Confinement {
        @Override
        public List<String> wrap(List<String> command, Path directory) {
            return command;
        }

        @Override
        public Map<String, String> inherited(Map<String, String> ours) {
            return variables.of(ours);
        }
    }
}
