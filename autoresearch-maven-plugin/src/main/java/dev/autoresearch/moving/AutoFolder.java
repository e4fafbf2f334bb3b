package dev.autoresearch.moving;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The other tool's files, as they are on disk.
 *
 * @param directory in which its scripts run, and which holds {@code .auto/}
 * @param legacy whether the files lie in that directory itself, under their older names
 * @param maxIterations which counts the baseline too
 */
record AutoFolder(Path directory, boolean legacy, @Nullable Integer maxIterations) {
    static final String NAME = ".auto";

    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    enum Item {
        PROMPT("prompt.md", "autoresearch.md"),
        MEASURE("measure.sh", "autoresearch.sh"),
        LOG("log.jsonl", "autoresearch.jsonl"),
        CHECKS("checks.sh", "autoresearch.checks.sh"),
        IDEAS("ideas.md", "autoresearch.ideas.md"),
        CONFIG("config.json", "autoresearch.config.json"),
        HOOKS("hooks", "autoresearch.hooks");

        final String current;
        final String legacy;

        Item(String name, String legacy) {
            this.current = NAME + "/" + name;
            this.legacy = legacy;
        }
    }

    /** Looks in the project's folder, and then upwards as far as the repository's root. */
    static Optional<AutoFolder> find(Path project, Path root) {
        return Stream.iterate(
                        Folders.real(project), folder -> folder != null && folder.startsWith(root), Path::getParent)
                .map(folder -> in(folder, null))
                .filter(found -> Stream.of(Item.values()).map(found::file).anyMatch(Files::exists))
                .findFirst()
                .map(found -> found.configured(root));
    }

    /** From {@link #directory}. */
    String name(Item item) {
        return legacy ? item.legacy : item.current;
    }

    Path file(Item item) {
        return directory.resolve(name(item));
    }

    String text(Item item) {
        return Files.isRegularFile(file(item)) ? Folders.read(file(item)).replace("\uFEFF", "") : "";
    }

    /** A hook that is not executable is switched off. */
    Optional<String> hook(String stage) {
        return Optional.of(name(Item.HOOKS) + "/" + stage + ".sh")
                .filter(name ->
                        Files.isRegularFile(directory.resolve(name)) && Files.isExecutable(directory.resolve(name)));
    }

    /** What holds the scripts and whatever they need beside them. */
    List<Path> contents() {
        return legacy
                ? Stream.of(Item.values()).map(this::file).filter(Files::exists).toList()
                : Folders.list(directory.resolve(NAME));
    }

    private static AutoFolder in(Path directory, @Nullable Integer maxIterations) {
        boolean legacy = Stream.of(Item.values()).noneMatch(item -> Files.exists(directory.resolve(item.current)));
        return new AutoFolder(directory, legacy, maxIterations);
    }

    /** The other tool reads a broken file as having no limit. That is not what its writer meant. */
    private AutoFolder configured(Path root) {
        JsonObject config;
        try {
            config = STRICT.fromJson(text(Item.CONFIG).isBlank() ? "{}" : text(Item.CONFIG), JsonObject.class);
        } catch (JsonParseException e) {
            throw new UserError(
                    file(Item.CONFIG) + " is not a JSON object. Look for a comment, a stray comma or a missing quote.",
                    e);
        }
        Integer limit = setting(config, "maxIterations").map(this::iterations).orElse(null);
        return in(
                setting(config, "workingDir")
                        .map(value -> workingDirectory(value, root))
                        .orElse(directory),
                limit);
    }

    private static Optional<JsonElement> setting(@Nullable JsonObject config, String key) {
        return Optional.ofNullable(config).map(object -> object.get(key)).filter(value -> !value.isJsonNull());
    }

    private int iterations(JsonElement value) {
        if (!value.isJsonPrimitive() || !value.getAsJsonPrimitive().isNumber() || value.getAsDouble() < 1) {
            throw new UserError("maxIterations in " + file(Item.CONFIG) + " must be a number from 1, without quotes.");
        }
        return (int) value.getAsDouble();
    }

    private Path workingDirectory(JsonElement value, Path root) {
        return Optional.of(value)
                .filter(JsonElement::isJsonPrimitive)
                .map(path -> directory.resolve(path.getAsString()))
                .filter(Files::isDirectory)
                .map(Folders::real)
                .filter(folder -> folder.startsWith(root))
                .orElseThrow(() ->
                        new UserError("workingDir in " + file(Item.CONFIG) + " must name a folder in this repository, "
                                + root + ". Correct it, or start Maven in the repository that it names."));
    }
}
