package dev.autoresearch.moving;

import static java.util.stream.Collectors.joining;

import com.google.gson.GsonBuilder;
import dev.autoresearch.foreign.ForeignLog;
import dev.autoresearch.io.Folders;
import dev.autoresearch.io.Text;
import dev.autoresearch.moving.AutoFolder.Item;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What stands in for a policy in a project with a {@code .auto/} folder. It says what to run and measure, and leaves
 * every safety rule at its default.
 *
 * @param policy as the text of an {@code autoresearch.yaml}
 * @param guidance the folder's notes for the agent
 */
public record BorrowedSetup(String policy, String guidance) {
    private static final int LONGEST_NOTE = 12_000;
    private static final int LONGEST_GOAL = 1000;

    /** Copies the folder's scripts into our own state folder. {@code root} is the repository's. */
    public static Optional<BorrowedSetup> find(Path project, Path root) {
        return AutoFolder.find(project, root).map(auto -> new BorrowedSetup(policyOf(auto, root), guidanceOf(auto)));
    }

    /** Whether there is such a folder with a benchmark in it. */
    public static boolean exists(Path project, Path root) {
        return AutoFolder.find(project, root)
                .filter(auto -> Files.isRegularFile(auto.file(Item.MEASURE)))
                .isPresent();
    }

    private static String policyOf(AutoFolder auto, Path root) {
        if (!Files.isRegularFile(auto.file(Item.MEASURE))) {
            throw new UserError("There is no policy, and no " + auto.file(Item.MEASURE) + " to measure with. Add that"
                    + " script, or write a policy with mvn autoresearch:init");
        }
        for (Item script : List.of(Item.MEASURE, Item.CHECKS)) {
            if (auto.text(script).contains("\r\n")) {
                throw new UserError(
                        auto.file(script) + " has Windows line endings, which bash cannot run. Save it with LF.");
            }
        }
        Objective objective = inLog(auto).or(Objective.inPrompt(auto.text(Item.PROMPT)));
        String metric = objective.metric();
        String direction = objective.direction();
        if (metric == null || direction == null) {
            throw new UserError(("Neither %s nor %s says %s. Add a line like this to the latter:\n"
                            + "  - **Primary**: %s (lower is better)")
                    .formatted(
                            auto.name(Item.LOG),
                            auto.name(Item.PROMPT),
                            metric == null
                                    ? "which METRIC line counts"
                                    : "whether a lower or a higher " + metric + " is better",
                            metric == null ? "total_ms" : metric));
        }
        FrozenScripts scripts = FrozenScripts.of(auto, root);
        List<String> copies = List.of(Folders.slashed(root.relativize(scripts.folder())));
        Map<String, Object> hooks = new TreeMap<>();
        Stream.of("before", "after")
                .forEach(stage -> auto.hook(stage).ifPresent(hook -> hooks.put(stage, scripts.command("hook", hook))));

        Map<String, Object> policy = new TreeMap<>();
        if (objective.goal() != null) {
            policy.put("goal", Text.oneLine(objective.goal(), LONGEST_GOAL));
        }
        policy.put(
                "benchmark",
                new TreeMap<>(Map.of(
                        "command",
                        scripts.command("script", auto.name(Item.MEASURE)),
                        "metric",
                        metric,
                        "direction",
                        direction)));
        if (Files.isRegularFile(auto.file(Item.CHECKS))) {
            policy.put("checks", List.of(scripts.command("script", auto.name(Item.CHECKS))));
        }
        if (auto.maxIterations() != null) {
            policy.put("stop", Map.of("maxRuns", Math.max(1, auto.maxIterations() - 1)));
        }
        Map<String, Object> grants = new TreeMap<>(Map.of("read", copies));
        if (!hooks.isEmpty()) {
            policy.put("hooks", hooks);
            grants.put("agent", Map.of("read", copies));
        }
        policy.put("grants", grants);
        policy.put(
                "offLimits", Stream.of(Item.values()).map(item -> item.legacy).toList());
        // JSON is YAML, and needs no thought about quotes.
        return new GsonBuilder()
                .disableHtmlEscaping()
                .setPrettyPrinting()
                .create()
                .toJson(policy);
    }

    private static Objective inLog(AutoFolder auto) {
        if (!Files.isRegularFile(auto.file(Item.LOG))) {
            return new Objective(null, null, null);
        }
        ForeignLog.Heading heading = new ForeignLog(auto.file(Item.LOG)).heading();
        return new Objective(stated(heading.name()), stated(heading.metric()), stated(heading.direction()));
    }

    private static @Nullable String stated(String text) {
        return text.isBlank() ? null : text;
    }

    private static String guidanceOf(AutoFolder auto) {
        return Stream.of(Item.PROMPT, Item.IDEAS)
                .filter(item -> !auto.text(item).isBlank())
                .map(item -> "From " + auto.name(item) + ":\n\n"
                        + Text.cut(Text.printable(auto.text(item)).strip(), LONGEST_NOTE))
                .collect(joining("\n\n"));
    }
}
