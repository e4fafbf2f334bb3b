package dev.autoresearch.propose.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternNamesTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " -> ", textBlock = """
            return s.matches("\\\\s+");                          -> WHITESPACE
            return s.matches("^\\\\+");                          -> LEADING_PLUS
            return s.matches("\\\\|\\\\|");                      -> DOUBLE_PIPE
            return s.matches("[-_]");                            -> DASH_OR_UNDERSCORE
            return s.matches("page_size=");                      -> PAGE_SIZE_EQUALS
            String zipRegex = "a+"; return s.matches(zipRegex);  -> ZIP
            boolean isHex = s.matches("[a-f]+"); return isHex;   -> HEX
            return s.matches("[^a-z]");                          -> NOT_A_TO_Z
            return s.matches("mb$");                             -> TRAILING_MB
            return s.matches(EMAIL);                             -> EMAIL_PATTERN
            return s.matches("(a|b)+");                          -> VALID_NAME
            """)
    void namesAPatternForWhatItMatchesOrWhatItIsFor(String body, String name) {
        String sample =
                "class Sample { static final String EMAIL = \".+@.+\"; boolean isValidName(String s) {" + body + "} }";

        assertThat(Samples.rewrite(new PrecompileRegex(), sample)).contains("Patterns." + name + ".matcher(s)");
    }
}
