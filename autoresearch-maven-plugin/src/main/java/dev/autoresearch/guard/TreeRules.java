package dev.autoresearch.guard;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.PolicyCommand;
import dev.autoresearch.policy.rules.PathPolicy;
import dev.autoresearch.policy.rules.PathScreen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What may be edited in one tree, stored so that a hook reads neither YAML nor git. */
record TreeRules(JsonObject json) {
    /** The paths that are {@code exempt} may be written whatever the policy says. */
    static TreeRules of(Policy whole, Path tree, List<String> exempt) {
        PathPolicy policy = PathPolicy.of(whole);
        JsonObject json = new JsonObject();
        json.addProperty("tree", Locations.real(tree.toAbsolutePath()).toString());
        json.add("exempt", HookJson.array(exempt));
        json.add("scope", write(policy.scope()));
        json.add("offLimits", write(policy.offLimits()));
        json.add("allow", HookJson.array(policy.allow().stream().map(Enum::name).toList()));
        json.add("files", HookJson.array(policy.files()));
        json.add("timedTests", HookJson.array(policy.timedTests()));
        json.add("reports", HookJson.array(policy.reports()));
        JsonArray commands = new JsonArray();
        for (PolicyCommand command : policy.commands()) {
            JsonArray words =
                    HookJson.array(List.of(command.key(), command.kind().name()));
            command.arguments().forEach(words::add);
            commands.add(words);
        }
        json.add("commands", commands);
        return new TreeRules(json);
    }

    Path tree() {
        return Path.of(HookJson.text(json, "tree"));
    }

    /** Takes the real path of a file in the tree. */
    Optional<String> refusal(Path file, String content) {
        String path = Locations.relative(tree(), file);
        if (HookJson.texts(json.get("exempt")).contains(path)) {
            return Optional.empty();
        }
        return PathScreen.refusal(policy(), new DiskFile(path, file, content), new DiskTree(tree()))
                .map(why -> "The autoresearch policy refuses an edit of " + Text.oneLine(path, 300) + ", as " + why
                        + " Leave it as it is, and find a change within the scope.");
    }

    private PathPolicy policy() {
        Set<Allowance> allow = EnumSet.noneOf(Allowance.class);
        HookJson.texts(json.get("allow")).forEach(name -> allow.add(Allowance.valueOf(name)));
        List<PolicyCommand> commands = new ArrayList<>();
        for (JsonElement command : json.getAsJsonArray("commands")) {
            List<String> words = HookJson.texts(command);
            commands.add(new PolicyCommand(
                    words.get(0), PolicyCommand.Kind.valueOf(words.get(1)), words.subList(2, words.size())));
        }
        return new PathPolicy(
                patterns("scope"),
                patterns("offLimits"),
                allow,
                HookJson.texts(json.get("files")),
                commands,
                HookJson.texts(json.get("timedTests")),
                HookJson.texts(json.get("reports")));
    }

    private static JsonArray write(PathPatterns patterns) {
        JsonArray groups = new JsonArray();
        patterns.groups().forEach(group -> groups.add(HookJson.array(group)));
        return groups;
    }

    private PathPatterns patterns(String key) {
        PathPatterns patterns = PathPatterns.of();
        for (JsonElement group : json.getAsJsonArray(key)) {
            patterns = patterns.or(new PathPatterns(HookJson.texts(group)));
        }
        return patterns;
    }
}
