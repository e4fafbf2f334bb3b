package dev.autoresearch.agent;

import com.google.gson.Gson;
import dev.autoresearch.io.Folders;
import java.nio.file.Path;

/** Makes one call of a real program from inside the mocked machine, and leaves the result and a recording in a folder. */
final class OneCall {
    private OneCall() {}

    /** The arguments are the folder, the scenario and the policy. */
    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        try (Rig rig = new Rig(folder, args[2])) {
            Request request = Scenario.valueOf(args[1]).request(Rig.treeIn(folder));
            Recording recording = new Recording(Preset.of(rig.policy.agent()), request);
            CallResult attempt = rig.program(User.current()).attempt(request, recording);
            Folders.write(folder.resolve("attempt.json"), new Gson().toJson(attempt));
            Folders.write(folder.resolve("recording.txt"), recording.text());
        }
    }
}
