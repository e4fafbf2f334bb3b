package dev.autoresearch.install;

/** A file cannot be changed without the risk of losing something. The message follows the file's name. */
final class Unmergeable extends RuntimeException {
    Unmergeable(String why) {
        super(why, null, false, false);
    }
}
