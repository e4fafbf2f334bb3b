package dev.autoresearch.playbook.book;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.Ids;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PipelineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Make the build faster                     | benchmark | optimise
            Make the build faster                     | none      | plan-optimisation
            Fix the slow parser                       | benchmark | optimise
            Speed-up: the lexer                       | benchmark | optimise
            Raise test coverage                       | none      | plan-optimisation
            The prefix and suffix of names            | red       | explore
            Add a prefix option                       | red       | build-feature
            Fix the build                             | red       | mend-build
            FIX: totals are off by one                | none      | fix-bug
            The parser crashes on an empty document   | none      | fix-bug
            Fix the compiler warnings                 | none      | clear-warnings
            Fix the XXE vulnerability                 | red       | harden
            Introduce dependency injection            | none      | build-feature
            Build a CSV exporter                      | none      | build-feature
            The address book's relationships          | none      | explore
            Document the public API                   | none      | document
            Add Javadoc                               | none      | document
            Should we make it faster or smaller?      | benchmark | decide
            What to build next?                       | none      | what-to-build
            Ship it                                   | none      | ship
            Fix the release script                    | none      | fix-bug
            Größere Dateien                           | none      | explore
            """)
    void wholeWordsAndFactsPickThePipeline(String goal, String fact, String expected) {
        assertThat(Pipeline.forGoal(goal, asked -> Ids.of(asked).equals(fact)).name())
                .isEqualTo(expected);
    }

    @Test
    void everyPipelineIsTestedByPlaybooksThatItRuns() {
        var names = Library.builtIn().all().stream().map(Playbook::name).toList();

        assertThat(Pipeline.all()).allSatisfy(pipeline -> {
            assertThat(pipeline.playbooks()).isSubsetOf(names);
            assertThat(pipeline.success()).isNotEmpty().isSubsetOf(pipeline.playbooks());
        });
    }
}
