package dev.autoresearch.install;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What is installed in one file. A null text stands for a file that does not exist. */
interface Piece {
    Path file();

    /** Changes nothing if the piece is there already. */
    String addTo(@Nullable String text, Receipt.Page receipt);

    @Nullable
    String removeFrom(String text, Receipt.Page receipt);

    /** What to add by hand where the file is {@link Unmergeable}. */
    String snippet();
}
