package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.playbook.book.Shape;
import dev.autoresearch.playbook.book.Shape.Field;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
    private static final AnswerForm FORM = new AnswerForm(
            new Shape(List.of(Field.text("title", ""), Field.choice("size", List.of("big"))), true, 0, 2), false);

    @Property(seed = "8", tries = 300)
    void anAnswerIsFoundInAnyTalkAndACutOneIsNeverTaken(
            @ForAll String before,
            @ForAll String title,
            @ForAll String after,
            @ForAll @IntRange(min = 1, max = 40) int cut) {
        String json = new Gson().toJson(Map.of("items", List.of(Map.of("title", "<" + title + ">", "size", "BIG"))));

        assertThat(FORM.read(before + json + after).accepted())
                .containsExactly(Note.titled("<" + title + ">").with("size", "big"));
        assertThat(FORM.read(before + json.substring(0, json.length() - Math.min(cut, json.length())))
                        .succeeded())
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"items": {}}                                  | "items" was not a list
            {"items": [1]}                                 | "title" of item 1 was missing
            {"items": [{"title": null}]}                   | "title" of item 1 was not text
            {"items": [{"title": " ", "size": "big"}]}     | "title" of item 1 was empty
            {"items": [{"title": "a", "size": "huge"}]}    | "size" of item 1 must be one of: big
            {"items": [{}, {}, {}]}                        | it had 3 items, and must have from 0 to 2
            Not {"items": []} but {"items": [{"title": "a   | it held no whole JSON object with the field "items"
            {"none": "nothing here"}                       | it held no whole JSON object with the field "items"
            """)
    void aMalformedAnswerIsToldWhy(String reply, String fault) {
        assertThat(FORM.read(reply).fault()).isEqualTo(fault);
    }

    @Property(seed = "8", tries = 100)
    void noEntryLeadsForTwoJudgesWhileThereAreEnough(@ForAll @IntRange(min = 3, max = 60) int size, @ForAll int seed) {
        assertThat(IntStream.range(0, 3).mapToObj(judge -> Judging.order(size, seed, judge)))
                .allSatisfy(order -> assertThat(order).hasSize(size).doesNotHaveDuplicates())
                .map(order -> order.get(0))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.opentest4j.AssertionFailedError | false
            java.lang.AssertionError: expected  | false
            Exception                           | false
            but was: <7>                        | true
            NullPointerException                | true
            """)
    void aStatedFailureMustSayMoreThanAnyFailureDoes(String failure, boolean telling) {
        assertThat(TestEvidence.isTelling(failure)).isEqualTo(telling);
    }

    @Test
    void aCitationMustStandWhereItSaysWithinThreeLines(@TempDir Path home) {
        ScratchRepository scratch = ScratchRepository.create(home)
                .write("src/Unseen.java", "class Unseen {}")
                .write("src/A.java", "class A {\r\n  int  size = 1;\r\n}\r\n\r\n\r\n\r\n// end\r\n");

        withTree(scratch, repository -> {
            Harvest checked = citations(repository)
                    .check(List.of(
                            citing("./src/A.java", 4, "int size = 1;\n}"),
                            citing("src/A.java", 6, "int size"),
                            citing("src/A.java", 3, "}"),
                            citing("src/A.java", 999, "size"),
                            citing("src", 1, "class A"),
                            citing("src/Unseen.java", 1, "class"),
                            citing("../src/A.java", 1, "class A")));

            assertThat(checked.accepted()).containsExactly(citing("src/A.java", 2, "int  size = 1;"));
            assertThat(checked.rejected()).hasSize(6);
        });
    }

    @Test
    void aCitationOfASecretCountsWithoutRepeatingIt(@TempDir Path home) {
        String line = Base64.getEncoder()
                .encodeToString(CostProject.token().repeat(2).substring(0, 48).getBytes(UTF_8));
        ScratchRepository scratch = ScratchRepository.create(home)
                .write(
                        "tls.txt",
                        ("-----BEGIN %1$s KEY-----\n" + (line + "\n").repeat(4) + "-----END %1$s KEY-----\n")
                                .formatted("PRIVATE"));

        withTree(
                scratch,
                repository -> assertThat(citations(repository)
                                .check(List.of(citing("tls.txt", 3, line.substring(0, 8))))
                                .accepted())
                        .containsExactly(citing("tls.txt", 3, "(withheld: it holds a secret)")));
    }

    @Test
    void linksAreFollowedToFilesFoldersAndHeadings(@TempDir Path home) {
        ScratchRepository scratch = ScratchRepository.create(home)
                .write(
                        "docs/a b.md",
                        "# The `run` goal\n## Twice\n## Twice\nUnder\n---\n[up](../README.md) [no](README.md)\n")
                .write("README.md", """
                        [a](docs/a%20b.md#the-run-goal) [b](<docs/a b.md#twice-1>) [c](/docs/ "Docs") [d](docs/a%20b.md#under)
                        [web](https://example.com/x) [mail](mailto:a@example.com) [host](../../issues) `[code](gone.md)`
                        ```
                        [fenced](gone.md)
                        ```
                        ![picture](gone.png) [heading](#gone)
                        [reference]: gone.md
                        """);

        withTree(
                scratch,
                repository -> assertThat(new Links(repository.tree("HEAD")).problems())
                        .containsExactly(
                                "README.md:6: the link to gone.png leads nowhere",
                                "README.md:6: the link to #gone leads nowhere",
                                "README.md:7: the link to gone.md leads nowhere",
                                "docs/a b.md:6: the link to README.md leads nowhere"));
    }

    @Test
    void anAgentsTextMakesNoMarkupInAReport() {
        assertThat(Reports.escaped("![x](http://e) <b> `c` MAX_SIZE\n  # Done\n---"))
                .isEqualTo("!\\[x\\](http://e) \\<b> \\`c\\` MAX_SIZE\n  \\# Done\n\\---");
    }

    private static Citations citations(Repository repository) {
        return new Citations(
                repository.tree("HEAD"), List.of("src/Unseen.java"), new SecretScanner(SecretSettings.NONE));
    }

    private static Note citing(String path, int line, String quote) {
        return Note.titled("t").with("path", path).with("line", "" + line).with("quote", quote);
    }

    private static void withTree(ScratchRepository scratch, Consumer<Repository> check) {
        scratch.commit("Files");
        try (ProcessRunner runner = new ProcessRunner();
                Repository repository = Repository.open(runner, scratch.root())) {
            check.accept(repository);
        }
    }
}
