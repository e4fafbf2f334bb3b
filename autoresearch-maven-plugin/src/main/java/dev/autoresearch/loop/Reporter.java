package dev.autoresearch.loop;

import dev.autoresearch.io.Console;
import dev.autoresearch.io.Text;
import dev.autoresearch.journal.Event;
import dev.autoresearch.policy.secrets.SecretScanner;
import dev.autoresearch.policy.stop.Stop;
import dev.autoresearch.session.Halt;
import dev.autoresearch.session.Session;

/** The way out for text: whatever the loop prints, stores or tells an agent has its secrets taken out here. */
public final class Reporter {
    static final int LONGEST_TEXT = 6000;

    private final Session session;
    private final Console console;
    private final SecretScanner secrets;
    private final LiveOutput output;

    Reporter(Session session, Console console, SecretScanner secrets) {
        this.session = session;
        this.console = console;
        this.secrets = secrets;
        this.output = new LiveOutput(session.folder().output(), text -> safe(text, Integer.MAX_VALUE));
    }

    public String safe(String text) {
        return safe(text, LONGEST_TEXT);
    }

    public String safe(String text, int maxLength) {
        return safe(secrets, text, maxLength);
    }

    static String safe(SecretScanner secrets, String text, int maxLength) {
        // Hidden characters could split a secret, and cutting could leave half of one.
        return Text.cut(secrets.redact(Text.printable(secrets.redact(text))), maxLength);
    }

    boolean holdsSecret(String text) {
        return !secrets.redact(text).equals(text);
    }

    public void say(String text) {
        String safe = safe(text);
        safe.lines().forEach(console::info);
        output.add(safe);
    }

    /** For the dashboard alone. Any thread may call this. */
    public void show(String line) {
        output.add(line);
    }

    /** Out of its file a password looks like any other word, so what was shown of a run with a secret must go. */
    public void forgetOutput() {
        output.clear();
    }

    /** A warning that the summary repeats. An empty text records that there is nothing to warn of. */
    public void notice(String topic, String text) {
        if (safe(text).equals(session.history().notices().get(topic))) {
            return;
        }
        if (!text.isEmpty()) {
            console.warn(safe(text));
        }
        session.record(new Event.Notice(topic, safe(text)));
    }

    /** Records this invocation, and says what has changed since the last. */
    void start(Plan plan) {
        var limits = plan.budgets().limits();
        var now = new Event.Start(
                plan.goal(),
                plan.head(),
                plan.policyId(),
                Runtime.version().toString(),
                limits.maxRuns(),
                limits.maxMinutes(),
                limits.maxCost(),
                limits.maxTokens());
        say("Goal: " + plan.goal());
        if (plan.isBorrowed()) {
            say("There is no policy, so the scripts in .auto/ are used, under the default rules.");
        }
        if (session.history().segment().isPresent()) {
            Event.Start before = session.history().latest(Event.Start.class).orElse(now);
            say("Resuming after " + Text.count(session.history().runs().size(), "run") + ".");
            if (!before.policy().equals(now.policy())) {
                say("The policy has changed since the last run; the new one applies from here on.");
            }
            if (!before.java().equals(now.java())) {
                say("Java has changed from " + before.java() + " to " + now.java() + "; candidates are compared with"
                        + " the incumbent on the new one.");
            }
        }
        session.record(now);
    }

    Stop stop(Stop raw) {
        Stop stop = new Stop(raw.reason(), safe(raw.detail()), safe(raw.nextStep()));
        try {
            session.record(new Event.Stop(stop.reason().id(), stop.detail(), stop.nextStep()));
            return stop;
        } catch (Halt tampered) {
            return stop(tampered.stop());
        }
    }
}
