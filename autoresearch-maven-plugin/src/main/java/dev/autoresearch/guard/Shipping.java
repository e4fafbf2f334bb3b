package dev.autoresearch.guard;

import dev.autoresearch.git.Git;
import dev.autoresearch.io.Folders;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Warns when a person asks to ship more than a reviewer reads with care. */
final class Shipping {
    private static final int MOST_LINES = 400;
    private static final int MOST_NEW_FILES = 200;
    private static final int LARGEST_TEXT = 1 << 20;
    private static final Pattern INTENT =
            Pattern.compile("\\b(ship|merge|push|deploy|publish|release|pr|pull request)\\b", Pattern.CASE_INSENSITIVE);

    private Shipping() {}

    /** Empty if there is no reason for one. */
    static String warning(String prompt, Path checkout) {
        if (!INTENT.matcher(prompt).find()) {
            return "";
        }
        try (ProcessRunner runner = new ProcessRunner()) {
            Git git = new Git(runner, checkout);
            long lines =
                    changedLines(git).map(changed -> changed + newLines(git)).orElse(0L);
            return lines <= MOST_LINES
                    ? ""
                    : "autoresearch: the unshipped change has " + lines + " lines, and more than " + MOST_LINES
                            + " are hard to review. Consider simplifying or splitting it first.";
        }
    }

    /** Since the branch left the remote's default branch or its upstream, or else since the last commit. */
    private static Optional<Long> changedLines(Git git) {
        for (String base : new String[] {"origin/HEAD", "@{upstream}", "HEAD"}) {
            Optional<String> counts = git.tryRun("diff", "--numstat", "--merge-base", base, "--");
            if (counts.isPresent()) {
                return Optional.of(counts.get()
                        .lines()
                        .flatMap(line -> Stream.of(line.split("\t", 3)).limit(2))
                        .filter(count -> !count.equals("-"))
                        .mapToLong(Long::parseLong)
                        .sum());
            }
        }
        return Optional.empty();
    }

    private static long newLines(Git git) {
        return Stream.of(git.run("ls-files", "--others", "--exclude-standard", "-z")
                        .split("\0", -1))
                .limit(MOST_NEW_FILES)
                .map(git.directory()::resolve)
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && file.toFile().length() < LARGEST_TEXT)
                .map(Folders::read)
                .filter(text -> text.indexOf('\0') < 0)
                .mapToLong(text -> text.lines().count())
                .sum();
    }
}
