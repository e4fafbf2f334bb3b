package dev.autoresearch.mojo;

import dev.autoresearch.git.Repository;
import dev.autoresearch.install.InstallGoal;
import dev.autoresearch.install.Places;
import dev.autoresearch.install.Skill;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.ShellWord;
import dev.autoresearch.playbook.book.Library;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.server.ServerCommand;
import java.nio.file.Path;
import javax.inject.Inject;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;

/**
 * Sets up your coding agent to drive sessions: registers the MCP server, writes the skills and adds guard hooks. Your
 * own settings stay as they are.
 */
@Mojo(name = "install", aggregator = true, requiresProject = false, threadSafe = true)
public final class InstallMojo extends GoalMojo {
    private final RepositorySystem repositories;

    /** claude, codex, gemini, opencode, pi or muse; several with commas. */
    @Parameter(property = "autoresearch.agent")
    private String agent = "";

    /** Sets the agent up for all your projects, in your home folder. */
    @Parameter(property = "autoresearch.global", defaultValue = "false")
    private boolean global;

    /** Takes away what was set up: for the agents named, or else for all. */
    @Parameter(property = "autoresearch.undo", defaultValue = "false")
    private boolean undo;

    @Parameter(defaultValue = "${plugin}", readonly = true, required = true)
    private PluginDescriptor plugin;

    @Inject
    public InstallMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    @Override
    void run() {
        try (ProcessRunner runner = new ProcessRunner()) {
            if (global) {
                perform(new InstallGoal(Places.ofUser(System.getenv()), runner), Path.of(""), Library.builtIn());
                return;
            }
            Path start = Folders.real(Path.of(session.getExecutionRootDirectory()));
            try (Repository repository = Repository.open(runner, start)) {
                Library library = repository
                        .resolve("HEAD")
                        .filter(head -> !undo)
                        .map(head -> Library.at(repository.tree(head)))
                        .orElseGet(Library::builtIn);
                Path root = Folders.real(repository.root());
                perform(new InstallGoal(Places.ofProject(root), runner), root.relativize(start), library);
            }
        }
    }

    private void perform(InstallGoal goal, Path project, Library library) {
        console()
                .info(
                        undo
                                ? goal.undo(agent)
                                : goal.install(
                                        agent,
                                        Skill.all(maven(project), library.all()),
                                        () -> ServerCommand.of(
                                                project,
                                                plugin.getVersion(),
                                                new MavenArtifacts(repositories, session),
                                                ChildMavens.like(session))));
    }

    /** Skills are committed, so they name a version only where the POM does not. */
    private String maven(Path project) {
        String key = plugin.getPluginLookupKey();
        boolean isDeclared = !global && session.getTopLevelProject().getPlugin(key) != null;
        String folder = project.toString().replace('\\', '/');
        return "mvn " + (folder.isEmpty() ? "" : "-f " + ShellWord.quoted(folder) + " ")
                + (isDeclared ? plugin.getGoalPrefix() : key + ":" + plugin.getVersion());
    }
}
