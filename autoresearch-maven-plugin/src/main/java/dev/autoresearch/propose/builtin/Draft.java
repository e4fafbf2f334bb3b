package dev.autoresearch.propose.builtin;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to a file, spliced into its text so that everything else stays as it was. Edit inner nodes before outer. */
final class Draft {
    private record Splice(int start, int end, String text) {}

    private static final Pattern BREAK_AFTER = Pattern.compile("\\)*(, | (?:&&|\\|\\||[?:+]) )(?!/)");

    private final Source source;
    private final Layout layout;
    private final List<Splice> splices = new ArrayList<>();
    private final Set<String> locals = new HashSet<>();
    private final Set<String> imports = new TreeSet<>();
    private @Nullable PatternHolder holder;
    private @Nullable Steps steps;

    Draft(Source source) {
        this.source = source;
        this.layout = Layout.of(source);
    }

    Source source() {
        return source;
    }

    Layout layout() {
        return layout;
    }

    /** The class that holds the file's hoisted patterns. A draft deals with one method, and so with one holder. */
    PatternHolder holder(Tree site) {
        if (holder == null) {
            holder = new PatternHolder(this, site);
        }
        return holder;
    }

    Steps steps() {
        if (steps == null) {
            steps = new Steps(this);
        }
        return steps;
    }

    /** A name for a local variable that clashes with none in the member around {@code site}. */
    String newLocal(String base, Tree site) {
        Tree member = Member.around(source, site).tree();
        String name =
                Names.free(base, taken -> locals.contains(taken) || Names.isDeclaredOrUsed(source, member, taken));
        locals.add(name);
        return name;
    }

    void addImport(String className) {
        imports.add(className);
    }

    boolean hasReplaced(Tree tree) {
        return splices.stream()
                .anyMatch(splice -> splice.start() <= source.start(tree) && source.end(tree) <= splice.end());
    }

    /** A node's text, with the edits made inside it so far. */
    String text(Tree tree) {
        return render(source.start(tree), source.end(tree));
    }

    void replace(Tree tree, String text) {
        replace(source.start(tree), source.end(tree), text);
    }

    /** Replaces a statement that starts its line. */
    void replaceWithLines(Tree statement, List<String> lines) {
        replace(
                statement,
                String.join(layout.newline() + Layout.indentAt(source.text(), source.start(statement)), lines));
    }

    /** Replaces a node with parts that {@code separator} joins, going on in a new line where they would not fit. */
    void replaceWrapping(Tree tree, List<String> parts, String separator) {
        String text = source.text();
        int start = source.start(tree);
        int end = source.end(tree);
        String rest = text.substring(end, Layout.lineEnd(text, end));
        // A following operator or argument is a better place to break than the middle of a call.
        Matcher nextBreak = BREAK_AFTER.matcher(rest);
        boolean canBreakAfter = nextBreak.lookingAt();
        int trailing = canBreakAfter ? nextBreak.end() : rest.length();
        String continuation = layout.continuation(Layout.indentAt(text, start));
        StringBuilder joined = new StringBuilder(render(Layout.lineStart(text, start), start));
        int firstLength = parts.get(0).lines().findFirst().orElseThrow().length() + (parts.size() == 1 ? trailing : 0);
        boolean breaksBefore = !fits(joined, firstLength)
                && splices.stream().noneMatch(splice -> splice.end() == start)
                && Stream.of("(", "= ", ", ").anyMatch(opening -> text.startsWith(opening, start - opening.length()));
        if (breaksBefore) {
            replace(start - 1, start, text.substring(start - 1, start).strip() + continuation);
            joined.append(continuation);
        }
        int leading = joined.length();
        joined.append(parts.get(0));
        for (int i = 1; i < parts.size(); i++) {
            int following = i == parts.size() - 1 ? trailing : separator.length();
            boolean fits = fits(joined, separator.length() + parts.get(i).length() + following);
            joined.append(fits ? separator : layout.breakAt(separator, continuation))
                    .append(parts.get(i));
        }
        replace(tree, joined.substring(leading));
        if (canBreakAfter && !fits(joined, rest.length())) {
            replace(end + nextBreak.start(1), end + nextBreak.end(), layout.breakAt(nextBreak.group(1), continuation));
        }
    }

    private boolean fits(StringBuilder written, int more) {
        return written.length() - written.lastIndexOf("\n") - 1 + more <= layout.width();
    }

    void replace(int start, int end, String text) {
        splices.removeIf(splice -> isInside(splice, start, end));
        splices.add(new Splice(start, end, text));
    }

    void insert(int position, String text) {
        splices.add(new Splice(position, position, text));
    }

    /** Removes the lines of a statement, field or import, provided that it has them to itself. */
    void removeLines(Tree tree) {
        String text = source.text();
        int start = Layout.lineStart(text, source.start(tree));
        int end = Layout.lineEnd(text, source.end(tree));
        if (text.substring(start, end).strip().equals(source.text(tree))) {
            if (source.isDocumented(tree)) {
                start = Layout.lineStart(text, text.lastIndexOf("/**", start));
            }
            int next = text.indexOf('\n', end) + 1;
            // What stood alone between blank lines takes one of them with it.
            boolean alone = text.startsWith(layout.newline(), next)
                    && (start == 0
                            || text.startsWith(
                                    layout.newline().repeat(2),
                                    start - 2 * layout.newline().length()));
            replace(start, alone ? next + layout.newline().length() : next, "");
        }
    }

    /** The edited file. Call it once. */
    String finish() {
        if (holder != null) {
            holder.write();
        }
        Imports.add(this, imports);
        return render(0, source.text().length());
    }

    private String render(int start, int end) {
        List<Splice> inside = splices.stream()
                .filter(splice -> isInside(splice, start, end))
                .sorted(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end))
                .toList();
        StringBuilder result = new StringBuilder();
        int from = start;
        for (Splice splice : inside) {
            result.append(source.text(), from, splice.start()).append(splice.text());
            from = splice.end();
        }
        return result.append(source.text(), from, end).toString();
    }

    private static boolean isInside(Splice splice, int start, int end) {
        return splice.start() >= start && splice.end() <= end;
    }
}
