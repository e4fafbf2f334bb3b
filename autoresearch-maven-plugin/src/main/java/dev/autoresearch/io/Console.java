package dev.autoresearch.io;

/** Where a goal tells the user what it is doing. */
public interface Console {
    void info(String text);

    void warn(String text);

    /** Draws the attention of someone who has left the terminal, if there is one. */
    default void alert(String line) {}
}
