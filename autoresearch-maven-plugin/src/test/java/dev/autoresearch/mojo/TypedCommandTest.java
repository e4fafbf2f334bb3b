package dev.autoresearch.mojo;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypedCommandTest {
    @Test
    void everyGoalOfACommandIsSpeltAsTheUserTypedOurs() {
        assertThat(new TypedCommand("./mvnw '-P$ci'", "a:b:1")
                        .spellOut("Do mvn autoresearch:resume autoresearch:run -Dx, not mvn test."))
                .isEqualTo("Do ./mvnw '-P$ci' a:b:1:resume a:b:1:run -Dx, not mvn test.");
    }
}
