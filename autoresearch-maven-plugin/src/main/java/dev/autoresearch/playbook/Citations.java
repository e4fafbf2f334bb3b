package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.secrets.SecretScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Checks that a note's {@code quote} stands at its {@code path} and {@code line}.
 *
 * @param hidden the holdout's files, of which a guess must learn nothing
 */
record Citations(Tree tree, List<String> hidden, SecretScanner secrets) {
    /** Models miscount. Within this many lines, the number is put right. */
    private static final int DRIFT = 3;

    private static final long LARGEST_FILE = 16 << 20;
    private static final Pattern SUBSTANCE = Pattern.compile("[\\p{L}\\p{N}]{2}");
    private static final Pattern SPACES = Pattern.compile("\\s+");

    Harvest check(List<Note> notes) {
        List<Note> accepted = new ArrayList<>();
        List<Note> rejected = new ArrayList<>();
        for (Note note : notes) {
            Harvest one = check(note);
            accepted.addAll(one.accepted());
            rejected.addAll(one.rejected());
        }
        return Harvest.of(accepted, rejected);
    }

    private Harvest check(Note note) {
        String path = note.get("path").replace('\\', '/').replaceFirst("^\\./", "");
        Optional<FileVersion> file = Optional.of(path)
                .filter(named -> tree.paths().contains(named) && !hidden.contains(named))
                .flatMap(tree::file)
                .filter(found -> found.size() <= LARGEST_FILE);
        if (file.isEmpty()) {
            return Harvest.rejecting(note, "the repository has no source file " + path);
        }
        List<String> quote = note.get("quote").lines().map(Citations::squeezed).toList();
        if (quote.stream().noneMatch(SUBSTANCE.asPredicate())) {
            return Harvest.rejecting(note, "its quote is too slight to identify a line");
        }
        String text = new String(file.get().bytes(), UTF_8);
        List<String> lines = text.lines().toList();
        int claimed = Integer.parseInt(note.get("line"));
        return IntStream.rangeClosed(claimed - DRIFT, claimed + DRIFT)
                .filter(line -> line >= 1 && line - 1 + quote.size() <= lines.size())
                .filter(line -> IntStream.range(0, quote.size())
                        .allMatch(i -> squeezed(lines.get(line - 1 + i)).contains(quote.get(i))))
                .boxed()
                .min(Comparator.comparingInt(line -> Math.abs(line - claimed)))
                .map(line -> Harvest.accepting(note.with("path", path)
                        .with("line", line.toString())
                        .with("quote", shown(lines.get(line - 1).strip(), text))))
                .orElseGet(() -> Harvest.rejecting(note, "its quote is not at " + path + ":" + claimed));
    }

    /** A line of a key, or a password below its name, is known for a secret only in its file. */
    private String shown(String line, String file) {
        return secrets.redact(file).contains(line) ? line : "(withheld: it holds a secret)";
    }

    private static String squeezed(String line) {
        return SPACES.matcher(line).replaceAll("");
    }
}
