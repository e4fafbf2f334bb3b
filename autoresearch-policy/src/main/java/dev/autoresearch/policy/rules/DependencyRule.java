package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.rules.pom.PomComparison;
import dev.autoresearch.policy.rules.pom.Poms;
import dev.autoresearch.policy.rules.source.Unreadable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reports edits to what the build downloads, however indirectly a POM makes them. */
final class DependencyRule {
    private final Set<String> unreadable = new HashSet<>();
    private final Set<String> models = new HashSet<>();
    private @Nullable PomComparison comparison;

    DependencyRule(Change change, List<Edit> edits, Consumer<Unreadable> unchecked) {
        if (edits.stream().flatMap(edit -> edit.sides().stream()).noneMatch(DependencyRule::mayDeclare)) {
            return;
        }
        try {
            Poms before = new Poms(change.before());
            Poms after = new Poms(change.after());
            Set<String> changed = new HashSet<>();
            Map<String, String> oldPaths = new HashMap<>();
            for (Edit edit : edits) {
                edit.before().map(AuditedFile::path).filter(before::includes).ifPresent(models::add);
                edit.after().map(AuditedFile::path).filter(after::includes).ifPresent(models::add);
                if (edit.sides().stream().anyMatch(side -> isModel(side) || Poms.isCommandLine(side.folded()))) {
                    changed.add(edit.path());
                    edit.before().ifPresent(old -> oldPaths.put(edit.path(), old.path()));
                    after.problem(edit.path()).ifPresent(unchecked.andThen(problem -> unreadable.add(edit.path())));
                }
            }
            comparison = new PomComparison(before, after, changed, oldPaths);
        } catch (Unreadable e) {
            unchecked.accept(e);
        }
    }

    /** Whether a changed file declares what the project downloads, whatever it is called. */
    boolean isModel(AuditedFile file) {
        return models.contains(file.path()) || Poms.isModel(file.folded());
    }

    List<Breach> check(AuditedFile file) {
        if (comparison == null || unreadable.contains(file.path())) {
            return List.of();
        }
        return comparison.differences(file.path()).stream()
                .map(edit -> new Breach(RuleId.DEPENDENCY, edit.path(), edit.line(), edit.message()))
                .toList();
    }

    /** Whether dependency edits are all that happens to a build file, so that it does not need {@code build}. */
    boolean explains(AuditedFile file) {
        return comparison != null && isModel(file) && !check(file).isEmpty() && !comparison.changesBuild(file.path());
    }

    /** Spares nearly every change the reading of all POMs. */
    private static boolean mayDeclare(AuditedFile file) {
        return Poms.isModel(file.folded())
                || Poms.isCommandLine(file.folded())
                || (!file.isJava() && file.text().filter(Poms::looksLikePom).isPresent());
    }
}
