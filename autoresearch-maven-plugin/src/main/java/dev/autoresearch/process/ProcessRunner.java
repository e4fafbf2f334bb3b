package dev.autoresearch.process;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Starts every child process, so that deadlines, confinement and cleaning up are dealt with once. */
public final class ProcessRunner implements AutoCloseable {
    /** These would point a child at the caller's repository, or add to its Maven command line. */
    private static final Set<String> WITHHELD = Set.of(
            "GIT_DIR",
            "GIT_WORK_TREE",
            "GIT_INDEX_FILE",
            "GIT_COMMON_DIR",
            "GIT_OBJECT_DIRECTORY",
            "GIT_PREFIX",
            "MAVEN_ARGS",
            "MAVEN_CONFIG",
            "MAVEN_BASEDIR",
            "MAVEN_PROJECTBASEDIR",
            "MAVEN_CMD_LINE_ARGS",
            "CLASSPATH");

    /** An invocation adds to these, so that it never has to read the unscrubbed value itself. */
    private static final Set<String> JVM_OPTIONS = Set.of("MAVEN_OPTS", "JAVA_TOOL_OPTIONS");

    private final String owner;
    private final Confinement confinement;
    private final Consumer<String> watcher;
    private final Set<Child> running;
    private final AtomicBoolean closed;

    public ProcessRunner() {
        this(
                UUID.randomUUID().toString(),
                Confinement.NONE,
                line -> {},
                ConcurrentHashMap.newKeySet(),
                new AtomicBoolean());
    }

    private ProcessRunner(
            String owner, Confinement confinement, Consumer<String> watcher, Set<Child> running, AtomicBoolean closed) {
        this.watcher = watcher;
        this.owner = owner;
        this.confinement = confinement;
        this.running = running;
        this.closed = closed;
    }

    /** Takes over from an earlier runner of this name whose JVM was killed, by ending what that left running. */
    public static ProcessRunner succeeding(UUID name) {
        ProcessTree.killMarked(name.toString());
        return new ProcessRunner(
                name.toString(), Confinement.NONE, line -> {}, ConcurrentHashMap.newKeySet(), new AtomicBoolean());
    }

    /** A runner whose children are confined in this way. Closing either runner closes both. */
    public ProcessRunner confinedBy(Confinement other) {
        return new ProcessRunner(owner, other, watcher, running, closed);
    }

    /** A runner that shows each line of a child that it {@link #run runs}, in place of any earlier watcher. */
    public ProcessRunner watchedBy(Consumer<String> other) {
        return new ProcessRunner(owner, confinement, other, running, closed);
    }

    /** Runs a child to its end, with the invocation's input on its standard input. */
    public Completion run(Invocation invocation) {
        try (Child child =
                start(invocation.withLineListener(invocation.lineListener().andThen(watcher)))) {
            Child.daemon(() -> {
                child.send(invocation.input());
                child.closeInput();
            });
            return child.await();
        }
    }

    /** Starts a child to converse with, through {@link Child#send} and the invocation's line listener. */
    public Child start(Invocation invocation) {
        if (isClosed()) {
            throw new CancellationException("No more child processes may start");
        }
        ProcessBuilder builder = new ProcessBuilder(confinement.wrap(invocation.command(), invocation.directory()))
                .directory(invocation.directory().toFile());
        String marker = owner + "/" + UUID.randomUUID();
        Map<String, String> environment = builder.environment();
        Map<String, String> inherited = new HashMap<>(confinement.inherited(environment));
        inherited.keySet().removeAll(WITHHELD);
        // Putting a variable back would re-encode its bytes, so those that stay as they are stay in place.
        environment.keySet().retainAll(inherited.keySet());
        inherited.forEach((name, value) -> {
            if (!value.equals(environment.get(name))) {
                environment.put(name, value);
            }
        });
        invocation
                .environment()
                .forEach((name, value) -> environment.merge(
                        name, value, (passedOn, own) -> JVM_OPTIONS.contains(name) ? own + " " + passedOn : own));
        environment.put(ProcessTree.MARKER, marker);

        Child child = new Child(builder, marker, invocation);
        running.add(child);
        var unused = child.onExit().whenComplete((completion, failure) -> running.remove(child));
        if (isClosed()) {
            child.cancel();
        }
        return child;
    }

    public boolean isClosed() {
        return closed.get();
    }

    /** Kills whatever is still running, and starts nothing more. Any thread may call this. */
    @Override
    public void close() {
        closed.set(true);
        running.forEach(Child::cancel);
    }
}
