package dev.autoresearch.propose.builtin;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns a small stream whose result is returned or declared into a loop, which sets up no pipeline. */
final class StreamToLoop implements Rewrite {
    @Override
    public String subject() {
        return "Loop instead of streaming";
    }

    @Override
    public double speedUp() {
        return 2.3;
    }

    @Override
    public Stream<Site> sites(Source source) {
        return source.calls(Stream.class, "collect", "anyMatch")
                .flatMap(call -> Pipeline.endingIn(source, call)
                        .flatMap(pipeline -> Loop.of(source, call, pipeline))
                        .map(loop -> new Site(loop.statement(), List.of(call), loop::write))
                        .stream());
    }

    /** {@code guard} is the choice in {@code return condition ? other : stream}. */
    private record Loop(
            Source source,
            MethodInvocationTree call,
            Pipeline pipeline,
            Tree statement,
            Optional<ConditionalExpressionTree> guard) {

        static Optional<Loop> of(Source source, MethodInvocationTree call, Pipeline pipeline) {
            Optional<ConditionalExpressionTree> guard = source.parent(call) instanceof ConditionalExpressionTree choice
                            && choice.getFalseExpression().equals(call)
                            && pipeline.collects()
                    ? Optional.of(choice)
                    : Optional.empty();
            Tree statement = source.parent(guard.isPresent() ? guard.get() : call);
            return Optional.of(new Loop(source, call, pipeline, statement, guard))
                    .filter(loop -> source.startsLineInBlock(statement) && loop.hasAPlace() && loop.losesNothing());
        }

        private boolean hasAPlace() {
            if (statement instanceof VariableTree local) {
                return pipeline.collects()
                        && guard.isEmpty()
                        && source.declaresAlone(local)
                        && source.end(local.getType()) >= 0
                        && source.hasType(local, Collection.class)
                        && Pipeline.typeArgument(source, local).isPresent();
            }
            return statement instanceof ReturnTree
                    && (!pipeline.collects()
                            || Pipeline.typeArgument(source, call).isPresent());
        }

        /** A variable bound by {@code instanceof} would reach further in a loop than in its lambda. */
        private boolean losesNothing() {
            List<Tree> kept = new ArrayList<>();
            guard.ifPresent(choice -> kept.addAll(List.of(choice.getCondition(), choice.getTrueExpression())));
            kept.add(pipeline.collection());
            pipeline.stages().forEach(stage -> kept.add(stage.kept()));
            return !source.hasCommentBetween(statement, kept)
                    && kept.stream().allMatch(part -> source.lines(part).count() == 1)
                    && within(Tree.class).noneMatch(BindingPatternTree.class::isInstance)
                    && within(StatementTree.class)
                            .allMatch(inner -> inner.equals(statement) || inner instanceof VariableTree);
        }

        void write(Draft draft) {
            Layout layout = draft.layout();
            List<String> lines = new ArrayList<>();
            guard.ifPresent(choice -> lines.addAll(layout.block(
                    "if (" + Operands.argument(draft, choice.getCondition()) + ")",
                    List.of("return " + draft.text(choice.getTrueExpression()) + ";"))));
            for (String variable : pipeline.boundVariables()) {
                lines.add(Imports.name(draft, Objects.class.getName()) + ".requireNonNull(" + variable + ");");
            }
            String element = elementName(draft);
            if (!pipeline.collects()) {
                lines.addAll(loop(draft, element, "return true;"));
                lines.add("return false;");
                draft.replaceWithLines(statement, lines);
                return;
            }
            String list = statement instanceof VariableTree local
                    ? local.getName().toString()
                    : draft.newLocal("result", statement);
            lines.add(declaration(draft, list) + " new " + Imports.name(draft, ArrayList.class.getName()) + "<>();");
            String value = pipeline.mapper()
                    .map(mapper -> mapper.apply(draft, element))
                    .orElse(element);
            lines.addAll(loop(draft, element, list + ".add(" + value + ");"));
            if (statement instanceof ReturnTree) {
                lines.add("return " + list + ";");
            }
            draft.replaceWithLines(statement, lines);
        }

        private String declaration(Draft draft, String list) {
            if (statement instanceof VariableTree) {
                return source.text()
                        .substring(source.start(statement), source.start(call))
                        .stripTrailing();
            }
            return modifier(draft) + TypeNames.write(draft, source.type(call).orElseThrow()) + " " + list + " =";
        }

        private List<String> loop(Draft draft, String element, String action) {
            Layout layout = draft.layout();
            List<String> body = List.of(action);
            for (int i = pipeline.filters().size() - 1; i >= 0; i--) {
                body = layout.block("if (" + pipeline.filters().get(i).apply(draft, element) + ")", body);
            }
            String variable = modifier(draft) + TypeNames.write(draft, pipeline.elementType()) + " " + element;
            return layout.block("for (" + variable + " : " + draft.text(pipeline.collection()) + ")", body);
        }

        /** The first lambda's name for it, unless that means something else in another part. */
        private String elementName(Draft draft) {
            List<VariableTree> parameters = pipeline.stages().stream()
                    .flatMap(stage -> stage.parameter().stream())
                    .toList();
            Set<Tree> own = new HashSet<>(parameters);
            parameters.forEach(parameter -> own.addAll(source.references(source.element(parameter))));
            return parameters.stream()
                    .map(parameter -> parameter.getName().toString())
                    .filter(name ->
                            within(Tree.class).allMatch(tree -> own.contains(tree) || !Names.isNamed(tree, name)))
                    .findFirst()
                    .orElseGet(() -> draft.newLocal("element", statement));
        }

        private <T extends Tree> Stream<T> within(Class<T> kind) {
            return source.nodes(kind).filter(tree -> source.ancestry(tree).contains(statement));
        }

        private static String modifier(Draft draft) {
            return draft.layout().finalLocals() ? "final " : "";
        }
    }
}
