package dev.autoresearch.driven;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Gathers what the agent has yet to be told, so that a verdict reaches it even if the session then ends. */
final class Conversation {
    private final Channel channel;
    private final List<String> untold = new ArrayList<>();
    private long lastAnswer;
    private boolean begun;
    private boolean abandoned;

    Conversation(Channel channel) {
        this.channel = channel;
    }

    Optional<Order> listen(Duration patience) throws Channel.HungUp {
        return channel.receive(patience);
    }

    void progress(String text) {
        channel.info(text);
    }

    void add(String paragraph) {
        if (!paragraph.isBlank()) {
            untold.add(paragraph.strip());
        }
    }

    void answer(String next) {
        end(Signal.ANSWER, "", next);
        begun = true;
        lastAnswer = System.nanoTime();
    }

    void end(Signal signal, String summary, String next) {
        add(summary);
        add(next);
        channel.send(signal, String.join("\n\n", untold));
        untold.clear();
    }

    Duration silence() {
        return begun ? Duration.ofNanos(System.nanoTime() - lastAnswer) : Duration.ZERO;
    }

    /** Whether the agent was ever handed a worktree. */
    boolean hasBegun() {
        return begun;
    }

    void abandon() {
        abandoned = true;
    }

    boolean wasAbandoned() {
        return abandoned;
    }
}
