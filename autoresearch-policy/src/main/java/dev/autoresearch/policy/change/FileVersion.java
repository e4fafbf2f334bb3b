package dev.autoresearch.policy.change;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** One entry of a git tree. Content is read on demand, because most rules never need it. */
public interface FileVersion {
    enum Mode {
        FILE,
        EXECUTABLE,
        LINK,
        SUBMODULE
    }

    /** Relative to the git root, with forward slashes. */
    String path();

    Mode mode();

    /** Neither a link nor a submodule. */
    default boolean isRegular() {
        return mode() == Mode.FILE || mode() == Mode.EXECUTABLE;
    }

    /** Equal for equal content. */
    String contentId();

    default long size() {
        return bytes().length;
    }

    /** The content, which the caller must not change. A link holds its target, and a submodule nothing. */
    byte[] bytes();

    /** The content as a stream, for a file too large to hold. */
    default InputStream open() {
        return new ByteArrayInputStream(bytes());
    }
}
