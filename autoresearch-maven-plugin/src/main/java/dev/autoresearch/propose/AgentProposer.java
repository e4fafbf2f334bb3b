package dev.autoresearch.propose;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.agent.Reply;
import dev.autoresearch.agent.Request;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Ids;

/** Hands the brief to a coding agent. */
public record AgentProposer(Agent agent) implements Proposer {
    @Override
    public Proposal propose(Assignment assignment) {
        Reply reply = agent.ask(
                Request.toEdit(Ids.of(assignment.role()), assignment.run(), assignment.worktree(), assignment.brief()));
        return switch (reply.status()) {
            case CUT_SHORT -> new Proposal.TimedOut(reply.text());
            case FAILED -> new Proposal.Failed(reply.text());
            case ANSWERED ->
                new Proposal.Made(Text.printable(reply.text().replace('\r', '\n'))
                        .lines()
                        .filter(line -> !line.isBlank())
                        .reduce((earlier, later) -> later)
                        .orElse("Change proposed in run " + assignment.run()));
        };
    }

    @Override
    public boolean repairs() {
        return true;
    }
}
