package dev.autoresearch.policy.yaml;

import static dev.autoresearch.policy.yaml.MemoryPolicies.policy;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import tools.jackson.databind.json.JsonMapper;

/** Holds the schema, the reference page and every documented sample equal to the loader. */
class PolicySchemaTest {
    private static final Path DOCS = Path.of("../docs");
    private static final JsonMapper JSON = new JsonMapper();
    private static final Pattern YAML_BLOCK = Pattern.compile("(?ms)^ *```ya?ml\n(.*?)^ *```");

    /** YAML blocks with one of these keys are CI recipes or hook configuration, not policies. */
    private static final Pattern RECIPE = Pattern.compile("(?m)^[ -]*(jobs|script|steps|uses|run|repos):");

    /** Problems that depend on other keys or files, which a schema for one file cannot know. */
    private static final Pattern CONTEXTUAL = Pattern.compile(
            "needs (a |goals|both|three)|nothing to run|does not apply|can only be|what it waives|not there");

    private static Schema schema;

    @BeforeAll
    static void readSchema() {
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(JSON.writeValueAsString(SchemaWriter.schema()));
    }

    @Test
    void thePublishedSchemaIsTheOneThatTheKeysGive() throws IOException {
        Path derived = Path.of("target/autoresearch.schema.json");
        Files.writeString(
                derived, JSON.writerWithDefaultPrettyPrinter().writeValueAsString(SchemaWriter.schema()) + "\n");

        assertThat(JSON.readTree(DOCS.resolve(derived.getFileName())))
                .withFailMessage("The keys have changed. Copy autoresearch-policy/%s to docs/.", derived)
                .isEqualTo(JSON.readTree(derived));
    }

    @Test
    void schemaAndLoaderAgreeOnEveryKindOfValueAtEveryKey() {
        List<String> values = List.of(
                "null",
                "true",
                "-1",
                "0",
                "1",
                "2",
                "0.5",
                "1.5",
                "3000000000",
                "0%",
                "5%",
                "100%",
                "''",
                "word",
                "lower",
                "off",
                "tests",
                "[]",
                "[word]",
                "[tests]",
                "[[a, b]]",
                "{}",
                "{word: 5%}",
                "{word: {}}",
                "{jmh: a, surefire: b}",
                "{use: pi, command: a}",
                "{path: a, fingerprint: b}");
        List<String> disagreements = new ArrayList<>();
        for (String path : keys("", Keys.ROOT).map(Map.Entry::getKey).toList()) {
            for (String value : values) {
                String yaml = "{" + path.replace(".", ": {") + ": " + value + "}".repeat(path.split("\\.", -1).length);
                boolean loads = policy(yaml).problems().stream().allMatch(CONTEXTUAL.asPredicate());
                boolean isLooseFlag = path.matches(".*(keepSimpler|network|web)") && value.equals("off");
                boolean isDeadPattern = value.startsWith("-") && path.matches("scope|offLimits|.*\\.path");
                boolean isBadVariable = path.endsWith(".env") && value.matches("[-0-9].*");
                if (loads != isValid(yaml) && !isLooseFlag && !isDeadPattern && !isBadVariable) {
                    disagreements.add(yaml);
                }
            }
        }
        assertThat(disagreements).isEmpty();
    }

    @Test
    void theReferenceHasARowForEveryKeyWithItsDefault() throws IOException {
        List<String> rows = Files.readAllLines(DOCS.resolve("policy.md"));
        keys("", Keys.ROOT)
                .filter(key -> key.getValue().type().getClass() != Section.class)
                .filter(key -> !key.getKey().matches("benchmark|benchmark\\.holdout\\..*"))
                .forEach(key -> {
                    String fallback = key.getValue().defaultValue() == null
                            ? "| |"
                            : "| `" + JSON.writeValueAsString(SchemaWriter.defaultOf(key.getValue())) + "` |";
                    String start = "| `" + key.getKey() + "` " + fallback.replace("\"", "");
                    assertThat(rows)
                            .as(start)
                            .anyMatch(row -> row.replace("\"", "").startsWith(start));
                });
    }

    @Test
    void everyDocumentedPolicyLoadsAndFitsTheSchema() throws IOException {
        List<String> samples = new ArrayList<>();
        try (Stream<Path> docs = Files.list(DOCS);
                Stream<Path> root = Files.list(Path.of(".."))) {
            Stream<Path> pages = Stream.concat(docs, root);
            for (Path page :
                    pages.filter(path -> path.toString().endsWith(".md")).toList()) {
                YAML_BLOCK.matcher(Files.readString(page)).results().forEach(block -> samples.add(block.group(1)));
            }
        }
        samples.removeIf(RECIPE.asPredicate());
        samples.add(Files.readString(Path.of("../examples/access-log/autoresearch.yaml")));

        assertThat(samples).isNotEmpty().allSatisfy(sample -> {
            MemoryPolicies files = policy(sample);
            Pattern.compile("(?m)^extends: *\"?([^\\s\"]+)")
                    .matcher(sample)
                    .results()
                    .forEach(parent -> files.and(parent.group(1), ""));
            assertThat(files.problems()).isEmpty();
            assertThat(isValid(sample)).as("fits the schema").isTrue();
        });
    }

    private static boolean isValid(String yaml) {
        Object document = new Load(LoadSettings.builder().build()).loadFromString(yaml);
        return schema.validate(JSON.valueToTree(document)).isEmpty();
    }

    /** Every key by its dotted name. */
    private static Stream<Map.Entry<String, Key<?>>> keys(String prefix, Section section) {
        return section.keys().stream().flatMap(key -> {
            ValueType<?> type = key.type() instanceof Containers.ListOf<?> list ? list.item() : key.type();
            return Stream.concat(
                    Stream.of(Map.<String, Key<?>>entry(prefix + key.name(), key)),
                    type instanceof Section inner ? keys(prefix + key.name() + ".", inner) : Stream.empty());
        });
    }
}
