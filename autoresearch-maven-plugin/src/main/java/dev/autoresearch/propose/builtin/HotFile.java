package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ThrowTree;
import dev.autoresearch.profile.Profile;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What a profile says of one source file. */
record HotFile(String path, Profile profile) {

    /** The share of all samples that were taken at a candidate's sites, or under the calls that it avoids. */
    double share(Candidate candidate) {
        Set<Integer> lines = candidate.sites().stream()
                .flatMap(site -> site.costly().stream())
                .flatMap(tree -> candidate.source().lines(tree).boxed())
                .collect(Collectors.toSet());
        double own = profile.lines().stream()
                .filter(hot -> hot.method().sourcePath().equals(path) && lines.contains(hot.line()))
                .mapToDouble(Profile.HotLine::share)
                .sum();
        double below = profile.callers().stream()
                .filter(hot -> hot.method().sourcePath().equals(path) && lines.contains(hot.line()))
                .filter(hot -> candidate.rewrite().callees().contains(hot.callee()))
                .mapToDouble(Profile.HotCall::share)
                .sum();
        return own + below;
    }

    /** The candidate with its hottest site first, and without error messages that the benchmark never builds. */
    Candidate focus(Candidate candidate) {
        Function<Rewrite.Site, Double> heat = site -> share(candidate.at(List.of(site)));
        return candidate.at(candidate.sites().stream()
                .filter(site -> heat.apply(site) > 0
                        || candidate.source().ancestry(site.tree()).stream().noneMatch(ThrowTree.class::isInstance))
                .sorted(Comparator.comparing(heat).reversed())
                .toList());
    }
}
