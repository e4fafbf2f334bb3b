package dev.autoresearch.propose;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.agent.Reply;
import dev.autoresearch.agent.Request;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Ids;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Hands the brief to a coding agent, and reads the hypothesis and the notes from its answer. */
public record AgentProposer(Agent agent) implements Proposer {
    /** Models like to make it a list item, or bold. */
    private static final Pattern NOTE = Pattern.compile("[-*\\s]*+NOTE\\**+:\\**+\\s*+(.*)");

    private static final Pattern WRAPPED = Pattern.compile("(\\*\\*|`|\")([^*`\"]++)\\1");

    @Override
    public Proposal propose(Assignment assignment) {
        Reply reply = agent.ask(
                Request.toEdit(Ids.of(assignment.role()), assignment.run(), assignment.worktree(), assignment.brief()));
        return switch (reply.status()) {
            case CUT_SHORT -> new Proposal.TimedOut(reply.text());
            case FAILED -> new Proposal.Failed(reply.text());
            case ANSWERED -> read(reply.text(), assignment.run());
        };
    }

    @Override
    public boolean repairs() {
        return true;
    }

    static Proposal.Made read(String answer, int run) {
        List<String> lines = Text.printable(answer.replace('\r', '\n'))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("```"))
                .toList();
        String hypothesis = lines.stream()
                .filter(NOTE.asMatchPredicate().negate())
                .reduce((earlier, later) -> later)
                .orElse("Change proposed in run " + run);
        Matcher wrapped = WRAPPED.matcher(hypothesis);
        return new Proposal.Made(
                wrapped.matches() ? wrapped.group(2) : hypothesis,
                lines.stream()
                        .map(NOTE::matcher)
                        .filter(Matcher::matches)
                        .map(note -> note.group(1))
                        .collect(Collectors.joining(" ")));
    }
}
