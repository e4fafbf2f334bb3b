package dev.autoresearch.mojo;

import dev.autoresearch.loop.SessionGoals;
import org.apache.maven.plugins.annotations.Mojo;

/** Lifts a pause. To go on, call the run goal or the playbook again. */
@Mojo(name = "resume", aggregator = true, requiresProject = false, threadSafe = true)
public final class ResumeMojo extends SessionMojo {

    @Override
    String call(SessionGoals goals) {
        return goals.resume();
    }
}
