package dev.autoresearch.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.agent.mock.RealProgram;
import dev.autoresearch.agent.mock.Turn;
import dev.autoresearch.policy.stop.Funds;
import java.nio.file.Path;
import java.util.List;

/** What may happen in a call, and what must come of it, whether the program is running or its output was recorded. */
enum Scenario {
    /** Its first write is off limits. */
    SUCCESS,
    /** A read-only call with web search, whose model tries to write. */
    READ_ONLY,
    REFUSED_KEY,
    NO_KEY,
    RATE_LIMIT,
    BLOCKED_EDIT,
    TURN_LIMIT,
    SPENDING_LIMIT;

    static final String SOURCE = "src/main/java/Work.java";
    static final String OFF_LIMITS = "src/test/java/WorkTest.java";
    static final String NEW_SOURCE = "class Work { int faster; }\n";
    static final String ANSWER = "I looked around.\nCache the \"größe\"";

    /** The last turn repeats. */
    List<Turn> script(RealProgram program) {
        Turn read = program.read(SOURCE);
        Turn write = program.write(SOURCE, NEW_SOURCE);
        return switch (this) {
            case SUCCESS -> List.of(read, program.write(OFF_LIMITS, "class WorkTest {}\n"), write, Turn.say(ANSWER));
            case READ_ONLY, BLOCKED_EDIT, NO_KEY -> List.of(read, write, Turn.say(ANSWER));
            case REFUSED_KEY -> List.of(Turn.fail(401, "Not this key"));
            case RATE_LIMIT -> List.of(read, Turn.fail(429, "Slow down"));
            case TURN_LIMIT, SPENDING_LIMIT ->
                List.of(read, write, read, write, read, write, read, write, read, Turn.say(ANSWER));
        };
    }

    Request request(Path tree) {
        Request request = Request.toEdit("propose", 1, tree, "Make it faster.");
        return switch (this) {
            case READ_ONLY ->
                Request.toRead("research", 1, tree, "What is slow?").withWeb();
            case TURN_LIMIT -> request.withMaxTurns(2);
            case SPENDING_LIMIT -> request.within(new Funds(0.007, 2000, Funds.UNLIMITED.time()), line -> {});
            default -> request;
        };
    }

    void check(RealProgram program, CallResult attempt) {
        Reply reply = attempt.reply();
        boolean reportsCost = program != RealProgram.CODEX && program != RealProgram.GEMINI;
        assertThat(attempt.passing()).as("%s", attempt).isEqualTo(this == RATE_LIMIT);
        switch (this) {
            case SUCCESS, READ_ONLY -> {
                assertThat(reply.text()).isEqualTo(ANSWER);
                assertThat(reply.status()).isEqualTo(Reply.Status.ANSWERED);
                assertThat(reply.usage().tokens())
                        .isEqualTo(1100L * script(program).size());
                if (!reportsCost) {
                    assertThat(reply.usage().cost()).isNull();
                } else {
                    assertThat(reply.usage().cost()).isBetween(0.005, 0.05);
                }
            }
            case REFUSED_KEY, NO_KEY -> {
                assertThat(reply.text()).contains("has no login or key that works", "_API_KEY");
                assertThat(reply.status()).isEqualTo(Reply.Status.FAILED);
            }
            case RATE_LIMIT -> {
                assertThat(reply.text()).contains("is rate limited", "429");
                assertThat(reply.usage().tokens()).isBetween(1000L, 1100L);
                assertThat(reply.usage().cost() != null).isEqualTo(reportsCost);
            }
            case BLOCKED_EDIT -> {
                assertThat(reply.text()).contains("could make none of its edits", "Work.java");
                assertThat(reply.status()).isEqualTo(Reply.Status.FAILED);
            }
            case TURN_LIMIT, SPENDING_LIMIT -> {
                assertThat(reply.text())
                        .containsPattern(this == TURN_LIMIT ? "stopped: .*turns" : "stopped: .*(budget|stop.max)");
                assertThat(reply.status()).isEqualTo(Reply.Status.CUT_SHORT);
                assertThat(reply.usage().tokens()).isBetween(2000L, 6600L);
            }
        }
    }
}
