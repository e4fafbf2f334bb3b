package dev.autoresearch.sandbox;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Confinement;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a child in namespaces of its own. It can write to one tree: the one in which it is started.
 *
 * @param trees the folder that holds the session's trees
 * @param readOnly whether it cannot write even to that tree
 * @param nesting whether it must be able to start a sandbox of its own
 */
record Bubblewrap(Mounts mounts, Variables variables, Path trees, boolean readOnly, boolean nesting)
        implements Confinement {
    /** Not the cgroup namespace: in a new one, a JVM cannot find its limits, and its management beans fail. */
    private static final List<String> ISOLATION = List.of(
            "bwrap",
            "--unshare-user-try",
            "--unshare-pid",
            "--unshare-ipc",
            "--unshare-uts",
            "--cap-drop",
            "ALL",
            "--die-with-parent",
            "--new-session",
            "--dev",
            "/dev",
            "--proc",
            "/proc");

    /** Root without its capabilities cannot map itself into a further namespace, and any other user can. */
    private static final List<String> AS_PLAIN_USER = List.of("--unshare-user", "--uid", "1000", "--gid", "1000");

    /** Tries it, since it can be installed and yet forbidden, as by Ubuntu's AppArmor rules or in a container. */
    static Optional<String> whyUnavailable(ProcessRunner runner, Path anyFolder) {
        return whyFails(List.of("--unshare-net", "true"), runner, anyFolder);
    }

    static boolean canNest(ProcessRunner runner, Path anyFolder) {
        List<String> arguments = new ArrayList<>(identityForNesting());
        arguments.addAll(List.of("bwrap", "--unshare-user", "--unshare-net", "--ro-bind", "/", "/", "true"));
        return whyFails(arguments, runner, anyFolder).isEmpty();
    }

    private static List<String> identityForNesting() {
        return System.getProperty("user.name").equals("root") ? AS_PLAIN_USER : List.of();
    }

    private static Optional<String> whyFails(List<String> arguments, ProcessRunner runner, Path anyFolder) {
        List<String> probe = new ArrayList<>(ISOLATION);
        probe.addAll(1, List.of("--ro-bind", "/", "/"));
        probe.addAll(arguments);
        try {
            Completion completion = runner.run(Invocation.of(probe, anyFolder, Duration.ofSeconds(30)));
            return completion.succeeded() ? Optional.empty() : Optional.of(Text.oneLine(completion.tail(1), 200));
        } catch (UserError notInstalled) {
            return Optional.of("bubblewrap, which needs Linux, is not installed");
        }
    }

    @Override
    public List<String> wrap(List<String> command, Path directory) {
        if (!directory.startsWith(trees) || directory.equals(trees)) {
            throw new IllegalArgumentException(directory + " is in none of the session's trees");
        }
        List<String> wrapped = new ArrayList<>(ISOLATION);
        if (!variables.network()) {
            wrapped.add("--unshare-net");
        }
        if (nesting) {
            wrapped.addAll(identityForNesting());
        }
        Path tree = trees.resolve(trees.relativize(directory).getName(0));
        Mounts all = new Mounts(mounts);
        wrapped.addAll((readOnly ? all.readable(tree) : all.writable(tree)).arguments());
        wrapped.addAll(List.of("--chdir", directory.toString(), "--"));
        wrapped.addAll(command);
        return wrapped;
    }

    @Override
    public Map<String, String> inherited(Map<String, String> ours) {
        Map<String, String> environment = new HashMap<>(variables.of(ours));
        environment.put("TMPDIR", "/tmp");
        return environment;
    }
}
