package dev.autoresearch.foreign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.autoresearch.io.Folders;
import dev.autoresearch.journal.Entry;
import dev.autoresearch.journal.Event;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForeignLogTest {
    @TempDir
    Path folder;

    @Test
    void readsPisLogWithItsSegmentsAndClaimsNoWinThatItDoesNot() {
        ForeignLog log = log(".auto/log.jsonl", """
                {"type":"config","name":"Parse faster","metricName":"total_µs","metricUnit":"µs","bestDirection":"higher"}
                {"run":1,"commit":"abc1234","metric":100,"metrics":{"heap_mb":3},"status":"keep","description":"start","timestamp":1700000000000}
                {"type":"hook","stage":"before","exit_code":0}
                {"run":2,"commit":"--output=x","metric":0,"status":"crash","description":"oops","asi":{"rollback_reason":"NPE"},"timestamp":1700000060000}
                {"run":3,"metric":"fast","status":"policy_violation","title":"dsh's title"}
                {"run":4,"metric":
                {"type":"config","metricName":"size"}
                {"run":5,"metric":7,"status":"discard","description":"again"}
                """);

        assertThat(runs(log))
                .extracting(
                        Event.Run::run,
                        Event.Run::segment,
                        Event.Run::status,
                        Event.Run::outcome,
                        Event.Run::metric,
                        Event.Run::commit,
                        Event.Run::description)
                .containsExactly(
                        tuple(1, 0, "keep", "baseline", 100.0, "abc1234", "start"),
                        tuple(2, 0, "crash", "crash", Double.NaN, "", "oops"),
                        tuple(3, 0, "discard", "policy-violation", Double.NaN, "", "dsh's title"),
                        tuple(5, 1, "discard", "baseline", 7.0, "", "again"));
        assertThat(runs(log).get(0).metrics()).containsEntry("heap_mb", 3.0);
        assertThat(runs(log).get(1).reason()).isEqualTo("rollback_reason: NPE");
        assertThat(events(log, Event.Notice.class)).singleElement().asString().contains("left out: 6.");
        assertThat(events(log, Event.Config.class))
                .extracting(Event.Config::bestDirection)
                .containsExactly("higher", "lower");
        assertThat(log.heading()).isEqualTo(new ForeignLog.Heading("Parse faster", "size", "µs", ""));
    }

    @Test
    void tellsTheOtherSchemaThatUsesPisOldFileName() {
        ForeignLog log = log("autoresearch.jsonl", """
                {"type":"config","schema_version":1,"name":"Build","metric":"seconds","direction":"lower"}
                {"type":"result","run":1,"metric":"seconds","median":12.5,"timestamp":"2026-01-01T10:00:00Z"}
                {"type":"decision","run":1,"action":"baseline","reason":"first"}
                {"type":"result","run":2,"metric":"seconds","value":13}
                {"type":"decision","run":2,"action":"discard","reason":"slower"}
                """);

        assertThat(runs(log))
                .extracting(Event.Run::outcome, Event.Run::metric)
                .containsExactly(tuple("baseline", 12.5), tuple("discard", 13.0));
    }

    @Test
    void readsUditsTableByItsHeaderAsASpreadsheetSavedIt() {
        ForeignLog log = log("autoresearch/loop-260101-0900/loop-results.tsv", "\uFEFF" + """
                # metric_direction: higher_is_better\t\t
                iteration\ttimestamp\tcommit\tmetric\tdelta\tguard\tguard-metric\tstatus\tdescription
                0\t2026-01-01 09:00\tabc1234\t85,2\t0.0\tpass\t-\tbaseline\tinitial state
                1\t2026-01-01T09:10:00+00:00\tabc1235\t87.1%\t+1.9\tpass\t48\tkeep (reworked)\t"add ""edge"", cases"
                2\t-\t-\t0\t-87.1\tfail\t-\tdiscard\tall\tgone
                3\t-\t-\t-\t-\t-\t-\tmetric-error\tno number
                """.replace("\n", "\r\n"));

        assertThat(runs(log))
                .extracting(Event.Run::status, Event.Run::metric, Event.Run::description)
                .containsExactly(
                        tuple("keep", 85.2, "initial state"),
                        tuple("keep", 87.1, "add \"edge\", cases"),
                        tuple("discard", 0.0, "all gone"),
                        tuple("crash", Double.NaN, "no number"));
        assertThat(log.entries(text -> text)).last().extracting(Entry::elapsed).isEqualTo(600.0);
        assertThat(events(log, Event.Config.class).get(0).bestDirection()).isEqualTo("higher");
    }

    @Test
    void readsKarpathysTableAndTakesTheDirectionFromWhatItKept() {
        String table = """
                commit\t%s\tmemory_gb\tstatus\tdescription
                a1b2c3d\t0.99\t44.0\tkeep\tbaseline
                b2c3d4e\t%s\t44.2\tkeep\tmore
                c3d4e5f\t0.000000\t0.0\tcrash\ttoo wide
                """;

        ForeignLog log = log("results.tsv", table.formatted("val_bpb", 0.98));
        assertThat(runs(log)).extracting(Event.Run::metric).containsExactly(0.99, 0.98, Double.NaN);
        assertThat(events(log, Event.Config.class))
                .extracting(Event.Config::metricName, Event.Config::bestDirection)
                .containsExactly(tuple("val_bpb", "lower"));

        log("results.tsv", table.formatted("accuracy", 0.995));
        assertThat(events(log, Event.Config.class).get(0).bestDirection()).isEqualTo("higher");
    }

    @Test
    void findsLogsJustBelowTheRootAndNoOtherTables() {
        String header = "commit\tmetric\tstatus\tdescription\n";
        List<ForeignLog> logs = List.of(
                log(".auto/log.jsonl", ""),
                log("core/autoresearch.jsonl", ""),
                log("autoresearch/loop-1/autoresearch-results.tsv", header));
        log("survey-results.tsv", "name\tage\n");
        log("target/autoresearch/autoresearch-results.tsv", header);

        assertThat(ForeignLog.findIn(folder)).containsExactlyInAnyOrderElementsOf(logs);
    }

    @Property(seed = "1", tries = 300)
    void anyMixOfLinesStartsWithAConfigAndABaseline(@ForAll("lines") List<String> lines, @ForAll boolean table) {
        Transcript transcript = new Transcript(text -> text);
        if (table) {
            ResultsTable.read(lines, transcript);
        } else {
            new JsonLog(transcript).read(lines);
        }

        List<Event> events = transcript.entries().stream().map(Entry::event).toList();
        events.stream().filter(Event.Run.class::isInstance).findFirst().ifPresent(first -> {
            assertThat(((Event.Run) first).outcome()).isEqualTo("baseline");
            assertThat(events.get(0)).isInstanceOf(Event.Config.class);
        });
    }

    @Provide
    Arbitrary<List<String>> lines() {
        return Arbitraries.oneOf(
                        Arbitraries.strings().ofMaxLength(20),
                        Arbitraries.of(
                                "{\"type\":\"config\",\"name\":[]}",
                                "{\"type\":\"config\",\"schema_version\":1}",
                                "{\"run\":1e999,\"metric\":1}",
                                "{\"run\":1,\"metric\":1e999,\"metrics\":{\"a\":null},\"asi\":[],\"timestamp\":{}}",
                                "{\"run\":1,\"type\":\"decision\"}",
                                "null",
                                "status\tcommit\tdescription",
                                "keep",
                                "\t\t\t\t\t"))
                .list()
                .ofMaxSize(8);
    }

    private ForeignLog log(String path, String text) {
        Folders.write(folder.resolve(path), text);
        return new ForeignLog(folder.resolve(path));
    }

    private static List<Event.Run> runs(ForeignLog log) {
        return events(log, Event.Run.class);
    }

    private static <E> List<E> events(ForeignLog log, Class<E> type) {
        return log.entries(text -> text).stream()
                .map(Entry::event)
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }
}
