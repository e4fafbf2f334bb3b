package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * The class that holds a file's hoisted patterns. A field of the class itself would change its initialisation, and be
 * null when reached from an earlier initialiser or an enum's constructor; a holder is initialised on first use.
 */
final class PatternHolder {
    private static final String NAME = "Patterns";

    private final Draft draft;
    private final Source source;
    private final ClassTree owner;
    private final @Nullable ClassTree existing;
    private final String name;
    private final Map<String, String> fieldsByRegex = new HashMap<>();
    private final Map<String, String> newArguments = new LinkedHashMap<>();
    private final Map<String, String> newUsers = new HashMap<>();
    private final ConstantMover mover;

    PatternHolder(Draft draft, Tree site) {
        this.draft = draft;
        this.source = draft.source();
        List<Tree> ancestry = source.ancestry(site);
        this.owner = (ClassTree) ancestry.get(ancestry.size() - 2);
        this.mover = new ConstantMover(draft, owner, isNested());
        String base = isNested() ? NAME : owner.getSimpleName() + NAME;
        this.existing = (isNested() ? owner.getMembers() : source.unit().getTypeDecls())
                .stream()
                        .filter(ClassTree.class::isInstance)
                        .map(ClassTree.class::cast)
                        .filter(type -> type.getSimpleName().toString().startsWith(base) && holdsOnlyPatterns(type))
                        .findFirst()
                        .orElse(null);
        this.name = existing != null
                ? existing.getSimpleName().toString()
                : Names.free(base, candidate -> isTakenAsType(candidate, ancestry));
        if (existing != null) {
            fields(existing)
                    .forEach(field -> regexOf(field)
                            .ifPresent(regex -> fieldsByRegex.put(
                                    key(regex), field.getName().toString())));
        }
    }

    /** An expression for the compiled form of a regular expression. */
    String reference(Regex regex) {
        String arguments = regex.arguments().stream().map(mover::move).collect(Collectors.joining(", "));
        String field = fieldsByRegex.get(key(regex));
        if (field == null) {
            field = Names.free(
                    PatternNames.of(source, regex),
                    candidate -> fieldsByRegex.containsValue(candidate) || Names.isDeclaredOrUsed(source, candidate));
            fieldsByRegex.put(key(regex), field);
            newArguments.put(field, arguments);
            newUsers.put(field, Member.around(source, regex.arguments().get(0)).simpleName());
        }
        return name + "." + field;
    }

    void write() {
        mover.removeUnusedLocals();
        if (newArguments.isEmpty()) {
            return;
        }
        Layout layout = draft.layout();
        String newline = layout.newline();
        String outer = isNested() ? layout.indent() : "";
        String inner = outer + layout.indent();
        String type = Imports.name(draft, Pattern.class.getName());
        String fields = newArguments.entrySet().stream()
                .map(field -> declare(field.getKey(), field.getValue(), type, inner))
                .collect(Collectors.joining(newline));
        if (existing != null) {
            List<VariableTree> present = fields(existing);
            draft.insert(Layout.lineEnd(source.text(), source.end(present.get(present.size() - 1))), newline + fields);
            return;
        }
        String holder = newline + newline
                + outer + "/** Regular expressions, compiled once on first use. */" + newline
                + outer + (isNested() ? "private static " : "") + "final class " + name + layout.openBrace(outer)
                + fields + newline + newline
                + inner + "private " + name + "()" + layout.openBrace(inner)
                + inner + layout.indent() + "// Holds constants only." + newline
                + inner + "}" + newline
                + outer + "}";
        if (isNested()) {
            endEnumConstants();
            String body = source.text().substring(0, source.end(owner) - 1);
            draft.insert(body.stripTrailing().length(), holder);
        } else {
            draft.insert(Layout.lineEnd(source.text(), source.end(owner)), holder);
        }
    }

    /** A class in an interface is public, so an interface gets its holder beside it and its API stays as it was. */
    private boolean isNested() {
        return owner.getKind() != Tree.Kind.INTERFACE && owner.getKind() != Tree.Kind.ANNOTATION_TYPE;
    }

    private String declare(String field, String arguments, String type, String indentation) {
        Layout layout = draft.layout();
        String comment = indentation + "/** First used by {@code " + newUsers.get(field) + "}. */" + layout.newline();
        String left = indentation + "static final " + type + " " + field + " =";
        String right = type + ".compile(" + arguments + ");";
        String gap = left.length() + right.length() < layout.width() ? " " : layout.continuation(indentation);
        return (layout.documentedFields() ? comment : "") + left + gap + right;
    }

    /** An enum that is nothing but constants may leave out the semicolon that a member needs. */
    private void endEnumConstants() {
        owner.getMembers().stream()
                .filter(member -> source.end(member) >= 0)
                .reduce((first, second) -> second)
                .filter(last -> source.element(last) instanceof VariableElement constant
                        && constant.getKind() == ElementKind.ENUM_CONSTANT)
                .ifPresent(last -> {
                    int end = source.end(last);
                    if (!source.text().substring(end, source.end(owner)).contains(";")) {
                        draft.insert(source.text().startsWith(",", end) ? end + 1 : end, ";");
                    }
                });
    }

    private boolean isTakenAsType(String candidate, List<Tree> scopes) {
        return Names.isDeclaredOrUsed(source, candidate)
                || Imports.packageHas(source, candidate)
                || scopes.stream()
                        .filter(ClassTree.class::isInstance)
                        .map(source::element)
                        .flatMap(type -> source.elements().getAllMembers((TypeElement) type).stream())
                        .anyMatch(member -> member.getSimpleName().contentEquals(candidate));
    }

    /** Whether a class is a holder from an earlier rewrite, or as good as one: initialising it has no effect. */
    private boolean holdsOnlyPatterns(ClassTree type) {
        return type.getKind() == Tree.Kind.CLASS
                && type.getExtendsClause() == null
                && type.getImplementsClause().isEmpty()
                && !type.getModifiers().getFlags().contains(Modifier.PUBLIC)
                && !fields(type).isEmpty()
                && type.getMembers().stream()
                        .allMatch(member -> member instanceof MethodTree
                                || (member instanceof VariableTree field
                                        && regexOf(field).isPresent()));
    }

    private Optional<Regex> regexOf(VariableTree field) {
        return field.getModifiers().getFlags().equals(Set.of(Modifier.STATIC, Modifier.FINAL))
                        && field.getInitializer() instanceof MethodInvocationTree call
                        && source.names(call.getMethodSelect(), Pattern.class, "compile")
                ? Regex.of(source, call.getArguments())
                : Optional.empty();
    }

    private static List<VariableTree> fields(ClassTree type) {
        return type.getMembers().stream()
                .filter(VariableTree.class::isInstance)
                .map(VariableTree.class::cast)
                .toList();
    }

    private static String key(Regex regex) {
        return regex.flags() + " " + regex.value();
    }
}
