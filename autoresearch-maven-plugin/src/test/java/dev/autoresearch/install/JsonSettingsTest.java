package dev.autoresearch.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JsonSettingsTest {
    private static final JsonSettings OURS = new JsonSettings(
            Path.of("settings.json"), JsonParser.parseString("""
                    {"mcpServers": {"autoresearch": {"command": ".autoresearch/agent/server"}},
                     "hooks": {"Stop": [{"hooks": [{"command": ".autoresearch/agent/guard"}]}]}}
                    """).getAsJsonObject());

    private final Receipt.Page receipt = new Receipt.Page(new JsonObject());

    static Stream<String> savedFiles() {
        return Stream.of(
                "",
                "\uFEFF",
                "// nothing yet",
                "{}",
                "{ }\n",
                "{\n}\n",
                "{\n\n}",
                "{\"mcpServers\":{},\"hooks\":{\"Stop\":[]}}",
                "\uFEFF{\r\n\t\"model\": \"é\" // mine\r\n}\r\n",
                "{\n  \"a\": 1.50e+3,\n  /* \"hooks\": {} */\n}",
                "{\n  \"hooks\": { // none\n  },\n  \"url\": \"http://a/*b*/\\\"\\u0041\"  \n\n}");
    }

    @ParameterizedTest
    @MethodSource("savedFiles")
    void addsOnceAndGivesBackEveryCharacter(String saved) {
        String installed = OURS.addTo(saved, receipt);

        assertThat(JsonText.of(installed).at(List.of("mcpServers", "autoresearch", "command")))
                .isPresent();
        assertThat(JsonText.of(installed)
                        .at(List.of("hooks", "Stop"))
                        .orElseThrow()
                        .mentions("agent/guard"))
                .isTrue();
        assertThat(OURS.addTo(installed, receipt)).isEqualTo(installed);
        assertThat(OURS.removeFrom(installed, receipt)).isEqualTo(saved);
    }

    @Property(seed = "6", tries = 300)
    void doesSoInAnyLayout(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> gaps = List.of("", "", " ", "\n", "\r\n\t", "\n\n  ", " // c, }\n", "/* ] */");
        String shape = List.of(
                        "{ 'a' : [ 1 , 2 ] }",
                        "{ 'hooks' : { 'Stop' : [ { } ] } , 'mcpServers' : { 'b' : null , } , }",
                        "{ 'hooks' : { 'Stop' : [ ] } , 'mcpServers' : { } }",
                        "{ }")
                .get(random.nextInt(4));
        StringBuilder saved = new StringBuilder();
        for (String token : shape.replace('\'', '"').split(" ", -1)) {
            saved.append(token).append(gaps.get(random.nextInt(gaps.size())));
        }

        new JsonSettingsTest().addsOnceAndGivesBackEveryCharacter(saved.toString());
    }

    @Test
    void followsTheFilesLayoutAndComesAfterTheUsersHooks() {
        String saved = """
                {
                    "mcpServers": {"db": {}},
                    "hooks": {
                        "Stop": [
                            {"hooks": []} // mine
                        ]
                    }
                }
                """;

        assertThat(OURS.addTo(saved, receipt)).isEqualTo("""
                {
                    "mcpServers": {"db": {}, "autoresearch": {"command": ".autoresearch/agent/server"}},
                    "hooks": {
                        "Stop": [
                            {"hooks": []}, // mine
                            {
                                "hooks": [
                                    {
                                        "command": ".autoresearch/agent/guard"
                                    }
                                ]
                            }
                        ]
                    }
                }
                """);
    }

    @Test
    void keepsWhatTheUserAddedSince() {
        String edited = OURS.addTo(null, receipt)
                .replace("\"hooks\": [", "\"hooks\": [{\"command\": \"say done\"},")
                .replaceFirst("\\{", "{\"theme\": \"dark\",");

        assertThat(OURS.removeFrom(edited, receipt))
                .isEqualToIgnoringWhitespace(
                        "{\"theme\": \"dark\", \"hooks\": {\"Stop\": [{\"hooks\": [{\"command\": \"say done\"}]}]}}");
    }

    @Test
    void deletesAFileThatItMade() {
        assertThat(OURS.removeFrom(OURS.addTo(null, receipt), receipt)).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"a": 1 "b": 2}                         | line 1 needs a comma
            {"a": "C:\\Users"}                      | two backslashes
            {"a": "open                             | a closing quote
            {} {}                                   | the end of the file
            []                                      | an object at its top
            {"hooks": []}                           | an object at hooks
            {"hooks": {"Stop": {}}}                 | a list at hooks.Stop
            {"hooks": {}, "hooks": {}}              | "hooks" twice
            {"mcpServers": {"autoresearch": {}}}    | another server
            """)
    void refusesWhatItCannotMergeSafely(String saved, String why) {
        assertThatThrownBy(() -> OURS.addTo(saved, receipt))
                .isInstanceOf(Unmergeable.class)
                .hasMessageContaining(why);
    }
}
