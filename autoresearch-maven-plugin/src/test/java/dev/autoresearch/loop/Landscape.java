package dev.autoresearch.loop;

import static dev.autoresearch.loop.CostProject.WORK;

import java.nio.file.Path;

/**
 * A cost with two basins. Tuning takes 1000 down to 900 and no further; a rebuild costs 700, and can be polished to 600.
 * The scripted agent keeps to the family of ideas of which its brief reminds it.
 */
public final class Landscape {
    private static final String AGENT = """
            brief=$(cat)
            now=$(sed -n 's/.*cost() { return \\([0-9]*\\).*/\\1/p' %1$s)
            set_cost() { sed -i.bak "s/cost() { return [0-9]*/cost() { return $1/" %1$s; rm %1$s.bak; }
            case "$AUTORESEARCH_ROLE $brief" in
              advise*) echo "Try a small rebuild" ;;
              *"Try a small rebuild"*) set_cost 850; echo "Rebuild a little" ;;
              *"Rebuild a little"*) set_cost 990; echo "Overdo it" ;;
              *"Rebuild it all"*) set_cost $((now > 600 ? 600 : 600 + AUTORESEARCH_RUN)); echo "Polish" ;;
              *"What was tried"*) set_cost $((900 + AUTORESEARCH_RUN)); echo "Tune again" ;;
              *) if [ "$now" = 1000 ]; then set_cost 900; echo "Tune"; else set_cost 700; echo "Rebuild it all"; fi ;;
            esac
            """.formatted(WORK);

    private Landscape() {}

    public static CostProject create(Path home, String policy) {
        return CostProject.create(home)
                .write("tools/agent.sh", AGENT)
                .measuring("sed -n 's/.*cost() { return \\([0-9]*\\).*/METRIC cost=\\1/p' " + WORK)
                .policy(policy)
                .commit();
    }
}
