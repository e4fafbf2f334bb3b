package dev.autoresearch.propose.builtin;

import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;

/** A local array of literals that one loop walks, and nothing else sees. */
final class Table {
    private Table() {}

    /** The literals that an expression takes in turn, if it is the only use of such a loop's variable. */
    static Optional<List<? extends ExpressionTree>> behind(Source source, ExpressionTree use) {
        Element variable = source.element(use);
        if (!(use instanceof IdentifierTree)
                || variable == null
                || source.references(variable).size() > 1) {
            return Optional.empty();
        }
        return source.declaration(variable)
                .flatMap(declaration -> source.parent(declaration) instanceof EnhancedForLoopTree loop
                                && loop.getVariable().equals(declaration)
                        ? array(source, loop.getExpression())
                        : Optional.empty())
                .map(NewArrayTree::getInitializers)
                .filter(entries -> !entries.isEmpty() && entries.stream().allMatch(LiteralTree.class::isInstance))
                .map(entries -> entries);
    }

    private static Optional<NewArrayTree> array(Source source, ExpressionTree walked) {
        if (walked instanceof NewArrayTree array) {
            return Optional.of(array);
        }
        return Constants.unchangedLocal(source, walked)
                .filter(local -> source.references(source.element(local)).size() == 1)
                .map(VariableTree::getInitializer)
                .filter(NewArrayTree.class::isInstance)
                .map(NewArrayTree.class::cast);
    }
}
