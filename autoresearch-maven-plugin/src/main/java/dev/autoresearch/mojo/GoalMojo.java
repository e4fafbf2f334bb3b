package dev.autoresearch.mojo;

import dev.autoresearch.io.Console;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.policy.UserError;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;

/** Turns a goal's errors into Maven's: a failure for what the user can mend, an execution error for the rest. */
abstract class GoalMojo extends AbstractMojo {
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    MavenSession session;

    abstract void run() throws MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            run();
        } catch (UserError | MojoFailureException e) {
            throw new MojoFailureException(TypedCommand.of(session).spellOut(String.valueOf(e.getMessage())));
        } catch (UncheckedIOException e) {
            throw new MojoExecutionException(
                    "A file could not be read or written: " + e.getCause()
                            + ". Check the free space and the permissions, then run again.",
                    e);
        }
    }

    /** For goals that start builds of their own, which must not start the goal again. */
    Path projectFolder() {
        if (ChildMavens.isChild()) {
            throw new UserError(
                    "This goal was started by one of its own builds. Unbind it from the lifecycle, and call it by name.");
        }
        return session.getRequest().getPom().toPath().toAbsolutePath().resolveSibling("");
    }

    RunRequest request(RepositorySystem repositories, RunRequest.Overrides overrides) {
        return new RunRequest(
                projectFolder(), overrides, OfflineMavens.like(session), new MavenArtifacts(repositories, session));
    }

    Console console() {
        TypedCommand typed = TypedCommand.of(session);
        return new Console() {
            @Override
            public void info(String text) {
                typed.spellOut(text).lines().forEach(getLog()::info);
            }

            @Override
            public void warn(String text) {
                typed.spellOut(text).lines().forEach(getLog()::warn);
            }

            /** Terminals that know this sequence show a desktop notification; the others ring for the second bell. */
            @Override
            public void alert(String line) {
                terminal()
                        .ifPresent(terminal ->
                                terminal.printf("\033]9;%s\007\007", line).flush());
            }
        };
    }

    /** On some JDKs a pipe counts as a console; there, batch mode tells. */
    Optional<java.io.Console> terminal() {
        return Optional.ofNullable(System.console())
                .filter(terminal -> session.getRequest().isInteractiveMode());
    }
}
