package dev.autoresearch.loop;

import com.google.gson.JsonObject;
import dev.autoresearch.io.Console;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.History;
import dev.autoresearch.policy.stop.StopReason;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Tells someone who is not watching that a session has ended. It holds nothing that an agent wrote.
 *
 * @param history null where the journal cannot be relied on
 * @param reason null where the session died of an error
 */
record EndNotice(
        String project,
        String goal,
        String branch,
        @Nullable History history,
        @Nullable StopReason reason) {
    /** A webhook's address is its password, so it is taken from the environment and never from the policy. */
    static final String WEBHOOK = "AR_NOTIFY_WEBHOOK";

    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    void send(Console console, @Nullable String webhook) {
        console.alert(text());
        if (webhook == null || webhook.isBlank()) {
            return;
        }
        String failure = post(webhook.strip());
        if (failure != null) {
            console.warn("The notice was not delivered: " + failure + ". Check " + WEBHOOK + ".");
        }
    }

    private String text() {
        return "autoresearch in %s stopped (%s): %s.%s"
                .formatted(
                        Text.oneLine(project, 100),
                        why(),
                        Text.oneLine(goal, 200),
                        history == null ? "" : figures(history));
    }

    private String why() {
        return reason == null ? "error" : reason.id();
    }

    private static String figures(History history) {
        return " %s, %s kept%s."
                .formatted(
                        Text.count(history.runs().size(), "run"),
                        kept(history),
                        history.total()
                                .map(total -> ", total gain " + total.gain())
                                .orElse(""));
    }

    private static long kept(History history) {
        return history.runs().stream().filter(run -> run.kept() != null).count();
    }

    private JsonObject body() {
        JsonObject body = new JsonObject();
        // Chat services read these as links and as calls on everyone in a channel.
        body.addProperty(
                "text",
                text().replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;")
                        .replace("@", "(at)"));
        body.addProperty("project", project);
        body.addProperty("goal", goal);
        body.addProperty("branch", branch);
        body.addProperty("reason", why());
        body.addProperty("failed", reason == null || reason.failsBuild());
        if (history != null) {
            body.addProperty("runs", history.runs().size());
            body.addProperty("kept", kept(history));
            body.addProperty("duration", history.spending().time().toSeconds());
            history.total()
                    .ifPresent(total -> body.addProperty("gain", total.gain().gain()));
        }
        return body;
    }

    /** What went wrong, in words that don't give the address away. */
    private @Nullable String post(String webhook) {
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create(webhook))
                    .version(HttpClient.Version.HTTP_1_1)
                    .timeout(TIMEOUT)
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString(body().toString()))
                    .build();
            // The time-out covers a response's headers alone, so its body is not waited for.
            var response = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            return response.statusCode() / 100 == 2 ? null : "the webhook answered " + response.statusCode();
        } catch (IllegalArgumentException e) {
            return "the webhook is not an http or https address";
        } catch (IOException e) {
            return "the webhook could not be reached (" + e.getClass().getSimpleName() + ")";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "Maven was interrupted";
        }
    }
}
