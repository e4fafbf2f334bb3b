package dev.autoresearch.guard;

import dev.autoresearch.policy.shell.Marks;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One program of a shell command, and the files that it plainly reads and writes.
 *
 * @param inputs the targets of its redirections, as are {@code outputs}
 */
record ShellCall(Path folder, List<String> words, List<String> inputs, List<String> outputs) {
    private static final Set<String> PRINTERS =
            Set.of("cat", "tac", "nl", "head", "tail", "less", "more", "bat", "strings", "xxd", "od", "base64");
    /** The first operand of these is a pattern or a script. */
    private static final Set<String> FILTERS = Set.of("grep", "egrep", "fgrep", "rg", "ag", "sed", "awk", "jq");

    private static final Set<String> TAKES_A_VALUE =
            Set.of("--exclude", "--exclude-dir", "--include", "--glob", "--type", "-g", "-t", "-A", "-B", "-C", "-m");

    /** Where the next program starts. */
    Path folderAfter() {
        return program().equals("cd") ? locate(files()).findFirst().orElse(folder) : folder;
    }

    Stream<Path> reads() {
        boolean prints = (PRINTERS.contains(program()) || FILTERS.contains(program())) && !editsInPlace();
        return prints
                ? Stream.concat(locate(files()), locate(inputs))
                        .filter(path -> path.toString().contains("*") || Files.exists(path))
                : Stream.empty();
    }

    Stream<Path> writes() {
        // The target of 2>&1 is no file.
        List<String> names = new ArrayList<>(outputs);
        names.removeIf(name -> name.equals("-") || name.chars().allMatch(Character::isDigit));
        if (program().equals("tee") || editsInPlace()) {
            names.addAll(files());
        }
        return locate(names);
    }

    private String program() {
        return words.isEmpty() ? "" : words.get(0).substring(words.get(0).lastIndexOf('/') + 1);
    }

    private boolean editsInPlace() {
        return program().equals("sed") && words.stream().anyMatch(word -> word.startsWith("-i"));
    }

    private List<String> files() {
        boolean isFilter = FILTERS.contains(program());
        boolean hasScript = !isFilter || words.contains("-e");
        List<String> operands = new ArrayList<>();
        for (int i = 1; i < words.size(); i++) {
            String option = words.get(i - 1);
            boolean isValue = isFilter && (option.equals("-e") || TAKES_A_VALUE.contains(option));
            if (!words.get(i).isEmpty() && !words.get(i).startsWith("-") && !isValue) {
                operands.add(words.get(i));
            }
        }
        return hasScript || operands.isEmpty() ? operands : operands.subList(1, operands.size());
    }

    private Stream<Path> locate(List<String> names) {
        return names.stream().flatMap(name -> locate(name).stream());
    }

    private Optional<Path> locate(String name) {
        try {
            return name.contains(Marks.UNKNOWN) ? Optional.empty() : Optional.of(Locations.resolve(folder, name));
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }
}
