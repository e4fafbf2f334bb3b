package dev.autoresearch.propose.builtin;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Follows a pattern through its file's private code, to show that nothing can tell it from an equal one. */
final class Identity {
    private final Source source;
    private final Set<Element> followed = new HashSet<>();

    private Identity(Source source) {
        this.source = source;
    }

    /** Patterns are equal only to themselves, so sharing one that escapes could change a comparison or a map. */
    static boolean isHidden(Source source, Tree pattern) {
        return new Identity(source).hidesValue(pattern);
    }

    private boolean hidesValue(Tree value) {
        Tree consumer = source.consumer(value);
        if (consumer instanceof VariableTree declaration) {
            return hidesVariable(source.element(declaration));
        }
        if (consumer instanceof AssignmentTree assignment) {
            return isStatement(assignment) && hidesVariable(source.element(assignment.getVariable()));
        }
        if (consumer instanceof BinaryTree operation) {
            return operation.getLeftOperand().getKind() == Tree.Kind.NULL_LITERAL
                    || operation.getRightOperand().getKind() == Tree.Kind.NULL_LITERAL;
        }
        if (consumer instanceof ReturnTree) {
            return source.ancestry(consumer).stream()
                    .filter(scope -> scope instanceof MethodTree || scope instanceof LambdaExpressionTree)
                    .findFirst()
                    .filter(scope -> scope instanceof MethodTree && hidesResult(source.element(scope)))
                    .isPresent();
        }
        if (consumer instanceof MethodInvocationTree call) {
            return hidesArgument(call, call.getArguments().indexOf(value));
        }
        return consumer instanceof ConditionalExpressionTree
                ? hidesValue(consumer)
                : consumer instanceof MemberSelectTree && source.names(consumer, Pattern.class);
    }

    private boolean hidesVariable(@Nullable Element variable) {
        return variable instanceof VariableElement
                && (!variable.getKind().isField() || isPrivate(variable))
                && (!followed.add(variable)
                        || source.references(variable).stream().allMatch(this::hidesValue));
    }

    private boolean hidesResult(@Nullable Element method) {
        return method != null
                && isPrivate(method)
                && (!followed.add(method)
                        || source.nodes(ExpressionTree.class)
                                .filter(name -> method.equals(source.element(name)))
                                .filter(name -> !(name instanceof MethodInvocationTree))
                                .allMatch(name -> source.parent(name) instanceof MethodInvocationTree call
                                        && call.getMethodSelect().equals(name)
                                        && hidesValue(call)));
    }

    private boolean hidesArgument(MethodInvocationTree call, int index) {
        if (index == 1 && source.names(call.getMethodSelect(), Map.class, "put")) {
            return call.getMethodSelect() instanceof MemberSelectTree put
                    && hidesValuesOf(source.element(put.getExpression()));
        }
        return index >= 0
                && source.element(call.getMethodSelect()) instanceof ExecutableElement method
                && method.getKind() == ElementKind.METHOD
                && isPrivate(method)
                && !method.isVarArgs()
                && hidesVariable(method.getParameters().get(index));
    }

    /** A private map of the JDK's, which gives up its values only to {@code get}. */
    private boolean hidesValuesOf(@Nullable Element map) {
        return map != null
                && isPrivate(map)
                && source.declaration(map)
                        .filter(field -> field.getInitializer() instanceof NewClassTree creation
                                && creation.getClassBody() == null
                                && String.valueOf(source.type(creation).orElse(null))
                                        .startsWith("java.util."))
                        .isPresent()
                && (!followed.add(map) || source.references(map).stream().allMatch(this::revealsNoValue));
    }

    private boolean revealsNoValue(Tree map) {
        return source.parent(map) instanceof MemberSelectTree method
                && source.parent(method) instanceof MethodInvocationTree call
                && (source.names(method, Map.class, "containsKey", "clear", "isEmpty", "size")
                        || (source.names(method, Map.class, "put") && isStatement(call))
                        || (source.names(method, Map.class, "get") && hidesValue(call)));
    }

    /** Records and Lombok give private fields accessors that are nowhere in the text. */
    private boolean isPrivate(Element member) {
        return member.getModifiers().contains(Modifier.PRIVATE)
                && !(member.getKind().isField()
                        && (Objects.requireNonNull(member.getEnclosingElement()).getKind() == ElementKind.RECORD
                                || source.text().contains("lombok")));
    }

    private boolean isStatement(Tree expression) {
        return source.parent(expression) instanceof ExpressionStatementTree;
    }
}
