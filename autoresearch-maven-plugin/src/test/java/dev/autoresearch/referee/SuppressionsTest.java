package dev.autoresearch.referee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SuppressionsTest {
    private static final String BEFORE = """
            class Box<T> { @SuppressWarnings({"unchecked", "cast"}) List items() {} void fill() {} }""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Box<T> { @SuppressWarnings(\"all\") List items() {} }",
                "class Box<T> { @SuppressWarnings({\"unchecked\", /* ) */ \"removal\"}) List items() {} }",
                "class Box<T> { List items() {} @SuppressWarnings(\"cast\") void fill() {} }",
                "@SuppressWarnings(\"cast\") class Box<T> { List items() {} }",
                "class Box<T> { String s = \"//\"; @SuppressWarnings(EVERYTHING) List items() { unfinished",
                "/** @hidden */ class Box<T> {}"
            })
    void oneThatIsNewWiderOrMovedIsSeen(String after) {
        assertThat(Suppressions.grow(BEFORE, after)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class Box<T> { @SuppressWarnings(value = \"cast\") @Tag(\"a\") List<? extends T> items() {} }",
                "class Box<T> { List items() {} } // No @SuppressWarnings(\"all\") is needed."
            })
    void oneThatIsNarrowedOrDroppedIsNot(String after) {
        assertThat(Suppressions.grow(BEFORE, after)).isFalse();
    }
}
