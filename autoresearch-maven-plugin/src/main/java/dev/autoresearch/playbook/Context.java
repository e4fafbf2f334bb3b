package dev.autoresearch.playbook;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.agent.Agents;
import dev.autoresearch.agent.Reply;
import dev.autoresearch.agent.Request;
import dev.autoresearch.brief.Quoter;
import dev.autoresearch.brief.SteeringFile;
import dev.autoresearch.git.AgentTree;
import dev.autoresearch.git.Commits;
import dev.autoresearch.git.Repository;
import dev.autoresearch.journal.History;
import dev.autoresearch.journal.Segment;
import dev.autoresearch.loop.Desk;
import dev.autoresearch.loop.GitWatch;
import dev.autoresearch.loop.RunRecords;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.policy.stop.StopReason;
import dev.autoresearch.referee.Bench;
import dev.autoresearch.referee.Rejection;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.StateFolder;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** What the playbooks of one session share: its commits, its agent, and a bench that is set up when first needed. */
final class Context implements AutoCloseable {
    static final Stop PAUSED = new Stop(
            StopReason.PAUSED,
            "The pause sentinel .autoresearch/.autoresearch-off exists.",
            "To go on: mvn autoresearch:resume, then the same command again.");
    static final Stop STOPPED = new Stop(
            StopReason.PAUSED,
            "It was stopped from the dashboard; the work in hand was dropped.",
            "To go on, run the same command again.");

    private final PlaybookGoal goal;
    private final Desk desk;
    private final Memo memo;
    private final GitWatch gitWatch;
    private @Nullable Agent agent;
    private @Nullable Bench bench;
    private @Nullable List<String> hidden;

    Context(PlaybookGoal goal, Desk desk) {
        this.goal = goal;
        this.desk = desk;
        memo = new Memo(desk);
        gitWatch = new GitWatch(desk.workshop());
    }

    PlaybookGoal goal() {
        return goal;
    }

    Desk desk() {
        return desk;
    }

    Memo memo() {
        return memo;
    }

    Policy policy() {
        return desk.plan().policy();
    }

    Repository repository() {
        return desk.workshop().repository();
    }

    History history() {
        return desk.session().history();
    }

    /** The user's commit on which the session builds. */
    String base() {
        return history()
                .segment()
                .map(segment -> segment.config().base())
                .orElse(desk.plan().head());
    }

    String tip() {
        return history().segment().map(Segment::tip).orElse(desk.plan().head());
    }

    int nextRun() {
        return history().runs().size() + 1;
    }

    void say(String text) {
        desk.reporter().say(text);
    }

    /** Opening it clears the session's trees. */
    Bench bench() {
        if (bench == null) {
            String commit = RunRecords.abbreviated(tip());
            say("Building and testing " + commit + " ...");
            try {
                bench = Bench.open(
                        policy(),
                        desk.workshop(),
                        tip(),
                        tip().equals(Commits.usersOwnUpTo(repository().git(), tip())));
            } catch (Rejection confined) {
                throw new Halt(
                        StopReason.BASELINE_FAILED,
                        "Commit " + commit + " is no baseline: " + confined.reason(),
                        "Commit that change to the policy, and run again.");
            }
            requireNotCutOff();
        }
        return bench;
    }

    Agent agent() {
        if (agent == null) {
            Agents.whyUnusable(desk.plan().agent()).ifPresent(stop -> {
                throw new Halt(stop);
            });
            agent = desk.agent(hidden().isEmpty());
        }
        return agent;
    }

    /** The holdout's files. Finding them takes a build, once in a session. */
    List<String> hidden() {
        if (hidden == null) {
            BenchmarkSettings benchmark = policy().benchmark();
            Workload holdout = benchmark == null ? null : benchmark.holdout();
            hidden = holdout == null
                    ? List.of()
                    : memo.once("holdout#" + desk.plan().policyId(), () -> sourcesOf(holdout)).accepted().stream()
                            .map(Note::title)
                            .toList();
        }
        return hidden;
    }

    private Harvest sourcesOf(Workload holdout) {
        return Harvest.of(bench().sourcesOf(holdout).stream().map(Note::titled).toList(), List.of());
    }

    Citations citations() {
        return new Citations(repository().tree(tip()), hidden(), new SecretScanner(policy().secrets()));
    }

    AgentTree agentTree(String name) {
        return new AgentTree(repository(), desk.workshop().sandbox().trees().resolve(name), hidden());
    }

    /** Throws a {@link Halt} if the agent cannot run. Any thread may call this. */
    Reply reply(Agent asked, Request request) {
        Reply reply = asked.ask(request);
        requireNotCutOff();
        gitWatch.requireUntouched();
        if (reply.status() == Reply.Status.FAILED) {
            throw new Halt(
                    StopReason.AGENT_FAILED,
                    "The agent could not run: " + reply.text(),
                    "Check that the agent works by itself in this repository, then run again to resume.");
        }
        return reply;
    }

    /** What the user has asked of the agents since the start. It is no part of any key, so it repeats no work. */
    String steering() {
        String note = new SteeringFile(desk.session().folder().steering()).read();
        return note.isEmpty()
                ? ""
                : "# A note from the user\n" + desk.reporter().safe(note) + "\n\n";
    }

    /** Whether the session's children have been ended, on request or for want of time. */
    boolean isCutOff() {
        return desk.workshop().runner().isClosed();
    }

    /** A child that was ended has not failed, and must not be journalled as if it had. */
    void requireNotCutOff() {
        if (isCutOff()) {
            throw new CancellationException("Work that was cut off has no result");
        }
    }

    void requireGitUntouched() {
        gitWatch.requireUntouched();
    }

    void requireNotPaused() {
        if (new StateFolder(repository().root()).isPaused()) {
            throw new Halt(PAUSED);
        }
    }

    /** Marks what a program or an agent wrote as data, for a prompt. */
    String quote(String text) {
        return quoter().quote(text, 10 * Memo.LONGEST_FIELD);
    }

    Quoter quoter() {
        return new Quoter(desk.reporter()::safe, hidden());
    }

    /** An agent remembers nothing, so it is shown what it said. */
    String feedback(String complaint, Reply reply) {
        String said = desk.reporter().safe(reply.text(), Integer.MAX_VALUE);
        return "\n\n# Your last answer was not accepted\n" + quote(complaint)
                + "\nPut that right, or withdraw what you cannot support, and answer in full. It ended:\n"
                + quote(said.substring(Math.max(0, said.length() - Memo.LONGEST_FIELD)));
    }

    /** Also for work that needs the session's trees for itself. The bench opens again when it is next needed. */
    @Override
    public void close() {
        if (bench != null) {
            bench.close();
            bench = null;
        }
    }
}
