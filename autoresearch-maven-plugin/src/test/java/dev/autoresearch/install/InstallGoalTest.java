package dev.autoresearch.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.git.Git;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.guard.Calls;
import dev.autoresearch.io.Folders;
import dev.autoresearch.playbook.book.Library;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class InstallGoalTest {
    private static final String ALL = "claude, Codex,gemini,opencode,pi,muse";
    private static final List<Skill> SKILLS =
            Skill.all("mvn autoresearch", Library.builtIn().all());
    private static final String LOOP = ".agents/skills/autoresearch-loop/SKILL.md";

    @TempDir
    Path folder;

    @AutoClose
    private final ProcessRunner runner = new ProcessRunner();

    private ScratchRepository project;

    @BeforeEach
    void makeProject() {
        project = ScratchRepository.create(folder.resolve("my project"))
                .write("core/pom.xml", "<project/>")
                .write("opencode.jsonc", "{\n  // mine\n  \"theme\": \"dark\",\n}\n")
                .write(".codex/config.toml", "model = 'mine'\n");
        project.commit("Start");
    }

    @Test
    void setsUpAProjectThatCanBeCommittedSharedAndUndone() {
        commitAsAdvised(install(ALL));
        assertThat(project.git("show", "HEAD")).doesNotContain(folder.toString(), System.getProperty("java.home"));
        assertThat(install("muse")).contains("no setting had to change").doesNotContain("git add");

        Path module = project.root().resolve("core");
        Launchers launchers = new Launchers(Places.ofProject(project.root()));
        String call = Calls.tool(module, "Bash", Map.of("command", "git push --force"));
        assertThat(Calls.refusal(shell(module, launchers.guardLine(""), call).output()))
                .contains("force-push");
        assertThat(run(module, launchers.server(), "").output().strip()).endsWith("my project");

        Path colleague = project.cloneTo(folder.resolve("colleague")).root();
        Completion withoutGuard = shell(colleague, launchers.guardLine(""), call);
        assertThat(withoutGuard.succeeded() && withoutGuard.tail(1).isEmpty()).isTrue();
        assertThat(run(colleague, launchers.server(), "").errors()).contains("Run mvn autoresearch:install");

        Folders.write(launchers.folder().resolve("guard.jar"), "damaged");
        Completion broken = shell(module, launchers.guardLine(""), call);
        assertThat(broken.succeeded() && broken.tail(1).isEmpty()).isTrue();

        commitAsAdvised(goal().undo("codex,muse"));
        assertThat(project.root().resolve(LOOP)).exists();
        assertThat(project.root().resolve(".codex/hooks.json")).doesNotExist();
        commitAsAdvised(goal().undo(""));
        assertThat(project.git("diff", "HEAD~3")).isEmpty();
        assertThat(Folders.list(project.root()))
                .extracting(path -> path.getFileName().toString())
                .containsExactly(".codex", ".git", "core", "opencode.jsonc");
    }

    @Test
    void setsUpAUserWhereTheirVariablesSayAndKeepsLinksAndPermissions() throws IOException {
        Path home = Folders.create(folder.resolve("home"));
        Path dotfile = folder.resolve("dotfiles/claude.json");
        Folders.write(dotfile, "{\"mcpServers\": {}}");
        Files.setPosixFilePermissions(dotfile, PosixFilePermissions.fromString("rw-------"));
        Files.createSymbolicLink(home.resolve(".claude.json"), dotfile);
        Places places = Places.ofUser(
                Map.of("HOME", home.toString(), "XDG_CONFIG_HOME", home + "/xdg", "CODEX_HOME", home + "/elsewhere"));
        Folders.create(home.resolve("elsewhere"));
        Set<Path> before = Folders.everythingIn(home);

        new InstallGoal(places, runner).install(ALL, SKILLS, () -> List.of("pwd"));

        assertThat(List.of(
                        LOOP,
                        ".claude/skills/autoresearch-loop/SKILL.md",
                        "xdg/muse/skills/autoresearch-loop/SKILL.md",
                        "xdg/opencode/plugins/autoresearch.js",
                        "elsewhere/config.toml",
                        ".gemini/settings.json",
                        ".pi/agent/mcp.json"))
                .allSatisfy(path -> assertThat(home.resolve(path)).exists());
        assertThat(dotfile).content().contains("~/.autoresearch/agent/server");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(dotfile)))
                .isEqualTo("rw-------");
        new InstallGoal(places, runner).undo("");
        assertThat(Folders.everythingIn(home)).isEqualTo(before);
        assertThat(dotfile).hasContent("{\"mcpServers\": {}}");
    }

    @Test
    void prefersMusesOwnVariable() {
        Places places = Places.ofUser(Map.of("HOME", "/h", "XDG_CONFIG_HOME", "/x", "MUSE_CONFIG_DIR", "/m"));

        assertThat(CodingAgent.MUSE.skills(places)).isEqualTo(Path.of("/m/skills"));
    }

    @Test
    void changesNothingIfOneFileCannotBeMerged() {
        project.write(".gemini/settings.json", "{\n\"a\": 1\n\"b\": 2}")
                .write(".mcp.json", new byte[] {-1, -2, '{', 0});
        Set<Path> before = Folders.everythingIn(project.root());

        assertThatThrownBy(() -> install(ALL))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("line 3 needs a comma", "\"BeforeTool\"", "not saved as UTF-8");
        assertThat(Folders.everythingIn(project.root())).isEqualTo(before);
    }

    @Test
    void writesNothingThroughALinkOutOfTheProject() throws IOException {
        Files.createSymbolicLink(project.root().resolve(".agents"), Folders.create(folder.resolve("outside")));

        assertThatThrownBy(() -> install("muse")).hasMessageContaining("leads out of the project");
        assertThat(folder.resolve("outside")).isEmptyDirectory();
    }

    @Test
    void updatesItsSkillsButNotOneThatWasEdited() {
        goal().install("muse", List.of(SKILLS.get(0), new Skill("autoresearch-gone", "a: \"b\"\nc", "")), List::of);
        Path gone = project.root().resolve(".agents/skills/autoresearch-gone/SKILL.md");
        assertThat(gone).content().contains("description: \"a: \\\"b\\\" c\"\n");
        Folders.write(gone, Folders.read(gone).replace("\n", "\r\n"));
        Path loop = project.root().resolve(LOOP);
        String edited = Folders.read(loop).replace("one small change", "one tiny change");
        Folders.write(loop, edited);

        assertThat(install("muse")).contains("Left " + Folders.real(loop));
        assertThat(gone).doesNotExist();
        assertThat(project.root().resolve(".agents/skills/autoresearch-research/SKILL.md"))
                .content()
                .contains("mvn autoresearch:research -Dautoresearch.task=");
        goal().undo("muse");
        assertThat(loop).hasContent(edited);
    }

    @Test
    void neverAdvisesCommittingASecretThatTheUsersFileHolds() {
        String token = "ghp_" + "Zq8Lw2Xv5Nt7Rb4Kd9Hs3Fj6Mc1Yg0Pa2Ue5";
        project.write(".pi/mcp.json", "{\"mcpServers\": {\"gh\": {\"env\": {\"TOKEN\": \"" + token + "\"}}}}");

        Places places = Places.ofProject(project.root());
        Changes changes = new Changes(places, new Receipt(folder.resolve("receipt")));
        CodingAgent.PI.settings(places).forEach(changes::add);
        changes.apply();

        String advice = CommitAdvice.of(new Git(runner, project.root()), changes.all(), "Set up");

        assertThat(advice).contains(".pi/mcp.json seems to hold a secret").doesNotContain(token);
        assertThat(advice.substring(advice.indexOf("git add"))).doesNotContain("mcp.json");
    }

    @Test
    void listsTheAgentsForAWrongName() {
        assertThatThrownBy(() -> install("claude,cursor")).hasMessageContainingAll("'cursor'", "opencode, pi, muse");
        assertThatThrownBy(() -> install("")).hasMessageStartingWith("Name your agent");
    }

    private void commitAsAdvised(String advice) {
        Completion commit = shell(project.root(), advice.substring(advice.indexOf("git add")), "");
        assertThat(commit.succeeded()).as(commit.tail(5)).isTrue();
        assertThat(project.git("status", "--porcelain")).isEmpty();
    }

    private String install(String agents) {
        return goal().install(agents, SKILLS, () -> List.of("pwd"));
    }

    private InstallGoal goal() {
        return new InstallGoal(Places.ofProject(project.root()), runner);
    }

    private Completion shell(Path directory, String line, String input) {
        return run(directory, List.of("sh", "-c", line), input);
    }

    private Completion run(Path directory, List<String> command, String input) {
        return runner.run(
                Invocation.of(command, directory, Duration.ofMinutes(1)).withInput(input));
    }
}
