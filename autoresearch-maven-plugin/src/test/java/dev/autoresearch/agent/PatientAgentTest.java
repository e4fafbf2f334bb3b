package dev.autoresearch.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.policy.stop.Funds;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PatientAgentTest {
    private static final Usage A_DOLLAR = new Usage(10, 1.0);

    private final List<Request> requests = new ArrayList<>();
    private final List<Duration> waits = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();

    @Test
    void waitsEverLongerUntilTheLimitPassesAndAddsUpTheAttempts() {
        Reply reply = new PatientAgent(this::limitedEightTimes, waits::add, notices::add).ask(with(20));

        assertThat(reply).isEqualTo(new Reply(Reply.Status.ANSWERED, "Done", new Usage(90, 9.0)));
        assertThat(waits).map(Duration::toSeconds).containsExactly(15L, 30L, 60L, 120L, 240L, 480L, 600L, 600L);
        assertThat(notices.get(0)).contains("Limited", "15.0 s");
        assertThat(requests.get(8).funds().cost()).isEqualTo(12);
        assertThat(requests.get(8).prompt()).startsWith("Prompt").containsOnlyOnce("was interrupted");
    }

    @Test
    void triesNoMoreOnceTheMoneyIsGone() {
        Reply reply = new PatientAgent(this::limitedEightTimes, waits::add, notices::add).ask(with(2));

        assertThat(reply).isEqualTo(new Reply(Reply.Status.CUT_SHORT, "Limited", new Usage(20, 2.0)));
    }

    @Test
    void aSessionThatEndsDuringAWaitStillPays() {
        Agent agent = new PatientAgent(
                this::limitedEightTimes,
                time -> {
                    throw new CancellationException();
                },
                notices::add);

        assertThatThrownBy(() -> agent.ask(with(20)))
                .isInstanceOfSatisfying(
                        CancelledCall.class, call -> assertThat(call.usage()).isEqualTo(A_DOLLAR));
    }

    private CallResult limitedEightTimes(Request request) {
        requests.add(request);
        return requests.size() <= 8
                ? new CallResult(new Reply(Reply.Status.FAILED, "Limited", A_DOLLAR), true)
                : new CallResult(new Reply(Reply.Status.ANSWERED, "Done", A_DOLLAR), false);
    }

    private static Request with(double dollars) {
        return Request.toEdit("propose", 1, Path.of("tree"), "Prompt")
                .within(new Funds(dollars, 1000, Duration.ofHours(2)), line -> {});
    }
}
