package dev.autoresearch.policy.change;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    private static final String TEXT = "int größe = 1;\n";
    private static final char MARK = 0xFEFF;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16BE", "UTF-16LE"})
    void textIsTheSameWithOrWithoutAByteOrderMark(Charset charset) {
        assertThat(Text.of(TEXT.getBytes(charset))).hasValue(TEXT);
        assertThat(Text.of((MARK + TEXT).getBytes(charset))).hasValue(TEXT);
    }

    @Test
    void anEditToBytesThatAreNotUtf8IsStillAnEdit() {
        assertThat(Text.ofSource(new byte[] {'a', (byte) 0xE4}))
                .isNotEqualTo(Text.ofSource(new byte[] {'a', (byte) 0xF6}));
    }

    @Test
    void aReplacementCharacterThatIsReallyThereLeavesAFileUtf8() {
        String text = TEXT + (char) 0xFFFD;

        assertThat(Text.ofSource(text.getBytes(UTF_8))).isEqualTo(text);
    }

    @Test
    void aBinaryDoesNotPassForUtf16ByHoldingSome() {
        assertThat(Text.of(("text" + "\u0101".repeat(8)).getBytes(UTF_16LE))).isEmpty();
    }
}
