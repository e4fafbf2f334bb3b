package dev.autoresearch.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.agent.Agents;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.policy.AgentSettings.Program;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What can be learnt of a project at HEAD without running anything.
 *
 * @param folder the project's, from the repository's root: empty, or ending in a slash
 * @param poms the paths of the POMs in that folder and below
 * @param agents the names of the coding agents on the PATH
 */
public record Survey(
        String head,
        String folder,
        List<String> poms,
        List<JmhMethod> benchmarks,
        List<String> agents,
        LicenceHeader header) {
    private static final int FILES_FOR_A_HEADER = 200;
    private static final int MOST_LISTED = 50;

    public static Survey of(Repository repository, Path project) {
        return of(repository, project, System.getenv().getOrDefault("PATH", ""));
    }

    static Survey of(Repository repository, Path project, String searchPath) {
        String head = Plan.headOf(repository);
        Tree tree = repository.tree(head);
        String relative = Folders.slashed(repository.root().relativize(Folders.real(project)));
        String folder = relative.isEmpty() ? "" : relative + "/";
        List<String> poms = tree.paths().stream()
                .filter(path -> path.startsWith(folder) && ("/" + path).endsWith("/pom.xml"))
                .toList();
        if (poms.isEmpty()) {
            throw new UserError(
                    "HEAD has no pom.xml in " + project + ". Commit the project first: sessions work from HEAD.");
        }
        List<JavaFile> sources = JavaFile.in(tree, folder);
        String pom = tree.file(folder + "pom.xml")
                .map(file -> new String(file.bytes(), UTF_8))
                .orElse("");
        return new Survey(
                head,
                folder,
                poms,
                JmhMethod.in(sources),
                agentsOn(searchPath),
                LicenceHeader.of(
                        sources.stream()
                                .limit(FILES_FOR_A_HEADER)
                                .map(JavaFile::text)
                                .toList(),
                        pom));
    }

    /** For a person or an agent to read. */
    public String describe() {
        return Text.printable("POMs: " + listed(poms)
                + "\nJMH benchmarks: "
                + listed(benchmarks.stream().map(JmhMethod::name).toList())
                + "\nInstalled agents: " + listed(agents));
    }

    private static String listed(List<String> items) {
        return items.isEmpty() ? "none" : Text.some(items, MOST_LISTED, ", ");
    }

    private static List<String> agentsOn(String searchPath) {
        return Stream.of(Program.values())
                .filter(program -> program != Program.BUILTIN)
                .map(Ids::of)
                .filter(name -> Agents.isOn(searchPath, name))
                .toList();
    }
}
