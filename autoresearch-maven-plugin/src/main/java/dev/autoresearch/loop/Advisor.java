package dev.autoresearch.loop;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.agent.Reply;
import dev.autoresearch.agent.Request;
import dev.autoresearch.git.AgentTree;
import dev.autoresearch.io.Text;
import java.util.ArrayList;
import java.util.List;

/** Reads the journal and the log, and names an experiment for each guided branch of a round. */
record Advisor(Experiment experiment) {
    private static final int LONGEST_IDEA = 1500;

    /** A branch for which there is no idea goes without. */
    List<String> ideas(int wanted) {
        AgentTree tree = experiment.agentTree;
        Agent agent = experiment.desk().agent(tree.hasHistory());
        List<String> ideas = new ArrayList<>();
        for (int i = 0; i < wanted && ForkRounds.obstacle(experiment).isEmpty(); i++) {
            // Nothing is ever read from this tree, so an advisor that writes to it changes nothing.
            tree.reset(experiment.segment().tip());
            Reply reply = agent.ask(
                    Request.toRead("advise", experiment.nextRun(), tree.root(), new Brief(experiment).toAdvise(ideas)));
            String text = Text.oneLine(experiment.reporter.safe(reply.text()), LONGEST_IDEA);
            if (reply.status() != Reply.Status.ANSWERED || text.isEmpty()) {
                experiment.reporter.say("The advisor gave no idea. " + Text.cut(text, 200));
                break;
            }
            ideas.add(text);
            experiment.reporter.say("Advice for branch " + ideas.size() + ": " + Text.cut(text, 200));
        }
        return ideas;
    }
}
