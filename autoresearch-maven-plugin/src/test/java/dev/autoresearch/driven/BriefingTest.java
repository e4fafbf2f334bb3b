package dev.autoresearch.driven;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BriefingTest {
    private final Briefing briefing = new Briefing();

    @Test
    void onlyWhatHasChangedIsToldAgain() {
        briefing.inFull("# Goal\nnow 10\n\n# Rules\nNo secrets\n");
        assertThat(briefing.news("# Goal\nnow 9\n\n# Rules\nNo secrets\n\n# What was tried\n> Run 1\n"))
                .isEqualTo("# Goal\nnow 9");
        assertThat(briefing.news("# Goal\nnow 9\n\n# Rules\nNo secrets\n")).isEmpty();
    }

    @Test
    void steeringThatTheUserTookBackIsCalledOff() {
        briefing.inFull("# Goal\nnow 10\n# From the user\nTry the loops\n");
        assertThat(briefing.news("# Goal\nnow 10\n")).isEqualTo("# From the user\nThis no longer applies.");
    }
}
