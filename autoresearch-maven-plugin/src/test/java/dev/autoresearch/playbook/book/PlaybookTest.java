package dev.autoresearch.playbook.book;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.yaml.Document;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaybookTest {
    private static final String SOUND = """
            description: Review.
            inputs: {rounds: {about: How many., default: 2}}
            steps:
              - ask: notes
                role: review
                prompt: Look at {{handoff}}
                items: {title: what}
              - judge: best
                of: notes
                role: judge
                rounds: "{{rounds}}"
                prompt: Score them
            result: best
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            role: review  | rol: review         | p.yaml:5:10: rol is no key here. Did you mean `role`?
            {{handoff}}   | {{handof}}          | p.yaml:6:13: prompt uses {{handof}}, which is nothing here. Did you mean `handoff`?
            {{handoff}}   | {{voice}}           | p.yaml:6:13: prompt uses {{voice}}
            of: notes     | of: best            | p.yaml:9:9: of names a list that no step before it makes.
            title: what   | name: what          | p.yaml:7:12: items lacks `title`
            title: what   | title: a, score: b  | p.yaml:7:30: score is a field that the plugin fills in
            - ask: notes  | - tell: notes       | p.yaml:4:5: steps has a step of no kind
            Score them    | missing.md          | p.yaml:12:13: prompt names a file that is not beside the playbook
            default: 2    | default: many       | p.yaml:11:13: rounds must be a whole number from 1 to 1000. It comes from -Dautoresearch.rounds.
            result: best  | offLimits: []       | p.yaml:13:12: offLimits is no key here.
            result: best  | result: [           | p.yaml:1
            """)
    void aMistakeIsReportedWithItsPlace(String sound, String mistake, String message) {
        assertThatThrownBy(() -> read(SOUND.replace(sound, mistake)))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aFileSavedOnWindowsReadsTheSame() {
        assertThat(read("\uFEFF" + SOUND.replace("\n", "\r\n"))).isEqualTo(read(SOUND));
    }

    @Test
    void whatIsFilledIntoAPromptStaysText() {
        assertThat(new Template("{{a}} {{ b }}").fill(name -> name.equals("a") ? "{{b}} $1" : "B"))
                .isEqualTo("{{b}} $1 B");
    }

    @Test
    void theIndexAndTheManualListEveryBuiltInPlaybook() {
        List<String> files = Folders.list(Path.of("src/main/resources/dev/autoresearch/playbook/book")).stream()
                .map(file -> file.getFileName().toString())
                .filter(name -> name.endsWith(".yaml"))
                .toList();
        String manual = Folders.read(Path.of("../docs/playbooks.md"));

        assertThat(Library.builtIn().all())
                .allSatisfy(playbook -> assertThat(manual).contains("| `" + playbook.name() + "` |"))
                .map(playbook -> playbook.name() + ".yaml")
                .containsExactlyInAnyOrderElementsOf(files);
        assertThat(read(manual.split("```text\n(?=description:)", 2)[1].split("```", 2)[0])
                        .steps())
                .hasSize(2);
    }

    private static Script read(String yaml) {
        return new Playbook("p", Document.read("p.yaml", yaml.getBytes(UTF_8)), file -> Optional.empty())
                .script(Map.of(), Map.of());
    }
}
