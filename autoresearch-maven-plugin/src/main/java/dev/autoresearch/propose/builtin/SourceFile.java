package dev.autoresearch.propose.builtin;

import dev.autoresearch.build.BuiltModule;

/** A main source file as it is in the worktree. The path is from the git root, with forward slashes. */
record SourceFile(String path, BuiltModule module, String text) {
    byte[] encode(String content) {
        return content.getBytes(module.encoding());
    }
}
