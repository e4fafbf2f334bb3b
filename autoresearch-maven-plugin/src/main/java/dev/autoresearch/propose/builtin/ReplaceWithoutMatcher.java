package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Uses {@code String.replace} in place of a constant pattern that matches plain text, and drops the unused pattern. */
final class ReplaceWithoutMatcher implements Rewrite {
    @Override
    public String subject() {
        return "Replace plain text without a matcher";
    }

    @Override
    public double speedUp() {
        return 2;
    }

    @Override
    public Stream<Site> sites(Source source) {
        return source.calls(Matcher.class, "replaceAll")
                .filter(call ->
                        Regex.isPlainReplacement(source, call.getArguments().get(0)))
                .flatMap(call -> site(source, call).stream());
    }

    private static Optional<Site> site(Source source, MethodInvocationTree call) {
        if (!(((MemberSelectTree) call.getMethodSelect()).getExpression() instanceof MethodInvocationTree match)
                || !source.names(match.getMethodSelect(), Pattern.class, "matcher")) {
            return Optional.empty();
        }
        ExpressionTree input = match.getArguments().get(0);
        ExpressionTree replacement = call.getArguments().get(0);
        if (!source.hasType(input, String.class) || source.hasCommentBetween(call, List.of(input, replacement))) {
            return Optional.empty();
        }
        return ownConstant(source, ((MemberSelectTree) match.getMethodSelect()).getExpression())
                .flatMap(field -> plainText(source, field)
                        .map(text -> new Site(call, draft -> {
                            String receiver = input instanceof TypeCastTree
                                    ? "(" + draft.text(input) + ")"
                                    : Operands.text(draft, input);
                            String arguments = Constants.quote(source, text) + ", " + draft.text(replacement);
                            draft.replaceWrapping(call, List.of(receiver, ".replace(" + arguments + ")"), "");
                            removeIfUnused(draft, field);
                        })));
    }

    /** Reading another class's constant would initialise that class. */
    private static Optional<VariableTree> ownConstant(Source source, ExpressionTree name) {
        return name instanceof IdentifierTree
                        && source.element(name) instanceof VariableElement field
                        && field.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL))
                ? source.declaration(field)
                        .filter(declaration -> source.parent(declaration).equals(Member.innermostClass(source, name)))
                : Optional.empty();
    }

    private static Optional<String> plainText(Source source, VariableTree field) {
        return field.getInitializer() instanceof MethodInvocationTree call
                        && source.names(call.getMethodSelect(), Pattern.class, "compile")
                        && source.isStaticReference(call.getMethodSelect())
                        && call.getArguments().size() == 1
                        && call.getArguments().get(0) instanceof LiteralTree
                ? Regex.firstArgument(source, call).flatMap(Regex::plainText)
                : Optional.empty();
    }

    /** Whether a class has a static initialiser goes into its default {@code serialVersionUID}. */
    private static void removeIfUnused(Draft draft, VariableTree field) {
        Source source = draft.source();
        ClassTree owner = (ClassTree) source.parent(field);
        if (field.getModifiers().getFlags().contains(Modifier.PRIVATE)
                && !source.hasType(owner, Serializable.class)
                && owner.getMembers().stream()
                                .filter(other -> source.start(other) == source.start(field))
                                .count()
                        == 1
                && source.references(source.element(field)).stream().allMatch(draft::hasReplaced)) {
            draft.removeLines(field);
        }
    }
}
