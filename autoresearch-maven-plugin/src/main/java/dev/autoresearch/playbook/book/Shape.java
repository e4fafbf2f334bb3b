package dev.autoresearch.playbook.book;

import java.util.List;

/**
 * What an answer must hold.
 *
 * @param isList whether it is a list of from {@code fewest} to {@code most} items, and not just one
 */
public record Shape(List<Field> fields, boolean isList, int fewest, int most) {
    /** Text, but for one of the {@code choices} where there are any, or a whole number in a {@code numeric} field. */
    public record Field(String name, String about, List<String> choices, boolean numeric) {
        public static Field text(String name, String about) {
            return new Field(name, about, List.of(), false);
        }

        public static Field number(String name, String about) {
            return new Field(name, about, List.of(), true);
        }

        public static Field choice(String name, List<String> choices) {
            return new Field(name, "one of: " + String.join(", ", choices), choices, false);
        }
    }
}
