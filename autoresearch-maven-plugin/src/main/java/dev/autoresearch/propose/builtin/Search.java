package dev.autoresearch.propose.builtin;

import dev.autoresearch.profile.Profile;
import dev.autoresearch.propose.Proposal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** One look for the most promising rewrite that has not been tried. */
final class Search {
    /** Less than this share of the samples is too little to measure a gain on. */
    private static final double LEAST_SHARE = 0.01;

    private static final int HOT_SPOTS_SHOWN = 10;

    /** {@code matches} counts the method's sites, those that the candidate leaves out included. */
    private record Lead(SourceFile file, Candidate candidate, int matches, double gain) {}

    private final Workspace workspace;
    private final Profile profile;
    private final Set<String> tried;

    Search(Workspace workspace, Profile profile, Set<String> tried) {
        this.workspace = workspace;
        this.profile = profile;
        this.tried = tried;
    }

    Proposal run() throws IOException {
        List<String> passedOver = new ArrayList<>();
        for (Lead lead : leads()) {
            String subject = subject(lead);
            Proposal proposal = wasTried(lead, subject) ? new Proposal.Failed("already tried") : write(lead, subject);
            if (!(proposal instanceof Proposal.Failed obstacle)) {
                return proposal;
            }
            passedOver.add("  " + subject + ": " + obstacle.detail() + "\n");
        }
        return new Proposal.Exhausted("The built-in proposer has no rewrite left for the hot code.\n"
                + String.join("", passedOver)
                + profile.describe(HOT_SPOTS_SHOWN));
    }

    private List<Lead> leads() throws IOException {
        List<Lead> leads = new ArrayList<>();
        for (String path : hotPaths()) {
            workspace.read(path).ifPresent(file -> {
                HotFile hot = new HotFile(path, profile);
                for (Candidate found : workspace
                        .checker(file)
                        .check(file.text())
                        .map(Candidate::allIn)
                        .orElse(List.of())) {
                    double share = hot.share(found);
                    if (share >= LEAST_SHARE) {
                        double gain = share * (1 - 1 / found.rewrite().speedUp());
                        leads.add(new Lead(file, hot.focus(found), found.sites().size(), gain));
                    }
                }
            });
        }
        leads.sort(Comparator.comparingDouble(Lead::gain).reversed());
        return leads;
    }

    private List<String> hotPaths() {
        Map<String, Double> shares = new HashMap<>();
        profile.lines().forEach(hot -> shares.merge(hot.method().sourcePath(), hot.share(), Double::sum));
        profile.callers().stream()
                .filter(hot -> Rewrite.all().stream()
                        .anyMatch(rewrite -> rewrite.callees().contains(hot.callee())))
                .forEach(hot -> shares.merge(hot.method().sourcePath(), hot.share(), Double::sum));
        shares.values().removeIf(share -> share < LEAST_SHARE);
        return shares.keySet().stream().sorted().toList();
    }

    /** A part that was kept leaves fewer sites, so the rest has another name; a part that lost rules out the rest. */
    private boolean wasTried(Lead lead, String subject) {
        return tried.contains(subject)
                || IntStream.range(1, lead.matches()).anyMatch(count -> tried.contains(part(lead, subject, count)));
    }

    private static String part(Lead lead, String subject, int count) {
        return subject + " (" + count + " of " + lead.matches() + ")";
    }

    /** Writes as much of a candidate as the policy allows, from its hottest site on, or says what stops even that. */
    private Proposal write(Lead lead, String subject) throws IOException {
        List<Rewrite.Site> sites = lead.candidate().sites();
        String obstacle = "the result does not compile";
        for (int count = sites.size(); count > 0; count--) {
            String hypothesis = count == sites.size() ? subject : part(lead, subject, count);
            Optional<String> text = lead.candidate().at(sites.subList(0, count)).apply(workspace.checker(lead.file()));
            if (text.isPresent()) {
                Optional<String> objection = workspace.write(lead.file(), text.get(), hypothesis);
                if (objection.isEmpty()) {
                    return new Proposal.Made(hypothesis);
                }
                obstacle = objection.get();
            }
        }
        return new Proposal.Failed(obstacle);
    }

    /** Names the file too where another has its name, so that trying one class does not rule out the other. */
    private String subject(Lead lead) throws IOException {
        String path = lead.file().path();
        String name = "/" + Path.of(path).getFileName();
        long namesakes =
                workspace.paths().stream().filter(other -> other.endsWith(name)).count();
        return lead.candidate().subject() + (namesakes > 1 ? " (" + path + ")" : "");
    }
}
