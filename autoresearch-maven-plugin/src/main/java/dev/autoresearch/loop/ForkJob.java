package dev.autoresearch.loop;

import dev.autoresearch.build.MavenLaunch;
import dev.autoresearch.git.Parcel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * All that another machine needs to run one branch of a round.
 *
 * @param project the Maven project's folder, from the repository's root, with forward slashes
 * @param agent the caller's override of the policy
 * @param mavenArguments the caller's profiles, projects and properties
 */
record ForkJob(
        Parcel sources,
        String project,
        String goal,
        @Nullable String profile,
        @Nullable String agent,
        List<String> mavenArguments,
        int runs,
        double minutes,
        double cost,
        long tokens,
        String advice,
        String steering) {

    private static final Set<String> OPTIONS_WITH_A_FILE = Set.of("-s", "-gs", "-t", "-gt");

    /** The arguments that mean the same on any machine. */
    static List<String> portablePartOf(MavenLaunch launch) {
        return argumentsOf(launch, false);
    }

    /** A Maven with this machine's files and the caller's other arguments. */
    MavenLaunch mavenFrom(MavenLaunch local) {
        List<String> arguments = new ArrayList<>(argumentsOf(local, true));
        arguments.addAll(mavenArguments);
        return new MavenLaunch(
                local.mavenHome(), local.javaHome(), local.localRepository(), local.offline(), arguments);
    }

    private static List<String> argumentsOf(MavenLaunch launch, boolean namingFiles) {
        List<String> all = launch.arguments();
        return IntStream.range(0, all.size())
                .filter(i -> namingFiles
                        == (OPTIONS_WITH_A_FILE.contains(all.get(i))
                                || (i > 0 && OPTIONS_WITH_A_FILE.contains(all.get(i - 1)))))
                .mapToObj(all::get)
                .toList();
    }

    /**
     * What comes back.
     *
     * @param patches by the run's number in the job's journal; a keep's too
     */
    record Result(String journal, Map<Integer, String> patches) {}
}
