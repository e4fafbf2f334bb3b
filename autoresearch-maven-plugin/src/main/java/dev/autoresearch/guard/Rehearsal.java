package dev.autoresearch.guard;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.session.SessionFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Takes the guard through each kind of call in a scratch folder, so that the JVM can archive the classes they load. */
final class Rehearsal {
    private static final String TREE = ".autoresearch/sessions/goal/work/tree/";
    private static final List<String> TOOL_CALLS = List.of(
            "'mcp__autoresearch__init_experiment'",
            "'Write','tool_input':{'path':'" + TREE + "core/src/main/A.java','content':'class A { int a = 1; }'}",
            "'Edit','tool_input':{'path':'" + TREE + "pom.xml'}",
            "'Edit','tool_input':{'path':'" + TREE + "notes.yaml'}",
            "'Edit','tool_input':{'path':'pom.xml'}",
            "'apply_patch','tool_input':{'command':'*** Begin Patch\\n*** Add File: .autoresearch/a'}",
            "'Read','tool_input':{'path':'.env'}",
            "'Read','tool_input':{'path':'target/classes'}",
            "'Bash','tool_input':{'command':'cd . && mvn -q test 2>&1 | tail -n 5 pom.xml; echo $(grep token a) > b'}",
            "'Bash','tool_input':{'command':'$A; git push --force'}");
    private static final List<String> EVENTS = List.of("SessionStart", "UserPromptSubmit", "Stop");

    private Rehearsal() {}

    public static void main(String[] arguments) {
        Path root = Folders.create(Path.of("rehearsal").toAbsolutePath());
        try {
            SessionFolder session = new SessionFolder(root.resolve(".autoresearch/sessions/goal"));
            Folders.write(session.journal(), "");
            Folders.write(root.resolve("pom.xml"), "");
            Folders.write(root.resolve(TREE + "core/pom.xml"), "<parent>");
            OpenSession.publish(session, root.resolve(TREE), Policy.DEFAULTS, "context");
            List<String> rules =
                    List.of(session.work().resolve("open-session.json").toString());
            for (String tool : TOOL_CALLS) {
                ask(List.of(), root, "'PreToolUse','tool_name':" + tool);
                ask(rules, root, "'PreToolUse','tool_name':" + tool);
            }
            EVENTS.forEach(event -> ask(List.of(), root, "'" + event + "','prompt':'ship it'"));
        } finally {
            Folders.delete(root);
        }
    }

    private static void ask(List<String> arguments, Path root, String event) {
        String call = "{'cwd':'rehearsal','session_id':'s','hook_event_name':" + event + "}";
        Guard.decide(arguments, root, Map.of(), HookCall.parse(call.replace('\'', '"')));
    }
}
