package dev.autoresearch.install;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gemini CLI reads no file that git ignores, and a session's worktree is among those. This excepts it. */
record GeminiIgnore(Path file) implements Piece {
    private static final String LINES = """
            # Lets Gemini CLI read the worktree of an autoresearch session.
            !/.autoresearch/
            !/.autoresearch/sessions/
            !/.autoresearch/sessions/*/
            !/.autoresearch/sessions/*/work/
            !/.autoresearch/sessions/*/work/trees/
            !/.autoresearch/sessions/*/work/trees/agent/
            !/.autoresearch/sessions/*/work/trees/agent/**
            /.autoresearch/sessions/*/work/trees/agent/.git""";
    private static final Pattern OURS = Pattern.compile(Pattern.quote(LINES).replace("\n", "\\E\\R\\Q"));

    @Override
    public String addTo(@Nullable String text, Receipt.Page receipt) {
        return text != null && OURS.matcher(text).find() ? text : Paragraphs.append(text, LINES, receipt);
    }

    @Override
    public @Nullable String removeFrom(String text, Receipt.Page receipt) {
        return Paragraphs.remove(text, OURS, receipt);
    }

    @Override
    public String snippet() {
        return LINES;
    }
}
