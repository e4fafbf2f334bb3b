package dev.autoresearch.driven;

import dev.autoresearch.loop.Ending;
import dev.autoresearch.loop.RunGoal;
import dev.autoresearch.loop.RunRequest;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.stop.StopReason;
import java.time.Clock;

/** Holds a session open for the server, and tells it how that ended. */
public record Host(RunRequest request, Channel channel) {
    /** The server sets this variable for the Maven that it starts. */
    public static final String MARKER = "AUTORESEARCH_MCP_HOST";

    public void serve() {
        Conversation conversation = new Conversation(channel);
        try {
            Ending ending = new RunGoal(request, channel, Clock.systemUTC())
                    .drive(experiment -> new Driver(experiment, conversation).drive());
            if (conversation.wasAbandoned()) {
                conversation.end(Signal.CLOSED, ending.summary(), Next.RESUME);
            } else if (ending.stop().reason() == StopReason.PAUSED) {
                conversation.end(Signal.CLOSED, ending.summary(), Next.STOP);
            } else if (conversation.hasBegun()) {
                conversation.end(Signal.STOPPED, ending.summary(), Next.STOP_FOR_GOOD);
            } else {
                conversation.end(
                        ending.stop().reason().failsBuild() ? Signal.FAILED : Signal.CLOSED,
                        ending.summary(),
                        Next.STOP);
            }
        } catch (UserError e) {
            conversation.end(Signal.FAILED, String.valueOf(e.getMessage()), Next.STOP);
        }
    }
}
