package dev.autoresearch.propose.builtin;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** One type-checked file: its text, and what the compiler knows about each of its nodes. */
final class Source {
    private final String text;
    private final CompilationUnitTree unit;
    private final Trees trees;
    private final JavacTask task;
    private final long errors;
    private final Map<Tree, TreePath> paths = new LinkedHashMap<>();
    private final Map<Element, List<Tree>> references = new HashMap<>();

    Source(String text, CompilationUnitTree unit, JavacTask task, long errors) {
        this.text = text;
        this.unit = unit;
        this.trees = Trees.instance(task);
        this.task = task;
        this.errors = errors;
        index();
    }

    private void index() {
        paths.put(unit, new TreePath(unit));
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null) {
                    paths.put(tree, new TreePath(getCurrentPath(), tree));
                }
                return super.scan(tree, null);
            }
        }.scan(path(unit), null);
        for (Tree tree : paths.keySet()) {
            if ((tree instanceof IdentifierTree || tree instanceof MemberSelectTree)
                    && element(tree) instanceof VariableElement variable) {
                references.computeIfAbsent(variable, key -> new ArrayList<>()).add(tree);
            }
        }
    }

    String text() {
        return text;
    }

    String text(Tree tree) {
        return text.substring(start(tree), end(tree));
    }

    CompilationUnitTree unit() {
        return unit;
    }

    /** A file that builds can still have errors here, where an annotation processor completes it. */
    long errors() {
        return errors;
    }

    Elements elements() {
        return task.getElements();
    }

    /** The nodes of one kind that are written in the file, each before those that it contains. */
    <T extends Tree> Stream<T> nodes(Class<T> kind) {
        return paths.keySet().stream()
                .filter(kind::isInstance)
                .filter(tree -> end(tree) >= 0)
                .map(kind::cast);
    }

    /** The node and all that contain it, from the inside out. */
    List<Tree> ancestry(Tree tree) {
        List<Tree> ancestry = new ArrayList<>();
        path(tree).forEach(ancestry::add);
        return ancestry;
    }

    Tree parent(Tree tree) {
        return path(tree).getParentPath().getLeaf();
    }

    /** What uses an expression's value, looking through parentheses. */
    Tree consumer(Tree expression) {
        Tree parent = parent(expression);
        return parent instanceof ParenthesizedTree ? consumer(parent) : parent;
    }

    static ExpressionTree bare(ExpressionTree expression) {
        return expression instanceof ParenthesizedTree parenthesized ? bare(parenthesized.getExpression()) : expression;
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    IntStream lines(Tree tree) {
        return IntStream.rangeClosed((int) unit.getLineMap().getLineNumber(start(tree)), (int)
                unit.getLineMap().getLineNumber(end(tree)));
    }

    boolean isDocumented(Tree declaration) {
        return trees.getDocComment(path(declaration)) != null;
    }

    /** Whether a comment lies in a node but outside the given parts, where rebuilding the node would lose it. */
    boolean hasCommentBetween(Tree whole, List<? extends Tree> parts) {
        StringBuilder gaps = new StringBuilder();
        int from = start(whole);
        for (Tree part : parts) {
            gaps.append(text, from, start(part));
            from = end(part);
        }
        return gaps.append(text, from, end(whole)).indexOf("/") >= 0;
    }

    @Nullable
    Element element(Tree tree) {
        return trees.getElement(path(tree));
    }

    /** The declaration of a variable, if it is in this file. */
    Optional<VariableTree> declaration(Element variable) {
        return nodes(VariableTree.class)
                .filter(tree -> variable.equals(element(tree)))
                .findFirst();
    }

    /** Whether a local variable has a statement of a block to itself, unlike those in {@code String a, b;}. */
    boolean declaresAlone(VariableTree local) {
        return parent(local) instanceof BlockTree block
                && block.getStatements().stream()
                        .noneMatch(other -> !other.equals(local) && start(other) == start(local));
    }

    /** Whether a statement is first on its line and directly in a block, so that more lines can take its place. */
    boolean startsLineInBlock(Tree statement) {
        return parent(statement) instanceof BlockTree
                && text.substring(Layout.lineStart(text, start(statement)), start(statement))
                        .isBlank();
    }

    /** Every mention of a variable, in the order of the text. */
    List<Tree> references(@Nullable Element variable) {
        return references.getOrDefault(variable, List.of());
    }

    /** An expression's type, unless it could not be resolved. */
    Optional<TypeMirror> type(Tree tree) {
        return Optional.ofNullable(trees.getTypeMirror(path(tree))).filter(type -> type.getKind() != TypeKind.ERROR);
    }

    boolean hasType(Tree tree, Class<?> type) {
        TypeMirror wanted = elements().getTypeElement(type.getName()).asType();
        return type(tree)
                .filter(actual -> actual.getKind() != TypeKind.NULL
                        && task.getTypes().isSubtype(actual, task.getTypes().erasure(wanted)))
                .isPresent();
    }

    /** Whether an expression is a string, a primitive or a box, so that turning it into text runs no project code. */
    boolean isPlainValue(ExpressionTree expression) {
        // As an argument, a choice between strings takes the parameter's type.
        if (bare(expression) instanceof ConditionalExpressionTree choice
                && hasType(choice.getTrueExpression(), String.class)
                && hasType(choice.getFalseExpression(), String.class)) {
            return true;
        }
        return type(expression).filter(type -> type.getKind().isPrimitive()).isPresent()
                || Stream.of(String.class, Integer.class, Long.class, Character.class, Boolean.class, Double.class)
                        .anyMatch(type -> hasType(expression, type));
    }

    /** Whether a node names a member that {@code owner} declares: with one of {@code names}, if any are given. */
    boolean names(Tree tree, Class<?> owner, String... names) {
        Element member = element(tree);
        return member != null
                && member.getEnclosingElement() instanceof TypeElement type
                && type.getQualifiedName().contentEquals(owner.getName())
                && (names.length == 0 || Stream.of(names).anyMatch(member.getSimpleName()::contentEquals));
    }

    /** The calls of some of a class's methods whose arguments are all resolved. */
    Stream<MethodInvocationTree> calls(Class<?> owner, String... names) {
        return nodes(MethodInvocationTree.class)
                .filter(call -> names(call.getMethodSelect(), owner, names))
                .filter(call -> call.getArguments().stream()
                        .allMatch(argument -> type(argument).isPresent()));
    }

    /** Whether a static member is named without an instance, whose evaluation would have to be kept. */
    boolean isStaticReference(Tree name) {
        return name instanceof IdentifierTree
                || (name instanceof MemberSelectTree select && element(select.getExpression()) instanceof TypeElement);
    }

    private TreePath path(Tree tree) {
        return Objects.requireNonNull(paths.get(tree));
    }
}
