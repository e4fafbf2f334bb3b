package dev.autoresearch.propose;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgentProposerTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "I looked around.~Hoist the pattern~~ | Hoist the pattern | ''",
                "NOTE: one~**Hoist the pattern**~* **NOTE**: two | Hoist the pattern | one two",
                "```~Hoist `a` and `b`~``` | Hoist `a` and `b` | ''",
                "Note the hot loop | Note the hot loop | ''",
                "NOTE: only this | Change proposed in run 3 | only this"
            })
    void theHypothesisIsTheLastLineThatIsNoNote(String answer, String hypothesis, String notes) {
        assertThat(AgentProposer.read(answer.replace("~", "\r\n"), 3)).isEqualTo(new Proposal.Made(hypothesis, notes));
    }
}
