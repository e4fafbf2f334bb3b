package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/**
 * A collection's stream that filters, and then either maps to a list or looks for a match.
 *
 * @param filters with the test of an {@code anyMatch} as the last
 * @param collects whether it ends in {@code collect(toList())}
 */
record Pipeline(
        ExpressionTree collection,
        TypeMirror elementType,
        List<Stage> filters,
        Optional<Stage> mapper,
        boolean collects) {

    static Optional<Pipeline> endingIn(Source source, MethodInvocationTree terminal) {
        ExpressionTree argument = terminal.getArguments().get(0);
        boolean collects = source.names(terminal.getMethodSelect(), Stream.class, "collect");
        if (collects
                && !(argument instanceof MethodInvocationTree collector
                        && source.names(collector.getMethodSelect(), Collectors.class, "toList")
                        && source.isStaticReference(collector.getMethodSelect()))) {
            return Optional.empty();
        }
        List<Stage> filters = new ArrayList<>(collects ? List.of() : List.of(new Stage(source, argument)));
        Optional<MethodInvocationTree> step = before(terminal);
        Optional<Stage> mapper = step.filter(call -> collects).flatMap(call -> stage(source, call, "map"));
        if (mapper.isPresent()) {
            step = step.flatMap(Pipeline::before);
        }
        while (step.flatMap(call -> stage(source, call, "filter")).isPresent()) {
            filters.add(0, stage(source, step.orElseThrow(), "filter").orElseThrow());
            step = step.flatMap(Pipeline::before);
        }
        if (step.isEmpty()
                || !source.names(step.get().getMethodSelect(), Collection.class, "stream")
                || !(step.get().getMethodSelect() instanceof MemberSelectTree stream)) {
            return Optional.empty();
        }
        return typeArgument(source, step.get())
                .map(type -> new Pipeline(stream.getExpression(), type, filters, mapper, collects))
                .filter(pipeline -> pipeline.stages().stream().allMatch(Stage::canInline))
                // The checks for null move ahead of the collection, so evaluating that must have no effect.
                .filter(pipeline ->
                        pipeline.boundVariables().isEmpty() || pipeline.collection instanceof IdentifierTree);
    }

    /** The {@code T} of an expression's {@code Stream<T>} or {@code List<T>}, if it can be written. */
    static Optional<TypeMirror> typeArgument(Source source, Tree tree) {
        return source.type(tree).orElse(null) instanceof DeclaredType type
                        && type.getTypeArguments().size() == 1
                ? Optional.<TypeMirror>of(type.getTypeArguments().get(0)).filter(TypeNames::canWrite)
                : Optional.empty();
    }

    List<Stage> stages() {
        return Stream.concat(filters.stream(), mapper.stream()).toList();
    }

    List<String> boundVariables() {
        return stages().stream()
                .flatMap(stage -> stage.boundVariable().stream())
                .distinct()
                .toList();
    }

    private static Optional<Stage> stage(Source source, MethodInvocationTree call, String name) {
        return source.names(call.getMethodSelect(), Stream.class, name)
                        && call.getTypeArguments().isEmpty()
                ? Optional.of(new Stage(source, call.getArguments().get(0)))
                : Optional.empty();
    }

    private static Optional<MethodInvocationTree> before(MethodInvocationTree call) {
        return call.getMethodSelect() instanceof MemberSelectTree method
                        && method.getExpression() instanceof MethodInvocationTree previous
                ? Optional.of(previous)
                : Optional.empty();
    }
}
