package dev.autoresearch.mojo;

import dev.autoresearch.loop.SessionGoals;
import org.apache.maven.plugins.annotations.Mojo;

/** Has a running session finish the run in hand and stop. None starts until the resume goal is called. */
@Mojo(name = "pause", aggregator = true, requiresProject = false, threadSafe = true)
public final class PauseMojo extends SessionMojo {

    @Override
    String call(SessionGoals goals) {
        return goals.pause();
    }
}
