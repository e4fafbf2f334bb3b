package dev.autoresearch.install;

import dev.autoresearch.guard.Locations;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changes to files, all worked out before the first is made. */
final class Changes {
    private static final int MAX_MEGABYTES = 64;
    private static final String EMPTY_FOLDERS = "empty folders";

    private final Places places;
    private final Receipt receipt;
    private final Map<Path, Change> byFile = new LinkedHashMap<>();
    private final List<String> problems = new ArrayList<>();

    /**
     * A null text stands for no file.
     *
     * @param file with links followed, so that a link stays one
     * @param isUsers whether it is a file of ours that someone has since edited, or one of theirs by that name
     */
    record Change(
            Path file, @Nullable String before, @Nullable String after, boolean isUsers) {
        boolean differs() {
            return !Objects.equals(before, after);
        }
    }

    Changes(Places places, Receipt receipt) {
        this.places = places;
        this.receipt = receipt;
    }

    void add(Piece piece) {
        plan(piece, "add this by hand", text -> piece.addTo(text, pageOf(piece)));
    }

    void remove(Piece piece) {
        if (Files.exists(piece.file())) {
            plan(piece, "remove this by hand", text -> text == null ? null : piece.removeFrom(text, pageOf(piece)));
        }
    }

    List<Change> all() {
        return List.copyOf(byFile.values());
    }

    void requireMergeable() {
        if (!problems.isEmpty()) {
            throw new UserError("Nothing was changed.\n" + String.join("\n", problems));
        }
    }

    void apply() {
        for (Change change : byFile.values()) {
            if (change.after() == null) {
                deleteWithEmptyFolders(change.file());
            } else if (change.differs()) {
                Folders.replace(change.file(), change.after());
            }
        }
    }

    private void plan(Piece piece, String byHand, UnaryOperator<@Nullable String> edit) {
        Path file = Locations.real(piece.file());
        if (byFile.containsKey(file)) {
            return;
        }
        try {
            if (!places.isGlobal() && !file.startsWith(Folders.real(places.base()))) {
                throw new Unmergeable("leads out of the project through a link");
            }
            String before = read(file);
            boolean isUsers = before != null && piece instanceof OwnedFile owned && !owned.isUntouched(before);
            Change change = new Change(file, before, edit.apply(before), isUsers);
            if (change.differs()) {
                prepareToWrite(file);
            }
            byFile.put(file, change);
        } catch (Unmergeable e) {
            problems.add(piece.file() + " " + e.getMessage() + ". Mend that and run the goal again"
                    + (piece instanceof OwnedFile ? "." : ", or " + byHand + ":\n" + piece.snippet()));
        }
    }

    private Receipt.Page pageOf(Piece piece) {
        return receipt.page(piece.file().toString().replace(places.base().toString(), ""));
    }

    private static @Nullable String read(Path file) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return null;
        }
        if (!Files.isRegularFile(file) || file.toFile().length() > MAX_MEGABYTES << 20) {
            throw new Unmergeable("is not a file of at most " + MAX_MEGABYTES + " MB");
        }
        try {
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new Unmergeable("is not saved as UTF-8");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void prepareToWrite(Path file) {
        Path nearest = file;
        while (!Files.exists(nearest, LinkOption.NOFOLLOW_LINKS)) {
            nearest = nearest.resolveSibling("");
        }
        if (!Files.isWritable(nearest) || !(nearest.equals(file) || Files.isDirectory(nearest))) {
            throw new Unmergeable("cannot be written, because of " + nearest);
        }
        if (Files.isDirectory(nearest) && Folders.list(nearest).isEmpty()) {
            receipt.page(EMPTY_FOLDERS).put(nearest.toString(), "");
        }
    }

    private void deleteWithEmptyFolders(Path file) {
        Folders.delete(file);
        Path base = Locations.real(places.base());
        for (Path folder = file.resolveSibling("");
                !folder.equals(base)
                        && !receipt.page(EMPTY_FOLDERS).has(folder.toString())
                        && Folders.list(folder).isEmpty();
                folder = folder.resolveSibling("")) {
            Folders.delete(folder);
        }
    }
}
