package dev.autoresearch.loop;

import dev.autoresearch.build.SampleProject;
import dev.autoresearch.io.Console;
import dev.autoresearch.loop.RunRequest.Overrides;
import dev.autoresearch.sandbox.OfflineMaven;
import java.nio.file.Path;
import java.time.Clock;

/** Runs sessions in this JVM, with real git and real child Mavens, and collects what they print. */
public final class Sessions implements Console {
    private final StringBuilder printed = new StringBuilder();

    public Ending run(CostProject project, int maxRuns) {
        return run(project.root(), maxRuns);
    }

    public Ending run(Path project, int maxRuns) {
        var request = new RunRequest(
                project,
                new Overrides(null, null, maxRuns, null, null, null),
                OfflineMaven.of(SampleProject.maven()),
                SampleProject.LOCAL_ARTIFACTS);
        Ending ending = new RunGoal(request, this, Clock.systemUTC()).run();
        info(ending.summary());
        return ending;
    }

    public String printed() {
        return printed.toString();
    }

    @Override
    public void info(String text) {
        printed.append(text).append('\n');
    }

    @Override
    public void warn(String text) {
        info(text);
    }
}
