package dev.autoresearch.agent;

import dev.autoresearch.io.Text;
import dev.autoresearch.policy.Command;
import dev.autoresearch.process.Completion;
import java.util.Optional;

/**
 * How one start of a program ended.
 *
 * @param reply what the call comes to, if there is no further attempt
 * @param passing whether it failed for a reason that will pass, such as a rate limit
 */
record CallResult(Reply reply, boolean passing) {
    private static final int LONGEST_CAUSE = 2000;

    static CallResult failed(String explanation) {
        return of(Reply.Status.FAILED, explanation, Usage.NONE);
    }

    /** A user's command answers on its standard output, and has failed if its exit code says so. */
    static CallResult ofCommand(Command command, Transcript transcript) {
        Completion completion = transcript.completion();
        Usage usage = transcript.usage();
        if (completion.timedOut()) {
            return of(Reply.Status.CUT_SHORT, "the agent " + completion.ending(), usage);
        }
        if (!completion.succeeded()) {
            String cause = "`" + command + "` " + completion.ending() + ".\n" + completion.tail(20);
            return of(Reply.Status.FAILED, cause.strip(), usage);
        }
        return UsageLine.firstUnreadableIn(completion.output() + "\n" + completion.errors())
                .map(line -> of(
                        Reply.Status.FAILED,
                        "`" + command + "` printed \"" + quoted(line)
                                + "\". Print usage as: USAGE tokens=1200 cost=0.03",
                        usage))
                .orElseGet(() -> of(Reply.Status.ANSWERED, UsageLine.removedFrom(completion.output()), usage));
    }

    /** The exit code of a known program proves little: some give 0 after a refused login or a blocked edit. */
    static CallResult ofPreset(Preset preset, Transcript transcript, boolean outdatedLogin) {
        Completion completion = transcript.completion();
        Usage usage = transcript.usage();
        Optional<String> limit = transcript.limitReached();
        if (limit.isPresent()) {
            return of(Reply.Status.CUT_SHORT, preset.name() + " was stopped: " + limit.get(), usage);
        }
        Optional<String> error = transcript.error();
        // A model that answered earlier in the call can be reached, so a dropped stream costs this call alone.
        boolean cannotRun = error.filter(text -> usage.tokens() == 0 || Trouble.in(text) != Trouble.UNKNOWN)
                .isPresent();
        if (completion.timedOut() && !cannotRun) {
            return of(Reply.Status.CUT_SHORT, "the agent " + completion.ending(), usage);
        }
        if (error.isPresent() || !completion.succeeded()) {
            String cause = error.orElseGet(() -> "It " + completion.ending() + ". " + transcript.plainText());
            Trouble trouble = Trouble.in(cause);
            return new CallResult(
                    new Reply(Reply.Status.FAILED, explain(preset, trouble, cause), usage),
                    trouble == Trouble.RATE_LIMIT || (trouble == Trouble.NO_LOGIN && outdatedLogin));
        }
        return transcript
                .blockedEdit()
                .map(cause -> of(
                        Reply.Status.FAILED,
                        preset.name() + " could make none of its edits: " + quoted(cause)
                                + "\nCheck that it can edit files when you run it yourself, and that no managed setting forbids that.",
                        usage))
                .orElseGet(() -> of(Reply.Status.ANSWERED, transcript.answer(), usage));
    }

    private static String explain(Preset preset, Trouble trouble, String cause) {
        String said = quoted(cause);
        return preset.name()
                + switch (trouble) {
                    case NO_CREDIT ->
                        " has no credit left: " + said + "\nAdd credit to its account, or use another key.";
                    case RATE_LIMIT -> " is rate limited: " + said;
                    case NO_LOGIN -> " has no login or key that works: " + said + "\n" + preset.logIn();
                    case UNKNOWN ->
                        " failed: " + said + "\nCheck the model's name, and that the program is up to date: "
                                + preset.install()
                                + "\nName any other variable or file that it needs under grants.agent in the policy.";
                };
    }

    /** Cut between words, since half a secret would get past redaction. */
    private static String quoted(String cause) {
        String line = Text.oneLine(cause, Integer.MAX_VALUE);
        return line.length() <= LONGEST_CAUSE
                ? line
                : line.substring(0, line.lastIndexOf(' ', LONGEST_CAUSE) + 1) + "...";
    }

    private static CallResult of(Reply.Status status, String text, Usage usage) {
        return new CallResult(new Reply(status, text, usage), false);
    }
}
