package dev.autoresearch.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.git.Repository;
import dev.autoresearch.git.ScratchRepository;
import dev.autoresearch.io.Folders;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.stop.Budgets;
import dev.autoresearch.process.ProcessRunner;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;
import dev.autoresearch.session.SessionFolder;
import dev.autoresearch.session.StateFolder;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeteredAgentTest {
    @Test
    void aRoundSharesWhatIsLeftAndAnInterruptedCallIsPaidFor(@TempDir Path root) {
        ScratchRepository.create(root).write("a", "a").commit("Start");
        List<Double> funds = new ArrayList<>();
        Agent spender = request -> {
            funds.add(request.funds().cost());
            if (request.role().equals("interrupted")) {
                throw new CancelledCall(new Usage(1, 8.0));
            }
            return new Reply(Reply.Status.ANSWERED, "", new Usage(1, 4.0));
        };
        Request request = Request.toEdit("propose", 1, root, "");
        SessionFolder folder = new StateFolder(root).create().sessionOf("Goal");
        Folders.create(folder.path());
        try (ProcessRunner runner = new ProcessRunner();
                Repository repository = Repository.open(runner, root);
                Session session = new Session(repository, folder, Clock.systemUTC())) {
            Agent agent = new MeteredAgent(spender, session, new Budgets(Policy.DEFAULTS.stop()), line -> {});

            agent.ask(request);
            Agent shared = agent.sharedAmong(4);
            shared.ask(request);
            shared.ask(request);
            assertThatThrownBy(() -> agent.ask(Request.toEdit("interrupted", 1, root, "")))
                    .isInstanceOf(CancelledCall.class);

            assertThatThrownBy(() -> agent.ask(request)).isInstanceOf(Halt.class);
            assertThat(funds).containsExactly(20.0, 4.0, 4.0, 8.0);
        }
    }
}
