package dev.autoresearch.propose.builtin;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/** Turns {@code s = s.replaceAll("^ab", "c")} into a test with {@code startsWith}. */
final class ReplacePrefix implements Rewrite {
    @Override
    public String subject() {
        return "Replace prefixes without a regex";
    }

    @Override
    public double speedUp() {
        return 10;
    }

    @Override
    public Stream<Site> sites(Source source) {
        return source.calls(String.class, "replaceAll", "replaceFirst").flatMap(call -> site(source, call).stream());
    }

    static Optional<Site> site(Source source, MethodInvocationTree call) {
        if (!source.names(call.getMethodSelect(), String.class, "replaceAll", "replaceFirst")
                || !(source.parent(call) instanceof AssignmentTree assignment)
                || !(source.parent(assignment) instanceof ExpressionStatementTree statement)
                || !source.startsLineInBlock(statement)
                || source.hasCommentBetween(statement, call.getArguments())
                || !(call.getArguments().get(0) instanceof LiteralTree)
                || !Regex.isPlainReplacement(source, call.getArguments().get(1))
                || !isSameLocal(
                        source,
                        assignment.getVariable(),
                        ((MemberSelectTree) call.getMethodSelect()).getExpression())) {
            return Optional.empty();
        }
        return Regex.firstArgument(source, call)
                .flatMap(Regex::prefix)
                .map(prefix -> new Site(
                        statement,
                        draft -> edit(
                                draft,
                                statement,
                                source.text(assignment.getVariable()),
                                Constants.quote(source, prefix),
                                call.getArguments().get(1))));
    }

    private static void edit(Draft draft, Tree statement, String variable, String prefix, ExpressionTree replacement) {
        Source source = draft.source();
        boolean deletes = replacement instanceof LiteralTree literal && "".equals(literal.getValue());
        String value = (deletes ? "" : Operands.text(draft, replacement) + " + ") + variable + ".substring(" + prefix
                + ".length())";
        int end = source.end(statement);
        String rest = source.text().substring(end, Layout.lineEnd(source.text(), end));
        String comment = rest.strip().startsWith("//") ? rest : "";
        draft.replace(end, end + comment.length(), "");
        draft.replaceWithLines(
                statement,
                draft.layout()
                        .block(
                                "if (" + variable + ".startsWith(" + prefix + "))",
                                List.of(variable + " = " + value + ";" + comment)));
    }

    /** A field could change between the test and the cut. */
    private static boolean isSameLocal(Source source, Tree target, Tree receiver) {
        return source.element(target) instanceof VariableElement variable
                && !variable.getKind().isField()
                && variable.equals(source.element(receiver));
    }
}
