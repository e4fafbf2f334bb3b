package dev.autoresearch.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.FileVersion.Mode;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.merge.MergeAlgorithm;
import org.eclipse.jgit.merge.MergeChunk;
import org.eclipse.jgit.merge.MergeResult;
import org.jspecify.annotations.Nullable;

/** The part of a {@link TreeMerge} that merges two versions of the file that ends up at {@code path}. */
record FileMerge(String path, GitTree outcome) {
    FileVersion of(@Nullable FileVersion original, FileVersion our, FileVersion their) {
        if (GitTree.same(original, their) || GitTree.same(our, their)) {
            return placed(our);
        }
        if (GitTree.same(original, our)) {
            return placed(their);
        }
        Optional<FileVersion> real = outcome.file(path);
        if (!isText(our) || !isText(their)) {
            return placed(GitTree.same(real.orElse(null), their) ? their : our);
        }
        RawText ancestor = original == null ? RawText.EMPTY_TEXT : new RawText(original.bytes());
        MergeResult<RawText> merge = new MergeAlgorithm()
                .merge(RawTextComparator.DEFAULT, ancestor, new RawText(our.bytes()), new RawText(their.bytes()));
        String resolution =
                real.map(file -> new String(file.bytes(), ISO_8859_1)).orElse("");
        byte[] content = text(merge, resolution).getBytes(ISO_8859_1);
        Mode mode = original != null && original.mode() == our.mode() ? their.mode() : our.mode();
        try (var ids = new ObjectInserter.Formatter()) {
            return new Merged(path, mode, ids.idFor(Constants.OBJ_BLOB, content).name(), () -> content);
        }
    }

    private static String text(MergeResult<RawText> merge, String resolution) {
        StringBuilder text = new StringBuilder();
        String ourSide = "";
        for (MergeChunk chunk : merge) {
            String lines = lines(merge.getSequences().get(chunk.getSequenceIndex()), chunk);
            switch (chunk.getConflictState()) {
                case NO_CONFLICT -> text.append(lines);
                case FIRST_CONFLICTING_RANGE -> ourSide = lines;
                case BASE_CONFLICTING_RANGE -> {}
                case NEXT_CONFLICTING_RANGE -> text.append(settle(ourSide, lines, lastLine(text), resolution));
            }
        }
        return text.toString();
    }

    /** Keeping either side of a conflict, or both, adds nothing. */
    private static String settle(String our, String their, String lineBefore, String resolution) {
        return Stream.of(our + their, their + our, our, their)
                .filter(choice -> resolution.contains(lineBefore + choice))
                .max(Comparator.comparingInt(String::length))
                .orElse(our);
    }

    private static String lastLine(StringBuilder text) {
        return text.substring(text.lastIndexOf("\n", text.length() - 2) + 1);
    }

    private static String lines(RawText text, MergeChunk chunk) {
        if (chunk.getBegin() >= chunk.getEnd()) {
            return "";
        }
        int start = text.getRawString(chunk.getBegin()).position();
        int end = chunk.getEnd() < text.size()
                ? text.getRawString(chunk.getEnd()).position()
                : text.getRawContent().length;
        return new String(text.getRawContent(), start, end - start, ISO_8859_1);
    }

    private static boolean isText(FileVersion file) {
        if (!file.isRegular()) {
            return false;
        }
        // This is git's test. JGit's takes a lone carriage return for binary too.
        byte[] bytes = file.bytes();
        return new String(bytes, 0, Math.min(bytes.length, 8000), ISO_8859_1).indexOf(0) < 0;
    }

    private FileVersion placed(FileVersion file) {
        return file.path().equals(path) ? file : new Merged(path, file.mode(), file.contentId(), file::bytes);
    }

    private record Merged(String path, Mode mode, String contentId, Supplier<byte[]> content) implements FileVersion {
        @Override
        public byte[] bytes() {
            return content.get();
        }

        @Override
        public String toString() {
            return path;
        }
    }
}
