package dev.autoresearch.playbook;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Event;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.JournalReader;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.loop.Sessions;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.sandbox.OfflineMaven;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.io.File;
import java.nio.file.Path;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A {@link CostProject} whose agent is a list of cues: the first that fits the role and the prompt is played. */
public final class ScriptedProject {
    public static final String WORK = CostProject.WORK;
    public static final String ANSWER_LINE = "public static int answer() { return 42; }";

    /** What the prompt of a second attempt holds. */
    static final String AGAIN = "was not accepted";

    /** In the sandbox, a role that may only read cannot write at all. */
    static final String UNCONFINED = "sandbox: off";

    public final CostProject project;
    final Sessions console = new Sessions();
    private final Path calls;
    private final StringBuilder cues = new StringBuilder();
    private String policy = "";

    private ScriptedProject(Path home, CostProject project) {
        this.project = project;
        calls = Folders.real(Folders.create(home.resolve("calls")));
    }

    public static ScriptedProject create(Path home) {
        return new ScriptedProject(home, CostProject.create(home));
    }

    public static ScriptedProject in(File home) {
        return new ScriptedProject(home.toPath(), CostProject.in(home));
    }

    /** A JSON object from names and values. */
    public static Map<String, Object> item(Object... namesAndValues) {
        Map<String, Object> item = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            item.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return item;
    }

    /** The same, with a true citation. */
    public static Map<String, Object> cited(Object... namesAndValues) {
        Map<String, Object> item = item("path", WORK, "line", 5, "quote", ANSWER_LINE);
        item.putAll(item(namesAndValues));
        return item;
    }

    /** The shell lines that give an answer, amid the talk that models put around one. */
    public static String answer(Object json) {
        return "cat <<'END'\nHere is what I found {so far}.\n```json\n" + new Gson().toJson(json) + "\n```\nEND";
    }

    public static String items(Object... items) {
        return answer(Map.of("items", List.of(items)));
    }

    public static String write(String path, String text) {
        return "cat > " + path + " <<'END'\n" + text + "\nEND\n";
    }

    public static String replace(String path, String from, String to) {
        return "sed -i.bak 's|%s|%s|' %s; rm %s.bak\n".formatted(from, to, path, path);
    }

    public static String test(String name, String body) {
        return write("src/test/java/demo/" + name + ".java", """
                package demo;
                import static org.junit.jupiter.api.Assertions.*;
                class %s { @org.junit.jupiter.api.Test void holds() { %s } }""".formatted(name, body));
    }

    /** A judge who gives 9 to each entry whose title matches, and 2 to the others. */
    public static String favouring(String pattern) {
        return """
                printf '%%s\\n' "$prompt" | awk 'BEGIN { printf "{\\"items\\": [" }
                  /^Entry [0-9]+:$/ { n++; getline
                    printf "%%s{\\"entry\\": %%d, \\"reason\\": \\"I checked it\\", \\"score\\": %%d}", \\
                      (n > 1 ? "," : ""), n, ($0 ~ /%s/ ? 9 : 2) }
                  END { print "]}" }'""".formatted(pattern);
    }

    /** {@code cue} is text in the prompt, with {@code *} for any gap. */
    public ScriptedProject on(String role, String cue, String shell) {
        cues.append("%s:*'%s'*)\n%s\n;;\n".formatted(role, cue.replace("*", "'*'"), shell));
        return this;
    }

    /** Researchers of three approaches, whose reports have the approaches' names for titles. */
    public ScriptedProject withResearchers() {
        return on("brief", "List the approaches", items(approach("Compute"), approach("Cache"), approach("Guess")))
                .on(
                        "brief",
                        "",
                        answer(item(
                                "title",
                                "Double it",
                                "context",
                                "c",
                                "constraints",
                                "c",
                                "acceptance",
                                "a",
                                "priorities",
                                "p")))
                .on("research", "title: Compute", answer(researched("Compute it")))
                .on("research", "title: Cache", answer(researched("Cache it")))
                .on("research", "title: Guess", answer(researched("Guess it")));
    }

    private static Object approach(String title) {
        return item("title", title, "idea", "i", "question", "q");
    }

    static Object researched(String title) {
        return cited("title", title, "plan", "p", "tests", "t", "benefits", "b", "risks", "r", "effort", "small");
    }

    public ScriptedProject policy(String more) {
        policy = more;
        return this;
    }

    public ScriptedProject commit() {
        project.write("autoresearch.yaml", """
                agent: {command: [sh, tools/agent.sh]}
                grants: {agent: {write: ["%s"]}}
                %s
                """.formatted(calls, policy))
                .write("tools/agent.sh", """
                prompt=$(cat)
                printf '%%s\\n' "$prompt" > "$(mktemp "%s/$AUTORESEARCH_ROLE.XXXXXX")"
                case "$AUTORESEARCH_ROLE:$prompt" in
                %s*) echo "No cue for $AUTORESEARCH_ROLE" >&2; exit 1;;
                esac
                """.formatted(calls, cues))
                .commit();
        return this;
    }

    /** Inputs are given as {@code name=value}. */
    static Order order(String playbooks, String... inputs) {
        Map<String, String> values = new LinkedHashMap<>();
        Stream.of(inputs).map(input -> input.split("=", 2)).forEach(pair -> values.put(pair[0], pair[1]));
        return new Order(
                playbooks.isEmpty() ? List.of() : List.of(playbooks.split(",")),
                values,
                values.containsKey("handoff") ? Path.of(values.get("handoff")) : null,
                values.get("approve"));
    }

    Ending run(StopReason expected, String playbooks, String... inputs) {
        Ending ending = run(order(playbooks, inputs), Clock.systemUTC());
        assertThat(ending.stop().reason()).as(console.printed()).isEqualTo(expected);
        assertThat(project.git("status", "--porcelain")).isEmpty();
        assertThat(project.git("worktree", "list").lines()).hasSize(1);
        return ending;
    }

    Ending run(Order order, Clock clock) {
        var request = new RunRequest(
                project.root(),
                RunRequest.Overrides.NONE,
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
        Ending ending = new PlaybookGoal(request, order, console, clock).run();
        console.info(ending.summary());
        return ending;
    }

    /** Every prompt that a role has been given. */
    public List<String> prompts(String role) {
        return Folders.list(calls).stream()
                .filter(file -> file.getFileName().toString().startsWith(role + "."))
                .map(Folders::read)
                .toList();
    }

    public String file(String playbook, String name) {
        return Folders.read(Reports.folder(project.root(), playbook).resolve(name));
    }

    public String report(String playbook) {
        return file(playbook, Reports.REPORT);
    }

    /** One field of each finding in the hand-off. */
    public List<String> findings(String playbook, String field) {
        JsonObject handoff =
                JsonParser.parseString(file(playbook, Handoff.FILE)).getAsJsonObject();
        return handoff.getAsJsonArray("findings").asList().stream()
                .map(finding -> finding.getAsJsonObject().get(field).getAsString())
                .toList();
    }

    /** Where the project has had only one. */
    SessionFolder session() {
        List<SessionFolder> sessions = new StateFolder(project.root()).sessions();
        assertThat(sessions).hasSize(1);
        return sessions.get(0);
    }

    History history() {
        return JournalReader.read(session().journal());
    }

    public List<String> outcomes() {
        return history().runs().stream().map(Event.Run::outcome).toList();
    }

    String branch() {
        return "autoresearch/" + session().slug();
    }

    public List<String> commits() {
        return project.commitsOn(branch());
    }
}
