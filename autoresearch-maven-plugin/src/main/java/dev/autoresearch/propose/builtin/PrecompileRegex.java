package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Gives a precompiled pattern to the JDK methods that compile their regular expression on every call. */
final class PrecompileRegex implements Rewrite {
    @Override
    public String subject() {
        return "Precompile regular expressions";
    }

    @Override
    public double speedUp() {
        return 2;
    }

    @Override
    public Set<String> callees() {
        return Set.of("java.util.regex.Pattern.matches");
    }

    @Override
    public Stream<Site> sites(Source source) {
        return Stream.concat(source.calls(String.class, methods()), source.calls(Pattern.class, "matches"))
                .flatMap(
                        call -> Regex.firstArgument(source, call).flatMap(regex -> site(source, call, regex)).stream());
    }

    /** The methods of a string that take a regular expression. */
    static String[] methods() {
        return new String[] {"matches", "replaceAll", "replaceFirst", "split"};
    }

    private static Optional<Site> site(Source source, MethodInvocationTree call, Regex regex) {
        List<? extends ExpressionTree> arguments = call.getArguments();
        List<? extends ExpressionTree> others = arguments.subList(1, arguments.size());
        if (source.names(call.getMethodSelect(), Pattern.class)) {
            return source.isStaticReference(call.getMethodSelect()) && !source.hasCommentBetween(call, arguments)
                    ? Optional.of(match(call, regex, others.get(0), "", "matches", List.of()))
                    : Optional.empty();
        }
        MemberSelectTree method = (MemberSelectTree) call.getMethodSelect();
        ExpressionTree input = method.getExpression();
        String name = method.getIdentifier().toString();
        if (source.hasCommentBetween(call, startingWith(name.equals("split") ? input : method, arguments))) {
            return Optional.empty();
        }
        if (name.equals("split")) {
            return hasFastPath(regex) ? Optional.empty() : Optional.of(split(call, regex, input, others));
        }
        // A null input now throws before the replacement is evaluated, not after, so that must be unobservable.
        if (!others.stream().allMatch(other -> isInert(source, other))
                || LiteralReplace.site(source, call).isPresent()
                || ReplacePrefix.site(source, call).isPresent()) {
            return Optional.empty();
        }
        String beforeDot =
                source.text().substring(source.end(input), source.text().lastIndexOf('.', source.end(method) - 1));
        return Optional.of(match(call, regex, input, beforeDot, name, others));
    }

    private static Site match(
            MethodInvocationTree call,
            Regex regex,
            ExpressionTree input,
            String beforeDot,
            String method,
            List<? extends ExpressionTree> arguments) {
        return new Site(call, draft -> {
            String comment = beforeDot.isBlank() ? "" : beforeDot;
            Optional<String> step = call.getArguments().contains(input)
                    ? Optional.empty()
                    : draft.steps().extract(call, input, comment);
            String matcher = draft.holder(call).reference(regex) + ".matcher("
                    + step.orElseGet(() -> Operands.argument(draft, input)) + ")";
            String use = "." + method + list(draft, List.of(), arguments);
            draft.replaceWrapping(
                    call,
                    comment.isEmpty() || step.isPresent() ? List.of(matcher, use) : List.of(matcher + comment + use),
                    "");
        });
    }

    private static Site split(
            MethodInvocationTree call, Regex regex, ExpressionTree input, List<? extends ExpressionTree> limit) {
        return new Site(call, draft -> {
            String text = draft.steps().extract(call, input, "").orElseGet(() -> Operands.argument(draft, input));
            String pattern = draft.holder(call).reference(regex);
            draft.replaceWrapping(call, List.of(pattern + ".split" + list(draft, List.of(text), limit)), "");
        });
    }

    /** {@code String.split} on one plain character uses no regular expression, and beats a compiled one. */
    private static boolean hasFastPath(Regex regex) {
        return regex.literal().filter(text -> text.length() == 1).isPresent();
    }

    /** Whether evaluating an expression can neither throw nor have an effect, such as initialising a class. */
    private static boolean isInert(Source source, ExpressionTree expression) {
        return Constants.value(source, expression).isPresent()
                || (Source.bare(expression) instanceof IdentifierTree name
                        && source.element(name) instanceof VariableElement variable
                        && (!variable.getModifiers().contains(Modifier.STATIC)
                                || Objects.equals(
                                        variable.getEnclosingElement(),
                                        source.element(Member.innermostClass(source, name)))));
    }

    private static List<ExpressionTree> startingWith(ExpressionTree first, List<? extends ExpressionTree> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private static String list(Draft draft, List<String> leading, List<? extends ExpressionTree> arguments) {
        return Stream.concat(leading.stream(), arguments.stream().map(argument -> Operands.argument(draft, argument)))
                .collect(Collectors.joining(", ", "(", ")"));
    }
}
