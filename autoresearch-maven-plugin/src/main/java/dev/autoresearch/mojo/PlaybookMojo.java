package dev.autoresearch.mojo;

import dev.autoresearch.playbook.Order;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Runs a playbook, such as fix, debug, security or ship; given only a goal, it picks the playbooks itself. Their other
 * inputs are autoresearch.* properties, and with neither a name nor a goal it lists the playbooks. Reports go to
 * <code>target/autoresearch/</code>.
 */
@Mojo(name = "playbook", aggregator = true, threadSafe = true)
public final class PlaybookMojo extends OrderMojo {
    /** The playbook, or several with commas between them, to run in a chain. */
    @Parameter(property = "autoresearch.name")
    private @Nullable String name;

    /** What the playbook is to work on, in plain words. */
    @Parameter(property = "autoresearch.goal")
    private @Nullable String goal;

    /** The handoff.json of an earlier playbook, whose findings the first playbook is given. */
    @Parameter(property = "autoresearch.handoff")
    private @Nullable String handoff;

    @Inject
    public PlaybookMojo(RepositorySystem repositories) {
        super(repositories);
    }

    @Override
    Order order(Map<String, String> inputs) {
        if (goal != null) {
            inputs.put(Order.GOAL, goal);
        }
        List<String> names = Stream.ofNullable(name)
                .flatMap(chain -> Stream.of(chain.split("[,\\s]+")))
                .filter(word -> !word.isEmpty())
                .toList();
        // No POM and no .mvn/ can approve a push.
        String approval =
                Callers.settingsOf(session).get("autoresearch.approve").orElse(null);
        return new Order(names, inputs, handoff == null || handoff.isBlank() ? null : Path.of(handoff), approval);
    }
}
