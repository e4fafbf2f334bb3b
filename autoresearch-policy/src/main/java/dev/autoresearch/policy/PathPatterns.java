package dev.autoresearch.policy;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jgit.ignore.FastIgnoreRule;

/**
 * Patterns in gitignore syntax, matched against file paths relative to the git root. The last pattern that matches the
 * file or one of its folders wins. So, unlike in a {@code .gitignore}, a {@code !} pattern also works inside a folder
 * that an earlier pattern matched; by git's rule it would silently leave the files in scope.
 */
public final class PathPatterns {
    private final List<String> patterns;
    private final List<List<FastIgnoreRule>> lists;

    public PathPatterns(List<String> patterns) {
        this(patterns, List.of(patterns.stream().map(PathPatterns::rule).toList()));
    }

    private PathPatterns(List<String> patterns, List<List<FastIgnoreRule>> lists) {
        this.patterns = List.copyOf(patterns);
        this.lists = lists;
    }

    public static PathPatterns of(String... patterns) {
        return new PathPatterns(List.of(patterns));
    }

    /** Matches what either matches: the {@code !} patterns of one take nothing from the other. */
    public PathPatterns or(PathPatterns other) {
        return new PathPatterns(concat(patterns, other.patterns), concat(lists, other.lists));
    }

    public List<String> patterns() {
        return patterns;
    }

    /** The patterns in the groups that {@link #or} joined. */
    public List<List<String>> groups() {
        List<List<String>> groups = new ArrayList<>();
        int start = 0;
        for (List<FastIgnoreRule> rules : lists) {
            groups.add(patterns.subList(start, start + rules.size()));
            start += rules.size();
        }
        return groups;
    }

    public boolean matches(String path) {
        for (List<FastIgnoreRule> rules : lists) {
            if (matches(rules, path)) {
                return true;
            }
        }
        return false;
    }

    /** After {@code **}, JGit lets a pattern for folders match a file of that name, so it is given their entries. */
    private static FastIgnoreRule rule(String pattern) {
        boolean misread = pattern.contains("**/") && pattern.endsWith("/") && !pattern.endsWith("**/");
        return new FastIgnoreRule(misread ? pattern + "*" : pattern);
    }

    private static boolean matches(List<FastIgnoreRule> rules, String path) {
        for (int i = rules.size() - 1; i >= 0; i--) {
            if (rules.get(i).isMatch(path, false)) {
                return rules.get(i).getResult();
            }
        }
        return false;
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PathPatterns that && patterns.equals(that.patterns);
    }

    @Override
    public int hashCode() {
        return patterns.hashCode();
    }

    @Override
    public String toString() {
        return patterns.toString();
    }
}
