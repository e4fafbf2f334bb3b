package dev.autoresearch.agent;

import dev.autoresearch.agent.mock.RealProgram;
import dev.autoresearch.io.Resources;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.process.Completion;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Writes down what a program prints in a call, a line at a time. The last line says how it ended. */
final class Recording extends Transcript {
    /** Lines that no rule reads: a program's own prompts and tool lists, repeats, and stack traces. */
    private static final Pattern UNREAD = Pattern.compile(String.join(
            "|",
            "\"subtype\":\"init\"",
            "\"role\":\"system\"",
            "\"type\":\"(agent_end|turn_end|message_update|message_start)\"",
            "\"payload\":\\{(?!\"type\":\"token_count\")",
            "^\\{\"(\\$set|sessionId)\"",
            "^\\{\"id\".*(\"type\":\"user\"|\"toolCalls\")",
            "^\\s+at "));

    private final List<String> lines = new ArrayList<>();

    Recording(Preset preset, Request request) {
        super(preset, request);
    }

    static String nameOf(RealProgram program, Scenario scenario) {
        return "recorded/" + program.id() + "/" + Ids.of(scenario) + ".txt";
    }

    static CallResult replay(RealProgram program, Scenario scenario) {
        Preset preset = Preset.named(program.id());
        Transcript transcript = new Transcript(preset, scenario.request(Path.of("tree")));
        List<String> lines = Resources.text(Recording.class, nameOf(program, scenario))
                .lines()
                .toList();
        lines.subList(0, lines.size() - 1).forEach(transcript::read);
        String ending = lines.get(lines.size() - 1);
        boolean timedOut = ending.startsWith("timed out");
        int exitCode = timedOut ? 137 : Integer.parseInt(ending.replace("exited with ", ""));
        transcript.end(new Completion(exitCode, timedOut, "", "", Duration.ZERO));
        return CallResult.ofPreset(preset, transcript, false);
    }

    @Override
    synchronized void read(String line) {
        if (!UNREAD.matcher(line).find()) {
            lines.add(line);
        }
        super.read(line);
    }

    synchronized String text() {
        return String.join("\n", lines) + "\n" + completion().ending() + "\n";
    }
}
