package dev.autoresearch.propose.builtin;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A look at a string's length, which a builder can answer as well: {@code s.length()} or {@code s.isEmpty()}. */
record Gauge(Tree mention, Tree whole, String question) {
    private static final Set<Tree.Kind> LOOSER_THAN_A_COMPARISON = Set.of(
            Tree.Kind.PARENTHESIZED,
            Tree.Kind.CONDITIONAL_AND,
            Tree.Kind.CONDITIONAL_OR,
            Tree.Kind.CONDITIONAL_EXPRESSION);

    static Optional<Gauge> of(Source source, Tree mention) {
        Tree method = source.parent(mention);
        if (!(method instanceof MemberSelectTree)
                || !(source.parent(method) instanceof MethodInvocationTree call)
                || source.hasCommentBetween(call, List.of())) {
            return Optional.empty();
        }
        if (source.names(method, String.class, "length")) {
            return Optional.of(new Gauge(mention, call, ".length()"));
        }
        // StringBuilder has no isEmpty before Java 15.
        boolean isNegated = source.parent(call).getKind() == Tree.Kind.LOGICAL_COMPLEMENT;
        Tree whole = isNegated ? source.parent(call) : call;
        return source.names(method, String.class, "isEmpty")
                        && LOOSER_THAN_A_COMPARISON.contains(
                                source.parent(whole).getKind())
                ? Optional.of(new Gauge(mention, whole, isNegated ? ".length() > 0" : ".length() == 0"))
                : Optional.empty();
    }

    /** Past an append's first operand, the builder would already have grown. */
    boolean isMidway(Source source, Append append) {
        return append.operands().stream().skip(1).anyMatch(source.ancestry(mention)::contains);
    }

    void edit(Draft draft, String builder) {
        draft.replace(whole, builder + question);
    }
}
