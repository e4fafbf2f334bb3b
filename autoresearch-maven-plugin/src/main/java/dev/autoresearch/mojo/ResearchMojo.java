package dev.autoresearch.mojo;

import dev.autoresearch.playbook.Order;
import dev.autoresearch.policy.UserError;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Researches several approaches to a task, ranks them, and implements the best on an autoresearch/ branch, audited and
 * tested. Running it again resumes. Your checkout is never changed.
 */
@Mojo(name = "research", aggregator = true, threadSafe = true)
public final class ResearchMojo extends OrderMojo {
    /** What to build or change, in plain words. */
    @Parameter(property = "autoresearch.task")
    private @Nullable String task;

    @Inject
    public ResearchMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    Order order(Map<String, String> inputs) {
        if (task == null || task.isBlank()) {
            throw new UserError("Say what to build: -Dautoresearch.task=\"Accept tabs as separators\"");
        }
        inputs.put(Order.GOAL, task);
        return new Order(List.of("research"), inputs, null, null);
    }
}
