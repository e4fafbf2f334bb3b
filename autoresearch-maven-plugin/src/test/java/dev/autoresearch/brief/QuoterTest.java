package dev.autoresearch.brief;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Text;
import java.util.List;
import org.junit.jupiter.api.Test;

class QuoterTest {
    private static final String OWN = "src/main/java/Work.java:[3,9] cannot find symbol";
    private static final String SYMBOL = "symbol:   method largeInput()";

    private final Quoter quoter = new Quoter(Text::cut, List.of("src/test/java/Hidden.java"));

    @Test
    void whereTheHoldoutDoesNotCompileOnlyLinesThatNameAnotherFileAreShown() {
        List<String> errors = List.of("src/test/java/Hidden.java:[7,1] cannot find symbol", OWN, SYMBOL);

        assertThat(quoter.attributable(errors).stream().map(quoter::quote))
                .containsExactly(quoter.quote("Hidden"), "> " + OWN + "\n");
    }

    @Test
    void otherwiseEveryLineIs() {
        assertThat(quoter.attributable(List.of(OWN, SYMBOL))).containsExactly(OWN, SYMBOL);
    }
}
