package dev.autoresearch.loop;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.agent.Agents;
import dev.autoresearch.agent.MeteredAgent;
import dev.autoresearch.referee.Workshop;
import dev.autoresearch.session.Session;

/** An open session, and what any kind of work in it needs. */
public record Desk(RunRequest request, Plan plan, Session session, Workshop workshop, Reporter reporter) {
    /** The plan's agent, held to the session's budgets. */
    public Agent agent(boolean withHistory) {
        Agent agent = Agents.of(
                plan.agent(),
                plan.policy(),
                workshop.sandbox(),
                workshop.runner().watchedBy(line -> {}),
                withHistory,
                reporter::say);
        return new MeteredAgent(agent, session, plan.budgets(), reporter::show);
    }
}
