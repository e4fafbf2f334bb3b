package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Locale;
import java.util.function.Predicate;

/** Keeps what a rewrite declares from clashing with what is there. */
final class Names {
    private Names() {}

    /** The base, or else the base with the first number that makes it free. */
    static String free(String base, Predicate<String> isTaken) {
        String separator = base.equals(base.toUpperCase(Locale.ROOT)) ? "_" : "";
        String name = base;
        for (int number = 2; isTaken.test(name); number++) {
            name = base + separator + number;
        }
        return name;
    }

    static boolean isDeclaredOrUsed(Source source, String name) {
        return isDeclaredOrUsed(source, source.unit(), name);
    }

    static boolean isDeclaredOrUsed(Source source, Tree scope, String name) {
        return source.nodes(Tree.class)
                .filter(tree -> isNamed(tree, name))
                .anyMatch(tree -> source.ancestry(tree).contains(scope));
    }

    static boolean isNamed(Tree tree, String name) {
        return (tree instanceof IdentifierTree identifier
                        && identifier.getName().contentEquals(name))
                || (tree instanceof VariableTree variable && variable.getName().contentEquals(name))
                || (tree instanceof ClassTree type && type.getSimpleName().contentEquals(name));
    }
}
