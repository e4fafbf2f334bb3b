package dev.autoresearch.install;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A file that is ours until someone edits it. Its last line holds a checksum, so that this shows on any machine. */
record OwnedFile(Path file, String snippet) implements Piece {
    private static final String SEAL = "autoresearch:install updates this file until you edit it: ";

    @Override
    public String addTo(@Nullable String text, Receipt.Page receipt) {
        boolean stays = text != null && (!isUntouched(text) || unix(text).equals(withSeal(snippet)));
        return text != null && stays ? text : withSeal(snippet);
    }

    @Override
    public @Nullable String removeFrom(String text, Receipt.Page receipt) {
        return isUntouched(text) ? null : text;
    }

    boolean isUntouched(String text) {
        String lines = unix(text);
        return lines.equals(withSeal(lines.substring(0, lines.lastIndexOf('\n', lines.length() - 2) + 1)));
    }

    private String withSeal(String body) {
        CRC32 checksum = new CRC32();
        checksum.update(unix(body).getBytes(StandardCharsets.UTF_8));
        String seal = SEAL + Long.toHexString(checksum.getValue());
        return unix(body) + (file.toString().endsWith(".md") ? "<!-- " + seal + " -->\n" : "// " + seal + "\n");
    }

    /** Git may check the file out with other line ends. */
    private static String unix(String text) {
        return text.replace("\r\n", "\n");
    }
}
