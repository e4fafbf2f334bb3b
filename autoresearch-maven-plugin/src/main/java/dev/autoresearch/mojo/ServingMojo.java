package dev.autoresearch.mojo;

import dev.autoresearch.dashboard.Address;
import dev.autoresearch.dashboard.Dashboard;
import dev.autoresearch.git.Repository;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.Source;
import java.util.Optional;
import org.apache.maven.plugins.annotations.Parameter;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** A goal that can serve the dashboard. */
abstract class ServingMojo extends GoalMojo {
    final RepositorySystem repositories;

    /**
     * The address on which the dashboard listens: 0.0.0.0 opens it to your network, for a phone. Without this, only
     * this machine can reach it.
     */
    @Parameter(property = "autoresearch.host")
    private @Nullable String host;

    /** The dashboard's port; any free one by default. */
    @Parameter(property = "autoresearch.port", defaultValue = "0")
    private int port;

    /** The profile of the policy to apply. */
    @Parameter(property = "autoresearch.profile")
    @Nullable
    String profile;

    ServingMojo(RepositorySystem repositories) {
        this.repositories = repositories;
    }

    Dashboard serve(Repository repository, Optional<Source> chosen) {
        Redactor redactor = Redactor.of(repository, profile, new MavenArtifacts(repositories, session));
        Dashboard dashboard = new Dashboard(repository, redactor, new Address(host, port), chosen);
        dashboard.announce(console());
        return dashboard;
    }
}
