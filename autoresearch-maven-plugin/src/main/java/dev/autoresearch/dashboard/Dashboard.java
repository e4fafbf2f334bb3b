package dev.autoresearch.dashboard;

import com.sun.net.httpserver.HttpServer;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Console;
import dev.autoresearch.loop.Ending;
import dev.autoresearch.overview.Catalogue;
import dev.autoresearch.overview.Diffs;
import dev.autoresearch.overview.Redactor;
import dev.autoresearch.overview.Source;
import dev.autoresearch.policy.stop.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Serves the live page for a repository's sessions until it is closed. */
public final class Dashboard implements AutoCloseable {
    private static final Duration TIME_TO_SEND_A_REQUEST = Duration.ofSeconds(10);

    private final HttpServer server;
    private final Attendants attendants = new Attendants(TIME_TO_SEND_A_REQUEST);
    private final Streams streams;
    private final Controls controls;
    private final List<String> urls;

    /** Pages show the chosen session, or else whichever is running. */
    public Dashboard(Repository repository, Redactor redactor, Address address, Optional<Source> chosen) {
        Feeds feeds = new Feeds(new Catalogue(repository), redactor, chosen);
        feeds.searchEverywhere();
        Gate gate = new Gate(address.host());
        controls = new Controls(repository.root());
        streams = new Streams(feeds, controls);
        server = address.listen();
        urls = address.origins(server.getAddress()).stream()
                .map(origin -> origin + gate.prefix())
                .toList();
        Routes routes =
                new Routes(gate, attendants, feeds, streams, controls, new Diffs(repository, redactor), networkUrls());
        server.setExecutor(attendants);
        server.createContext("/", routes::handle);
        server.start();
        // A long journal is read while the user reaches for the link.
        attendants.inBackground(() -> feeds.find("").ifPresent(feed -> feed.since("")));
    }

    /** The address of the page, with its token. */
    public String url() {
        return urls.get(0);
    }

    public void announce(Console console) {
        urls.forEach(url -> console.info("Dashboard: " + url));
        if (isOpenToNetwork()) {
            console.warn(
                    "The dashboard is open to the network, without encryption. Whoever has the address can read the diffs and steer the agent.");
        }
    }

    /** Runs a session. When it pauses, this waits to be resumed, so that the page's buttons work from anywhere. */
    public Ending attend(Supplier<Ending> session, Console console) {
        controls.attend();
        while (true) {
            Ending ending = session.get();
            if (ending.stop().reason() != StopReason.PAUSED || !controls.expectsResume()) {
                return ending;
            }
            console.info("Paused. Press Resume or Stop on the dashboard, or Ctrl-C here.");
            if (!controls.awaitResume()) {
                return ending;
            }
        }
    }

    @Override
    public void close() {
        streams.finish();
        server.stop(0);
        attendants.close();
    }

    private boolean isOpenToNetwork() {
        return !server.getAddress().getAddress().isLoopbackAddress();
    }

    private List<String> networkUrls() {
        return urls.stream()
                .filter(url -> isOpenToNetwork() && !url.startsWith("http://127."))
                .toList();
    }
}
