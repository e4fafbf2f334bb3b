package dev.autoresearch.playbook;

import dev.autoresearch.io.Text;
import dev.autoresearch.playbook.Interviews.Question;
import dev.autoresearch.playbook.book.Severity;
import dev.autoresearch.playbook.book.Step;
import dev.autoresearch.playbook.book.Step.Evidence;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The {@code ask} step: each voice answers by itself, and only what its evidence bears out reaches the list. */
record Asking(Stage stage, Step.Ask step, String place) {
    private record Voice(String name, String prompt) {}

    void perform() {
        List<Voice> voices = voices();
        List<Harvest> harvests = harvests(voices);
        // A lone answer is the latest word; lists, voices and proofs add up.
        boolean replaces = !step.shape().isList() && !proves() && step.eachOf() == null && voices.size() == 1;
        if (replaces || !stage.listNames().contains(step.list())) {
            stage.set(step.list(), List.of());
        }
        for (int i = 0; i < voices.size(); i++) {
            take(voices.get(i).name(), harvests.get(i));
        }
        if (!harvests.isEmpty() && harvests.stream().noneMatch(Harvest::succeeded)) {
            throw new Stage.Impasse("No usable answer came for `%s`: %s"
                    .formatted(step.list(), harvests.get(0).fault()));
        }
    }

    private void take(String voice, Harvest harvest) {
        int added = stage.add(step.list(), signed(harvest.accepted(), voice));
        stage.append(Stage.REJECTED, signed(harvest.rejected(), voice));
        String who = step.list() + (voice.isEmpty() ? "" : " (" + voice + ")");
        if (harvest.succeeded()) {
            stage.note("%s: %s new, %s rejected."
                    .formatted(who, added, harvest.rejected().size()));
            return;
        }
        stage.note(who + ": no usable answer, as " + Text.oneLine(harvest.fault(), 200) + ".");
        if (stage.script.failOn() != Severity.NONE) {
            stage.fallShort("Not checked: " + who + ".");
        }
    }

    private List<Voice> voices() {
        String eachOf = step.eachOf();
        if (eachOf != null) {
            return stage.list(eachOf).stream()
                    .limit(step.most())
                    .map(item -> voice(item.title(), stage.quoted(List.of(item))))
                    .toList();
        }
        return step.voices().isEmpty()
                ? List.of(voice("", ""))
                : step.voices().stream()
                        .map(text -> voice(text.replaceFirst("(?s)[:,].*", ""), text))
                        .toList();
    }

    private Voice voice(String name, String text) {
        return new Voice(Text.oneLine(name, 80), stage.prompt(step.speech(), Map.of("voice", text)));
    }

    private List<Harvest> harvests(List<Voice> voices) {
        Context context = stage.context;
        if (proves()) {
            return IntStream.range(0, voices.size())
                    .mapToObj(i -> new Proof(stage, step)
                            .of(place + "/" + (i + 1), voices.get(i).prompt()))
                    .toList();
        }
        AnswerForm form = new AnswerForm(step.shape(), false);
        Citations citations = context.citations();
        List<Question> questions = IntStream.range(0, voices.size())
                .mapToObj(i -> new Question(
                        context.memo().key(place + "/" + (i + 1), voices.get(i).prompt() + form.describe()),
                        step.speech(),
                        voices.get(i).prompt(),
                        form,
                        notes -> check(notes, citations)))
                .toList();
        // Trying a policy takes all of the session's trees.
        return new Interviews(context)
                .ask(questions, step.evidence().contains(Evidence.POLICY) ? 1 : Interviews.SIDE_BY_SIDE);
    }

    private Harvest check(List<Note> notes, Citations citations) {
        Harvest cited =
                step.evidence().contains(Evidence.CITATION) ? citations.check(notes) : Harvest.of(notes, List.of());
        return step.evidence().contains(Evidence.POLICY) && cited.rejected().isEmpty()
                ? new PolicyDraft(stage.context).tryOut(cited.accepted().get(0))
                : cited;
    }

    private boolean proves() {
        return step.evidence().contains(Evidence.FAILING_TEST)
                || step.evidence().contains(Evidence.TEST);
    }

    private static List<Note> signed(List<Note> notes, String voice) {
        return notes.stream().map(note -> note.with(Note.BY, voice)).toList();
    }
}
