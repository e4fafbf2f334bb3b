package dev.autoresearch.propose.builtin;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One way to make code faster that leaves its results, its exceptions and the order of its effects as they were. */
interface Rewrite {
    static List<Rewrite> all() {
        return List.of(
                new HoistPattern(),
                new PrecompileRegex(),
                new LiteralReplace(),
                new ReplaceWithoutMatcher(),
                new ReplacePrefix(),
                new AppendInLoop(),
                new ConcatenateFormat(),
                new StreamToLoop());
    }

    /**
     * A place where a rewrite's preconditions hold.
     *
     * @param tree the node to rewrite
     * @param costly the nodes whose time the rewrite saves
     */
    record Site(Tree tree, List<? extends Tree> costly, Consumer<Draft> edit) {
        Site(Tree tree, Consumer<Draft> edit) {
            this(tree, List.of(tree), edit);
        }
    }

    /** The start of a commit subject, which " in Class.method" completes. Sessions remember it, so keep it stable. */
    String subject();

    /** How many times faster the operation itself gets, roughly. It only ranks candidates. */
    double speedUp();

    /** The JDK methods that it avoids and that can call back into the project, named as a profile names them. */
    default Set<String> callees() {
        return Set.of();
    }

    Stream<Site> sites(Source source);
}
