package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;

/** Keeps a file's imports in step with an edit. */
final class Imports {
    /** Where imports go: between two pieces of text, at a position. */
    private record Place(int position, String before, String after) {}

    private Imports() {}

    /** How to name a top-level class in the file. It is imported, unless its simple name means something else there. */
    static String name(Draft draft, String className) {
        Source source = draft.source();
        String simpleName = className.substring(className.lastIndexOf('.') + 1);
        String prefix = className.substring(0, className.length() - simpleName.length());
        List<String> imported =
                source.unit().getImports().stream().map(Imports::nameOf).toList();
        boolean isNeighbour = prefix.equals(packagePrefix(source));
        boolean clashes = imported.stream().anyMatch(name -> name.endsWith("." + simpleName) && !name.equals(className))
                || source.nodes(Tree.class)
                        .filter(tree -> tree instanceof IdentifierTree || tree instanceof ClassTree)
                        .map(source::element)
                        .anyMatch(element -> element != null
                                && element.getKind() != ElementKind.CONSTRUCTOR
                                && element.getSimpleName().contentEquals(simpleName)
                                && !element.toString().equals(className))
                || (!isNeighbour && packageHas(source, simpleName));
        if (clashes) {
            return className;
        }
        if (!isNeighbour
                && !prefix.equals("java.lang.")
                && !imported.contains(className)
                && !imported.contains(prefix + "*")) {
            draft.addImport(className);
        }
        return simpleName;
    }

    static boolean packageHas(Source source, String simpleName) {
        return source.elements().getTypeElement(packagePrefix(source) + simpleName) != null;
    }

    private static String packagePrefix(Source source) {
        Tree packageName = source.unit().getPackageName();
        return packageName == null ? "" : packageName + ".";
    }

    /** The text of {@code after} without the imports that only the replaced code used, which linters would reject. */
    static String withoutOrphans(Source before, Source after) {
        Set<String> orphans = namesUsed(before);
        orphans.removeAll(namesUsed(after));
        Draft draft = new Draft(after);
        for (ImportTree line : after.unit().getImports()) {
            String name = ((MemberSelectTree) line.getQualifiedIdentifier())
                    .getIdentifier()
                    .toString();
            if (orphans.contains(name) && !isUsedInJavadoc(after, name)) {
                draft.removeLines(line);
            }
        }
        return draft.finish();
    }

    private static boolean isUsedInJavadoc(Source source, String name) {
        return Pattern.compile("@(link|linkplain|see|value)\\s+" + Pattern.quote(name) + "\\b")
                .matcher(source.text())
                .find();
    }

    private static Set<String> namesUsed(Source source) {
        return source.nodes(IdentifierTree.class)
                .map(identifier -> identifier.getName().toString())
                .collect(Collectors.toCollection(HashSet::new));
    }

    static void add(Draft draft, Set<String> classNames) {
        String newline = draft.layout().newline();
        classNames.stream()
                .collect(Collectors.groupingBy(
                        name -> place(draft.source(), name, newline),
                        LinkedHashMap::new,
                        Collectors.mapping(name -> "import " + name + ";", Collectors.joining(newline))))
                .forEach((place, lines) -> draft.insert(place.position(), place.before() + lines + place.after()));
    }

    /** A class of the JDK goes among the JDK's where there are any; otherwise the order is alphabetical. */
    private static Place place(Source source, String name, String newline) {
        List<? extends ImportTree> all = source.unit().getImports();
        List<? extends ImportTree> types =
                all.stream().filter(other -> !other.isStatic()).toList();
        List<? extends ImportTree> kin = types.stream()
                .filter(other -> nameOf(other).startsWith("java.") == name.startsWith("java."))
                .toList();
        List<? extends ImportTree> group = kin.isEmpty() ? types : kin;
        Optional<? extends ImportTree> previous = group.stream()
                .filter(other -> nameOf(other).compareTo(name) < 0)
                .reduce((first, second) -> second);
        if (previous.isPresent()) {
            return new Place(Layout.lineEnd(source.text(), source.end(previous.get())), newline, "");
        }
        if (!group.isEmpty()) {
            return new Place(source.start(group.get(0)), "", newline.repeat(kin.isEmpty() ? 2 : 1));
        }
        Tree last = all.isEmpty() ? source.unit().getPackage() : all.get(all.size() - 1);
        return last == null
                ? new Place(0, "", newline + newline)
                : new Place(Layout.lineEnd(source.text(), source.end(last)), newline + newline, "");
    }

    private static String nameOf(ImportTree line) {
        return line.getQualifiedIdentifier().toString();
    }
}
