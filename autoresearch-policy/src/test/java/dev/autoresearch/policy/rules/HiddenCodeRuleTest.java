package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.SOURCE;
import static dev.autoresearch.policy.rules.Scenario.adding;
import static dev.autoresearch.policy.rules.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenCodeRuleTest {
    /** A percent sign stands for a backslash, which keeps the escapes from this file's own compiler. */
    private static String source(String code) {
        return "class A {\nvoid m() {\n" + code.replace('%', '\\') + "\n} }";
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// %u000a f();",
                "// %uuu000D f();",
                "/* %u002a/ f(); /* */",
                "s = \"%u0022 + f() + %u0022\";",
                "%u0066();",
                "f()%u003b",
                "%u002f/ f();",
                "s = \"%u005c\"; f(); //\";",
                "// a\r f();",
                "// \0",
                "ret\u200Burn;",
                "/* \u202E */",
                "s = \"\u2066\";",
                "/* \u202A */",
                "/* \u2069 */",
                "// \u001B[2K"
            })
    void findsADisguise(String code) {
        assertThat(adding(SOURCE, source(code)).findings())
                .extracting(Finding::rule, Finding::line)
                .containsExactly(tuple(RuleId.HIDDEN_CODE, 3));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c = '%u0000';",
                "s = \"%u00e9%u202e%u0041\";",
                "s = \"%%u000a\";",
                "// %%u000a f();",
                "/* %u0041 %u000a */",
                "int caf%u00e9;",
                "// C:%%x%users",
                "f();\r\ng();",
                "s = \"%u005c%u005c\";",
                "c = '%u0022';",
                "s = \"\u05D0\u200F\";"
            })
    void ordinaryEscapesAreFine(String code) {
        assertThat(adding(SOURCE, source(code)).rules()).isEmpty();
    }

    @Test
    void onlyWhatTheChangeAddsIsReported() {
        String old = source("// %u000a f();");

        assertThat(given(SOURCE, old).write(SOURCE, "// A.\n" + old).rules()).isEmpty();
        assertThat(given(SOURCE, old).write(SOURCE, old.replace("f();", "g();")).rules())
                .containsExactly("hidden-code");
    }

    @Test
    void bidirectionalControlsAreForTranslationsOnly() {
        assertThat(adding("src/main/resources/messages_he.properties", "a=\u202B\u05D0\u202C\n")
                        .rules())
                .isEmpty();
        assertThat(adding("src/main/resources/notes.txt", "a \u202E\n").rules()).containsExactly("hidden-code");
        assertThat(adding("src/main/resources/run.sh", "# \u05D0 \u202E\n").rules())
                .containsExactly("hidden-code");
    }
}
