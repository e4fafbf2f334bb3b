package dev.autoresearch.propose.builtin;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes a chain of calls apart into statements, where wrapping it in {@code matcher(...)} would turn it inside out. */
final class Steps {
    private static final Pattern BREAK_BEFORE_DOT = Pattern.compile("\\R\\s*(?=\\.)");

    private final Draft draft;
    private final Source source;
    private final Map<Tree, String> variables = new HashMap<>();

    Steps(Draft draft) {
        this.draft = draft;
        this.source = draft.source();
    }

    /**
     * Moves the string that a call is made on into a statement of its own, if that reads better and it is the first
     * thing evaluated.
     *
     * @param comment what stood between the string and the call, or nothing
     * @return the variable that now holds it
     */
    Optional<String> extract(MethodInvocationTree call, ExpressionTree receiver, String comment) {
        if (source.lines(receiver).count() == 1 && !isReplacement(receiver)) {
            return Optional.empty();
        }
        return statementStartingWith(call).map(statement -> {
            Layout layout = draft.layout();
            boolean isFinal = layout.finalLocals() && !leadsToAnotherRegex(call);
            String declaration = variables.containsKey(statement) ? "" : isFinal ? "final String " : "String ";
            String variable = variables.computeIfAbsent(statement, key -> draft.newLocal("text", call));
            String indentation = Layout.indentAt(source.text(), source.start(statement));
            String step = fit(indentation, declaration + variable + " =", Operands.argument(draft, receiver) + ";");
            draft.insert(source.start(statement), step + comment.stripTrailing() + layout.newline() + indentation);
            return variable;
        });
    }

    private String fit(String indentation, String left, String right) {
        int room = draft.layout().width() - indentation.length() - left.length() - 1;
        String joined = BREAK_BEFORE_DOT.matcher(right).replaceAll("");
        if (joined.length() <= room && !right.contains("//") && !right.contains("\"\"\"")) {
            return left + " " + joined;
        }
        boolean startFits = right.lines().findFirst().orElseThrow().length() <= room;
        return left + (startFits ? " " : draft.layout().continuation(indentation)) + right;
    }

    private boolean isReplacement(ExpressionTree expression) {
        return expression instanceof MethodInvocationTree call
                && call.getMethodSelect() instanceof MemberSelectTree method
                && (method.getIdentifier().toString().startsWith("replace") || isReplacement(method.getExpression()));
    }

    private boolean leadsToAnotherRegex(Tree call) {
        return next(call)
                .filter(next -> source.names(next.getMethodSelect(), String.class, PrecompileRegex.methods())
                        || leadsToAnotherRegex(next))
                .isPresent();
    }

    private Optional<MethodInvocationTree> next(Tree call) {
        return source.parent(call) instanceof MemberSelectTree method
                        && source.parent(method) instanceof MethodInvocationTree next
                        && next.getMethodSelect().equals(method)
                ? Optional.of(next)
                : Optional.empty();
    }

    private Optional<Tree> statementStartingWith(Tree call) {
        Optional<MethodInvocationTree> next = next(call);
        if (next.isPresent()) {
            return statementStartingWith(next.get());
        }
        Tree parent = source.parent(call);
        Tree statement =
                parent instanceof AssignmentTree assignment && assignment.getVariable() instanceof IdentifierTree
                        ? source.parent(parent)
                        : parent;
        boolean evaluatesItFirst = parent instanceof AssignmentTree
                ? statement instanceof ExpressionStatementTree
                : parent instanceof ReturnTree || (parent instanceof VariableTree local && source.declaresAlone(local));
        return evaluatesItFirst && source.startsLineInBlock(statement) ? Optional.of(statement) : Optional.empty();
    }
}
