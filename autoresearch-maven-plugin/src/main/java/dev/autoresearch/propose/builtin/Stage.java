package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** The lambda or method reference that a stream applies to each element, which a loop can call in place. */
record Stage(Source source, ExpressionTree function) {

    /** Whether it is one expression that means the same outside its lambda. */
    boolean canInline() {
        if (function instanceof LambdaExpressionTree lambda) {
            VariableTree parameter = lambda.getParameters().get(0);
            // A declared type could be wider than the element's, and pick another overload.
            return lambda.getBody() instanceof ExpressionTree
                    && source.lines(lambda.getBody()).count() == 1
                    && source.start(parameter) + parameter.getName().length() == source.end(parameter)
                    && uses(lambda).stream().noneMatch(use -> Constants.isWritten(source, use));
        }
        return function instanceof MemberReferenceTree reference
                && reference.getMode() == MemberReferenceTree.ReferenceMode.INVOKE
                && reference.getTypeArguments() == null
                && source.element(reference) instanceof ExecutableElement
                && (isOnType(reference)
                        || isOnThis(reference)
                        || boundVariable().isPresent());
    }

    /** The part that a loop keeps. */
    Tree kept() {
        return function instanceof LambdaExpressionTree lambda ? lambda.getBody() : function;
    }

    Optional<VariableTree> parameter() {
        return function instanceof LambdaExpressionTree lambda
                ? Optional.of(lambda.getParameters().get(0))
                : Optional.empty();
    }

    /** The {@code v} of {@code v::method}, if it cannot change. It is checked for null even with no element. */
    Optional<String> boundVariable() {
        return function instanceof MemberReferenceTree reference
                        && reference.getQualifierExpression() instanceof IdentifierTree name
                        && !isOnThis(reference)
                        && !name.getName().contentEquals("super")
                        && source.element(name) instanceof VariableElement variable
                        && (variable.getKind().isField()
                                ? variable.getModifiers().contains(Modifier.FINAL)
                                : source.references(variable).stream()
                                        .noneMatch(use -> Constants.isWritten(source, use)))
                ? Optional.of(name.getName().toString())
                : Optional.empty();
    }

    /** Its result for the element in a variable. */
    String apply(Draft draft, String element) {
        if (function instanceof LambdaExpressionTree lambda) {
            uses(lambda).forEach(use -> draft.replace(use, element));
            return draft.text(lambda.getBody());
        }
        MemberReferenceTree reference = (MemberReferenceTree) function;
        boolean isStatic =
                Objects.requireNonNull(source.element(reference)).getModifiers().contains(Modifier.STATIC);
        if (isOnType(reference) && !isStatic) {
            return element + "." + reference.getName() + "()";
        }
        String qualifier = isOnThis(reference) ? "" : source.text(reference.getQualifierExpression()) + ".";
        return qualifier + reference.getName() + "(" + element + ")";
    }

    private List<Tree> uses(LambdaExpressionTree lambda) {
        return source.references(source.element(lambda.getParameters().get(0)));
    }

    private boolean isOnType(MemberReferenceTree reference) {
        return source.element(reference.getQualifierExpression()) instanceof TypeElement;
    }

    private boolean isOnThis(MemberReferenceTree reference) {
        return source.text(reference.getQualifierExpression()).equals("this");
    }
}
