package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns {@code replaceAll} into {@code replace} where both the expression and the replacement are plain text. */
final class LiteralReplace implements Rewrite {
    @Override
    public String subject() {
        return "Replace plain text without a regex";
    }

    @Override
    public double speedUp() {
        return 4.2;
    }

    @Override
    public Stream<Site> sites(Source source) {
        return source.calls(String.class, "replaceAll").flatMap(call -> site(source, call).stream());
    }

    static Optional<Site> site(Source source, MethodInvocationTree call) {
        if (!source.names(call.getMethodSelect(), String.class, "replaceAll")
                || !Regex.isPlainReplacement(source, call.getArguments().get(1))) {
            return Optional.empty();
        }
        ExpressionTree argument = call.getArguments().get(0);
        List<? extends ExpressionTree> regexes = Table.behind(source, argument).orElse(List.of(argument));
        if (regexes.stream().anyMatch(regex -> plainText(source, regex).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new Site(call, draft -> {
            int nameEnd = source.end(call.getMethodSelect());
            draft.replace(nameEnd - "All".length(), nameEnd, "");
            for (ExpressionTree regex : regexes) {
                plainText(source, regex)
                        .filter(text -> !Constants.string(source, regex).equals(Optional.of(text)))
                        .ifPresent(text -> draft.replace(regex, Constants.quote(source, text)));
            }
        }));
    }

    /** Escapes can be taken out of a literal, but not out of a named constant that others may use. */
    private static Optional<String> plainText(Source source, ExpressionTree expression) {
        return Regex.of(source, List.of(expression))
                .flatMap(regex -> regex.plainText()
                        .filter(text -> expression instanceof LiteralTree || text.equals(regex.value())));
    }
}
