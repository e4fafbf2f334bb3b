package dev.autoresearch.policy.rules;

import com.google.re2j.PatternSyntaxException;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.PolicyCommand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The files that the policy's commands and workloads name. */
final class NamedFiles {
    private static final Pattern PHASE = Pattern.compile("[a-z-]+");

    private final FileNames named = new FileNames();
    private final FileNames givenToAgent = new FileNames();
    private final List<Predicate<String>> timedTests = new ArrayList<>();

    NamedFiles(PathPolicy policy) {
        for (PolicyCommand command : policy.commands()) {
            boolean hasPhases = command.key().endsWith(".goals");
            ShellWords words = new ShellWords(command.arguments().stream()
                    .filter(argument -> !(hasPhases && PHASE.matcher(argument).matches()))
                    .toList());
            words.programs().forEach(named::add);
            words.all().forEach(command.kind() == PolicyCommand.Kind.AGENT ? givenToAgent::add : named::add);
        }
        policy.timedTests().forEach(this::addTests);
        policy.reports().forEach(named::add);
    }

    Optional<String> describe(AuditedFile file) {
        String path = file.folded();
        boolean isMain = ("/" + path).contains("/src/main/");
        // A main source that the agent is given, and that is not run, is what it is there to edit.
        if (named.include(path) || (!isMain && givenToAgent.include(path))) {
            return Optional.of("named by a command of the policy");
        }
        boolean isTimed = file.isJava() && !isMain && timedTests.stream().anyMatch(tests -> tests.test(path));
        return isTimed ? Optional.of("a test that the benchmark times") : Optional.empty();
    }

    private void addTests(String selection) {
        if (selection.contains("%regex[")) {
            timedTests.add(regexTests(selection));
            return;
        }
        List<String> patterns = new ArrayList<>();
        for (String test : selection.split(",", -1)) {
            String type = test.strip().replaceFirst("[#$].*", "").replaceFirst("\\.(java|class|\\*)$", "");
            if (!test.isBlank() && !type.startsWith("!")) {
                String file = "**/" + PathNames.fold(type.isEmpty() ? "*" : type.replace('.', '/'));
                patterns.add(file + ".java");
                patterns.add(file + "/*.java");
            }
        }
        timedTests.add(patterns.isEmpty() ? path -> true : new PathPatterns(patterns)::matches);
    }

    /** Where one expression for class files is all there is, it decides; anything more protects every test. */
    private static Predicate<String> regexTests(String selection) {
        if (!selection.matches("%regex\\[[^#%]*]")) {
            return path -> true;
        }
        try {
            var regex = com.google.re2j.Pattern.compile(
                    "(?i)(?:.*/)?(?:" + selection.substring("%regex[".length(), selection.length() - 1) + ")");
            return path -> regex.matches(path.replaceFirst("java$", "class"));
        } catch (PatternSyntaxException e) {
            return path -> true;
        }
    }
}
