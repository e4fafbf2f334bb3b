package dev.autoresearch.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Observation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    private static final String BASE = "a".repeat(40);
    private static final String KEPT = "b".repeat(40);

    private Path file;

    @BeforeEach
    void writeASession(@TempDir Path folder) {
        file = folder.resolve("log.jsonl");
        Journal journal = new Journal(file, Clock.systemUTC());
        journal.append(new Event.Start("Größe senken", BASE, "policy", "17", 50, 120, null, null));
        journal.append(new Event.Config(1, "Größe senken", "size", "kb", "lower", BASE, "command sh measure.sh"));
        journal.append(run(0, "Baseline", BASE));
        journal.append(new Event.Step(1, "propose"));
        journal.append(run(1, "Shrink it", KEPT));
        journal.append(run(2, "Übertreib es", null));
    }

    @Test
    void replayGivesTheSessionsState() {
        History history = JournalReader.read(file);

        assertThat(history.tips()).containsExactly(BASE, KEPT);
        assertThat(history.runs()).containsExactly(run(1, "Shrink it", KEPT), run(2, "Übertreib es", null));
        assertThat(history.spending().discardsInARow()).isEqualTo(1);
        assertThat(history.owesTotal()).isTrue();
        assertThat(JournalReader.goalOf(file)).contains("Größe senken");
    }

    @Test
    void piAutoresearchSeesRunsInRunLinesAlone() throws IOException {
        List<JsonObject> lines = Files.readAllLines(file).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();

        assertThat(lines).allMatch(line -> line.has("run") != line.has("type"));
        assertThat(lines.get(1).keySet()).contains("name", "metricName", "metricUnit", "bestDirection");
        assertThat(lines.get(4).keySet())
                .contains("commit", "metric", "metrics", "status", "description", "timestamp", "segment", "asi");
        assertThat(lines.get(4).get("pairs").toString()).isEqualTo("[[10.0,9.0]]");
    }

    @Test
    void aLastLineCutAtAnyByteIsDroppedOrCompleted() throws IOException {
        byte[] whole = Files.readAllBytes(file);
        int lastLine = Files.readAllLines(file).get(5).getBytes(UTF_8).length + 1;
        for (int cut = 1; cut <= lastLine; cut++) {
            Files.write(file, Arrays.copyOf(whole, whole.length - cut));

            new Journal(file, Clock.systemUTC()).append(new Event.Stop("paused", "", ""));

            History history = JournalReader.read(file);
            assertThat(history.runs()).hasSize(cut == 1 ? 2 : 1);
            assertThat(history.lastEvent()).containsInstanceOf(Event.Stop.class);
        }
    }

    @Test
    void damageElsewhereIsNamedByItsLine() throws IOException {
        assertDamaged(text -> text.replace("\"step\":", "\"step\""), "Line 4", "not a JSON object");
        assertDamaged(text -> text.replace("\"run\":1,", "\"run\":7,"), "Line 5", "run 1 should come here");
        assertDamaged(text -> text.replace("\"run\":1,", "\"run\":\"one\","), "Line 5", "wrong type");
        assertDamaged(text -> text.replace("\"status\":\"discard\",", ""), "Line 6", "\"status\" is missing");
        assertDamaged(text -> text.replace("\"discard\"", "\"keep\""), "Line 6", "disagrees");
        assertDamaged(text -> text.replace("\"config\"", "\"other\""), "Line 3", "no config line");
        assertDamaged(text -> text + "null\n", "Line 7", "not a JSON object");
    }

    @Test
    void readsWhatAnEditorOnWindowsSavedAndSkipsLinesOfOtherTools() throws IOException {
        List<Event.Run> runs = JournalReader.read(file).runs();

        Files.writeString(
                file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n") + "\r\n{\"type\":\"remark\"}\r\n");

        assertThat(JournalReader.read(file).runs()).isEqualTo(runs);
    }

    @Test
    void refusesANewerFormat() throws IOException {
        Files.writeString(file, Files.readString(file).replace("\"format\":1", "\"format\":2"));

        assertThatThrownBy(() -> JournalReader.read(file))
                .isExactlyInstanceOf(UserError.class)
                .hasMessageContaining("Upgrade");
    }

    @Property(seed = "1", tries = 200)
    void anyTextStaysOnOneLineAndComesBack(@ForAll String text) {
        Entry entry = new Entry(run(3, text, null), 1, 2);

        String line = JournalFormat.write(entry);

        assertThat(line.lines()).hasSize(1);
        assertThat(JournalFormat.read(line)).contains(entry);
    }

    private void assertDamaged(UnaryOperator<String> damage, String... message) throws IOException {
        Path damaged = Files.writeString(file.resolveSibling("damaged"), damage.apply(Files.readString(file)));

        assertThatThrownBy(() -> JournalReader.read(damaged))
                .isInstanceOf(DamagedJournal.class)
                .hasMessageContainingAll(message);
    }

    private static Event.Run run(int number, String description, String kept) {
        return new Event.Run(
                number,
                "abcdef0",
                9,
                Map.of("allocated_bytes", 16.0),
                kept == null ? "discard" : "keep",
                description,
                0,
                Map.of(),
                kept == null ? "no-gain" : "gain",
                "a reason",
                List.of(new Observation(10, 9)),
                Map.of("measure", 1.5),
                new Estimate(0.1, 0.05, 0.15),
                kept,
                null,
                null,
                null);
    }
}
