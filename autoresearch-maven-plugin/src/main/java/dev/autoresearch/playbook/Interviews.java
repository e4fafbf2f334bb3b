package dev.autoresearch.playbook;

import dev.autoresearch.agent.Agent;
import dev.autoresearch.agent.Reply;
import dev.autoresearch.agent.Request;
import dev.autoresearch.git.AgentTree;
import dev.autoresearch.git.Snapshot;
import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.book.Step.Speech;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.process.SideBySide;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts questions to agents that may only read: each in a fresh tree of its own, several side by side. */
final class Interviews {
    static final int ATTEMPTS = 3;
    static final int SIDE_BY_SIDE = 5;
    private static final String READ_ONLY = "Change no file: an answer from a tree that has changed is thrown away.";

    /** {@code check} weighs the notes of a well-formed answer. A fault has the question asked again. */
    record Question(String key, Speech speech, String prompt, AnswerForm form, Function<List<Note>, Harvest> check) {}

    private final Context context;
    private final Queue<AgentTree> trees = new ConcurrentLinkedQueue<>();

    Interviews(Context context) {
        this.context = context;
        IntStream.rangeClosed(1, SIDE_BY_SIDE).forEach(slot -> trees.add(context.agentTree("voice-" + slot)));
    }

    /** The answers, in the order of the questions. */
    List<Harvest> ask(List<Question> questions, int atOnce) {
        int threads = Math.max(1, Math.min(atOnce, questions.size()));
        Voice voice = new Voice(context.agent().sharedAmong(threads), context.tip(), context.nextRun());
        AtomicBoolean halted = new AtomicBoolean();
        Semaphore seats = new Semaphore(threads);
        return SideBySide.map(questions, question -> {
            seats.acquireUninterruptibly();
            try {
                return unless(halted, voice, question);
            } finally {
                seats.release();
            }
        });
    }

    /** Calls under way are paid for, so they are finished and journalled even if another has failed. */
    private Harvest unless(AtomicBoolean halted, Voice voice, Question question) {
        if (halted.get()) {
            return Harvest.failing("it was not asked");
        }
        AgentTree tree = trees.remove();
        try {
            return context.memo().once(question.key(), () -> interview(voice, question, tree));
        } catch (RuntimeException e) {
            halted.set(true);
            throw e;
        } finally {
            trees.add(tree);
        }
    }

    private Harvest interview(Voice voice, Question question, AgentTree tree) {
        String prompt = String.join(
                "\n\n", question.prompt(), READ_ONLY, question.form().describe());
        Gleanings gleanings = new Gleanings(question.form().shape().isList());
        String feedback = "";
        for (int attempt = 0; attempt < ATTEMPTS && !gleanings.isSettled(); attempt++) {
            context.requireNotPaused();
            tree.reset(voice.commit());
            Request request = Request.toRead(
                    question.speech().role(), voice.run(), tree.root(), context.steering() + prompt + feedback);
            Reply reply = context.reply(voice.agent(), question.speech().web() ? request.withWeb() : request);
            Optional<String> written = written(tree);
            if (written.isPresent()) {
                gleanings.refuse(question.speech().role(), written.get());
            } else if (reply.status() == Reply.Status.CUT_SHORT) {
                gleanings.add(Harvest.failing(reply.text()));
            } else {
                Harvest answer = question.form().read(reply.text());
                gleanings.add(answer.succeeded() ? question.check().apply(answer.accepted()) : answer);
            }
            feedback = context.feedback(gleanings.complaint(), reply);
        }
        return gleanings.harvest();
    }

    private static Optional<String> written(AgentTree tree) {
        try (Snapshot snapshot = tree.snapshot()) {
            List<String> paths =
                    snapshot.change("").files().stream().map(FileChange::path).toList();
            return paths.isEmpty() ? Optional.empty() : Optional.of("it changed " + Text.some(paths, 5, ", "));
        } catch (UserError unreadable) {
            return Optional.of("it left its tree unreadable");
        }
    }

    private record Voice(Agent agent, String commit, int run) {}
}
