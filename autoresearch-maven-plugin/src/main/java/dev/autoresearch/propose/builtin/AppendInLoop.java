package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Builds a local string that grows in a loop with a {@link StringBuilder}. The builder lives from the declaration to
 * the last append, in one block, so whatever jumps or throws out of that stretch also leaves the variable's scope.
 */
final class AppendInLoop implements Rewrite {
    private static final Set<Tree.Kind> LOOPS =
            Set.of(Tree.Kind.FOR_LOOP, Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

    @Override
    public String subject() {
        return "Append to a StringBuilder";
    }

    @Override
    public double speedUp() {
        return 4.3;
    }

    @Override
    public Set<String> callees() {
        return Set.of("java.lang.String.valueOf", "java.lang.StringConcatHelper.stringOf");
    }

    @Override
    public Stream<Site> sites(Source source) {
        return source.nodes(VariableTree.class)
                .filter(local -> source.hasType(local, String.class) && startsNonNull(source, local))
                .filter(local -> source.declaresAlone(local)
                        && local.getModifiers().getAnnotations().isEmpty()
                        && !source.hasCommentBetween(local, List.of(local.getInitializer())))
                .filter(local -> isResolvedEverywhere(source, local))
                .flatMap(local -> site(source, local).stream());
    }

    private static Optional<Site> site(Source source, VariableTree local) {
        List<Tree> others = new ArrayList<>(source.references(source.element(local)));
        List<Append> all = others.stream()
                .flatMap(mention -> Append.to(source, mention).stream())
                .toList();
        all.forEach(append -> others.removeAll(append.mentions()));
        int lastEnd = all.isEmpty()
                ? 0
                : source.end(statementOf(source, local, all.get(all.size() - 1).assignment()));
        List<Gauge> gauges = others.stream()
                .filter(mention -> source.start(mention) < lastEnd)
                .flatMap(mention -> Gauge.of(source, mention).stream())
                .filter(gauge -> all.stream().noneMatch(append -> gauge.isMidway(source, append)))
                .toList();
        gauges.forEach(gauge -> others.remove(gauge.mention()));
        if (others.isEmpty() || others.stream().anyMatch(use -> isComparedByIdentity(source, use))) {
            return Optional.empty();
        }
        int firstRead = source.start(statementOf(source, local, others.get(0)));
        List<Append> appends = all.stream()
                .filter(append -> source.start(append.assignment()) < firstRead)
                .toList();
        List<ExpressionTree> repeated = appends.stream()
                .map(Append::assignment)
                .filter(assignment -> isInLoop(source, local, assignment))
                .toList();
        if (repeated.isEmpty()) {
            return Optional.empty();
        }
        Tree read = others.get(0);
        boolean isReadOnce = others.size() == 1
                && appends.size() == all.size()
                && !Constants.isWritten(source, read)
                && !isInLoop(source, local, read);
        return Optional.of(new Site(local, repeated, draft -> {
            if (isReadOnce) {
                build(draft, local, appends, gauges, local.getName().toString());
                draft.replace(read, local.getName() + ".toString()");
            } else {
                buildThenDeclare(draft, local, appends, gauges);
            }
        }));
    }

    private static void build(
            Draft draft, VariableTree local, List<Append> appends, List<Gauge> gauges, String builder) {
        ExpressionTree start = local.getInitializer();
        String argument =
                start instanceof LiteralTree literal && "".equals(literal.getValue()) ? "" : draft.text(start);
        String declaration = (draft.layout().finalLocals() ? "final " : "") + "StringBuilder " + builder + " =";
        draft.replaceWrapping(local, List.of(declaration, "new StringBuilder(" + argument + ");"), " ");
        gauges.forEach(gauge -> gauge.edit(draft, builder));
        appends.forEach(append -> append.edit(draft, builder));
    }

    private static void buildThenDeclare(Draft draft, VariableTree local, List<Append> appends, List<Gauge> gauges) {
        Source source = draft.source();
        String builder = draft.newLocal(local.getName() + "Builder", local);
        int end = source.end(
                statementOf(source, local, appends.get(appends.size() - 1).assignment()));
        build(
                draft,
                local,
                appends,
                gauges.stream()
                        .filter(gauge -> source.start(gauge.mention()) < end)
                        .toList(),
                builder);
        boolean isFinal = draft.layout().finalLocals()
                && source.references(source.element(local)).stream()
                        .noneMatch(use -> source.start(use) >= end && Constants.isWritten(source, use));
        int lineEnd = Layout.lineEnd(source.text(), end);
        draft.insert(
                source.text().substring(end, lineEnd).strip().startsWith("//") ? lineEnd : end,
                draft.layout().newline() + Layout.indentAt(source.text(), source.start(local))
                        + (isFinal ? "final " : "") + "String " + local.getName() + " = " + builder + ".toString();");
    }

    /** The compiler gives up on some code around an unresolved name, and a read there would go unseen. */
    private static boolean isResolvedEverywhere(Source source, VariableTree local) {
        return source.nodes(IdentifierTree.class)
                .filter(name -> name.getName().equals(local.getName()))
                .allMatch(name -> source.type(name).isPresent());
    }

    private static boolean startsNonNull(Source source, VariableTree local) {
        ExpressionTree start = local.getInitializer();
        return start != null
                && (Constants.string(source, start).isPresent()
                        || Source.bare(start).getKind() == Tree.Kind.PLUS);
    }

    /** A string that nothing was added to is still the object that it started as, unlike a builder's. */
    private static boolean isComparedByIdentity(Source source, Tree use) {
        Tree.Kind consumer = source.consumer(use).getKind();
        return consumer == Tree.Kind.EQUAL_TO || consumer == Tree.Kind.NOT_EQUAL_TO;
    }

    private static boolean isInLoop(Source source, VariableTree local, Tree node) {
        return scopesWithin(source, local, node).stream().anyMatch(scope -> LOOPS.contains(scope.getKind()));
    }

    /** The statement of the declaring block that holds a node. */
    private static Tree statementOf(Source source, VariableTree local, Tree node) {
        List<Tree> scopes = scopesWithin(source, local, node);
        return scopes.get(scopes.size() - 1);
    }

    private static List<Tree> scopesWithin(Source source, VariableTree local, Tree node) {
        List<Tree> ancestry = source.ancestry(node);
        return ancestry.subList(0, ancestry.indexOf(source.parent(local)));
    }
}
