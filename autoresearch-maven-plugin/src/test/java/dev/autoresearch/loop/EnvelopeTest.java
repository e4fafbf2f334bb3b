package dev.autoresearch.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EnvelopeTest {
    @Property(seed = "3", tries = 100)
    void aValueSurvivesBannersAndPrefixes(@ForAll List<String> value) {
        Envelope envelope = new Envelope(1 << 20);

        assertThat(envelope.take("Welcome to the cluster")).isFalse();
        Envelope.seal(value).lines().forEach(line -> envelope.take("0: [INFO] [stdout] " + line + "\u001b[0m\r"));

        assertThat(envelope.open(String[].class)).containsExactlyElementsOf(value);
    }

    @Test
    void anyLostLineIsNoticed() {
        List<String> lines =
                Envelope.seal(new Random(1).longs(500).toArray()).lines().toList();
        assertThat(lines).hasSizeGreaterThan(3);

        for (String lost : lines) {
            Envelope envelope = new Envelope(1 << 20);
            lines.stream().filter(line -> !line.equals(lost)).forEach(envelope::take);
            assertThatThrownBy(() -> envelope.open(long[].class)).hasMessageContaining("damaged or cut short");
        }
    }

    @Test
    void aValueThatUnpacksPastTheLimitIsRefused() {
        Envelope envelope = new Envelope(1 << 20);
        Envelope.seal("a".repeat(2 << 20)).lines().forEach(envelope::take);

        assertThatThrownBy(() -> envelope.open(String.class)).hasMessage("more than 1 MB arrived");
    }
}
