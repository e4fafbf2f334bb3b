package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/**
 * A file's habits, for new code to follow.
 *
 * @param indent one level
 * @param width the length that the file's lines keep within
 * @param bracesAlone whether an opening brace has a line to itself
 * @param operatorsEndLines whether a wrapped expression breaks after its operator, not before
 * @param finalLocals whether locals are declared final
 * @param documentedFields whether fields have Javadoc
 */
record Layout(
        String newline,
        String indent,
        int width,
        boolean bracesAlone,
        boolean operatorsEndLines,
        boolean finalLocals,
        boolean documentedFields) {

    private static final Pattern OPERATOR_AT_END = Pattern.compile("(?m) (\\+|&&|\\|\\|)$");
    private static final Pattern OPERATOR_AT_START = Pattern.compile("(?m)^[ \\t]+(\\+|&&|\\|\\|) ");
    private static final int NARROWEST = 80;
    private static final int WIDEST = 120;

    static Layout of(Source source) {
        String text = source.text();
        int longest = text.lines().mapToInt(String::length).max().orElse(0);
        String indent = source.nodes(MethodTree.class)
                .filter(method -> source.parent(source.parent(method)) instanceof CompilationUnitTree)
                .map(method -> indentAt(text, source.start(method)))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse("    ");
        return new Layout(
                text.contains("\r\n") ? "\r\n" : "\n",
                indent,
                Math.min(Math.max(longest, NARROWEST), WIDEST),
                text.lines().anyMatch("{"::equals),
                OPERATOR_AT_END.matcher(text).results().count()
                        > OPERATOR_AT_START.matcher(text).results().count(),
                source.nodes(VariableTree.class)
                        .anyMatch(variable -> !(source.parent(variable) instanceof ClassTree)
                                && variable.getModifiers().getFlags().contains(Modifier.FINAL)),
                source.nodes(VariableTree.class).anyMatch(source::isDocumented));
    }

    static int lineStart(String text, int position) {
        return text.lastIndexOf('\n', position - 1) + 1;
    }

    /** Where the line ends, before its terminator. */
    static int lineEnd(String text, int position) {
        int end = position;
        while (end < text.length() && text.charAt(end) != '\r' && text.charAt(end) != '\n') {
            end++;
        }
        return end;
    }

    static String indentAt(String text, int position) {
        String before = text.substring(lineStart(text, position), position);
        return before.substring(0, before.length() - before.stripLeading().length());
    }

    /** Ends a line that starts with {@code indentation}, for a statement to go on in the next. */
    String continuation(String indentation) {
        return newline + indentation + indent.repeat(2);
    }

    /** A separator such as {@code " + "} or {@code ", "} with a line break in it. */
    String breakAt(String separator, String continuation) {
        return operatorsEndLines || separator.startsWith(",")
                ? separator.stripTrailing() + continuation
                : continuation + separator.stripLeading();
    }

    /** The lines of a statement with a body, such as an {@code if}, indented from its own start. */
    List<String> block(String header, List<String> body) {
        List<String> lines = new ArrayList<>(bracesAlone ? List.of(header, "{") : List.of(header + " {"));
        body.forEach(line -> lines.add(indent + line));
        lines.add("}");
        return lines;
    }

    /** Opens the body of a declaration whose line starts with {@code indentation}. */
    String openBrace(String indentation) {
        return (bracesAlone ? newline + indentation : " ") + "{" + newline;
    }
}
