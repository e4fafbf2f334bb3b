package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A constant regular expression that compiles.
 *
 * @param arguments the expression and any flags, as {@code Pattern.compile} takes them
 */
record Regex(String value, int flags, List<? extends ExpressionTree> arguments) {
    private static final Pattern SET_OF_ONE = Pattern.compile("\\[(?:\\\\(?=\\p{Punct})|(?![\\\\^\\[\\]]))([ -~])]");

    static Optional<Regex> of(Source source, List<? extends ExpressionTree> arguments) {
        Optional<Object> flags = arguments.size() > 1 ? Constants.value(source, arguments.get(1)) : Optional.of(0);
        return Constants.string(source, arguments.get(0))
                .flatMap(value -> flags.filter(Integer.class::isInstance)
                        .map(bits -> new Regex(value, (Integer) bits, arguments)))
                .filter(Regex::compiles);
    }

    /** Whether a replacement is a constant with no reference to a group, and no escape. */
    static boolean isPlainReplacement(Source source, ExpressionTree replacement) {
        return Constants.string(source, replacement)
                .filter(text -> !text.contains("$") && !text.contains("\\"))
                .isPresent();
    }

    /** The regular expression in a call's first argument. */
    static Optional<Regex> firstArgument(Source source, MethodInvocationTree call) {
        return of(source, call.getArguments().subList(0, 1));
    }

    /** The only text that it matches, be that written plainly or as a set of one character, such as {@code [.]}. */
    Optional<String> plainText() {
        Matcher set = SET_OF_ONE.matcher(value);
        return set.matches() ? Optional.of(set.group(1)) : literal();
    }

    /** The plain text that it matches at the start alone. */
    Optional<String> prefix() {
        return value.startsWith("^") ? new Regex(value.substring(1), flags, arguments).plainText() : Optional.empty();
    }

    /** The only text that it matches, if it is plain text. Half of a surrogate pair is not matched as text is. */
    Optional<String> literal() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c == '\\') {
                // An expression that compiles does not end here, except inside a \Q quotation, which is refused first.
                c = value.charAt(++i);
                if (Character.isLetterOrDigit(c)) {
                    return Optional.empty();
                }
            } else if (".$|()[{^?*+".indexOf(c) >= 0) {
                return Optional.empty();
            }
            if (Character.isSurrogate(c)) {
                return Optional.empty();
            }
            text.append(c);
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(text.toString());
    }

    /** An invalid one must go on throwing where it did, not from a class's initialiser. */
    boolean compiles() {
        try {
            var unused = Pattern.compile(value, flags);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }
}
