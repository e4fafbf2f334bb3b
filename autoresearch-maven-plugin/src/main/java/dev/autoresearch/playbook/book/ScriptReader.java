package dev.autoresearch.playbook.book;

import dev.autoresearch.playbook.book.Step.Evidence;
import dev.autoresearch.playbook.book.Step.Speech;
import dev.autoresearch.policy.yaml.Document;
import dev.autoresearch.referee.Bounds.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads a playbook's steps, and finds what is wrong with them before any agent is paid. */
final class ScriptReader {
    private static final List<String> KINDS = List.of("ask", "judge", "reduce", "implement", "call", "repeat");
    private static final int ALL = Integer.MAX_VALUE;

    private final Values values;
    private final Function<String, Optional<String>> prompts;

    /** The lists that exist by the step in hand. */
    private final Set<String> lists = new TreeSet<>(List.of("handoff", "rejected", "checks"));

    ScriptReader(Values values, Function<String, Optional<String>> prompts) {
        this.values = values;
        this.prompts = prompts;
    }

    Script read(String name, Document playbook) {
        List<Step> steps = steps(playbook);
        return new Script(
                name,
                values.inputs(),
                steps,
                known(playbook.get("result")),
                playbook.find("failOn")
                        .map(value -> values.word(value, Severity.class))
                        .orElse(Severity.NONE),
                values.flag(playbook, "sarif", false));
    }

    private List<Step> steps(Document parent) {
        List<Step> steps = new ArrayList<>();
        for (Document entry : parent.get("steps").items()) {
            Step step = step(entry);
            if (values.flag(entry, "when", true)) {
                steps.add(step);
            }
        }
        return List.copyOf(steps);
    }

    private Step step(Document step) {
        String kind = step.entries().keySet().stream()
                .filter(KINDS::contains)
                .findFirst()
                .orElseThrow(() -> step.problem("has a step of no kind. Begin it with one of " + KINDS + "."));
        return switch (kind) {
            case "ask" -> ask(keys(step, "ask role prompt web each eachOf take answer items atLeast atMost evidence"));
            case "judge" -> judge(keys(step, "judge role prompt of each judges rounds passMark weigh top"));
            case "reduce" -> reduce(keys(step, "reduce role prompt count edits"));
            case "implement" -> implement(keys(step, "implement role prompt of best retries maxTurns edits"));
            case "call" -> call(keys(step, "call required"));
            default -> repeat(keys(step, "repeat until watch for fewerThan steps"));
        };
    }

    private Step ask(Document step) {
        String eachOf = step.find("eachOf").map(this::known).orElse(null);
        List<String> voices = values.texts(step, "each");
        if (eachOf != null && !voices.isEmpty()) {
            throw step.get("each").problem("cannot stand beside eachOf. Remove one.");
        }
        Set<Evidence> evidence = step.find("evidence")
                .map(value -> values.words(value, Evidence.class))
                .orElse(Set.of());
        String list = declared(step.get("ask"));
        Speech speech = eachOf == null && voices.isEmpty() ? speech(step) : speech(step, "voice");
        return new Step.Ask(
                list,
                speech,
                voices,
                eachOf,
                values.number(step, "take", 1, ALL),
                new ShapeReader(values).read(step, evidence),
                evidence);
    }

    private Step judge(Document step) {
        List<String> of = step.get("of").items().stream().map(this::known).toList();
        List<String> named = values.texts(step, "each");
        Speech speech = named.isEmpty() ? speech(step) : speech(step, "voice");
        return new Step.Judge(
                declared(step.get("judge")),
                speech,
                of,
                named.isEmpty() ? Collections.nCopies(values.number(step, "judges", 1, 3), "") : named,
                values.number(step, "rounds", 1, 1),
                values.number(step, "passMark", 0, 0),
                values.texts(step, "weigh"),
                values.number(step, "top", 1, ALL));
    }

    private Step reduce(Document step) {
        return new Step.Reduce(
                declared(step.get("reduce")),
                speech(step),
                values.word(step.get("count"), Step.Count.class),
                values.words(step.get("edits"), Edit.class));
    }

    private Step implement(Document step) {
        String of = known(step.get("of"));
        return new Step.Implement(
                declared(step.get("implement")),
                speech(step, "item"),
                of,
                values.number(step, "best", 1, 0),
                values.number(step, "retries", 0, 3),
                values.number(step, "maxTurns", 1, 50),
                values.words(step.get("edits"), Edit.class));
    }

    private Step call(Document step) {
        return new Step.Call(values.word(step.get("call"), Step.Goal.class), values.flag(step, "required", false));
    }

    private Step repeat(Document step) {
        List<Step> steps = steps(step);
        return new Step.Repeat(
                values.number(step.get("repeat"), 1),
                values.word(step.get("until"), Step.Until.class),
                known(step.get("watch")),
                values.number(step, "for", 1, 1),
                values.number(step, "fewerThan", 1, 1),
                steps);
    }

    private Speech speech(Document step, String... ownNames) {
        Document prompt = step.get("prompt");
        String text = prompt.text().strip();
        Template template = new Template(
                text.matches("[\\w./-]+\\.(md|txt)")
                        ? prompts.apply(text)
                                .orElseThrow(() -> prompt.problem(
                                        "names a file that is not beside the playbook. Check it, and commit the file."))
                        : text);
        Set<String> known = new HashSet<>(lists);
        known.addAll(values.inputs().keySet());
        known.addAll(List.of(ownNames));
        Values.requireKnown(prompt, template, known);
        return new Speech(name(step.get("role")), template, values.flag(step, "web", false));
    }

    private String declared(Document list) {
        String name = name(list);
        if (values.inputs().containsKey(name)) {
            throw list.problem("names its list after an input. Rename one.");
        }
        lists.add(name);
        return name;
    }

    private String known(Document list) {
        String name = list.text().strip();
        if (!lists.contains(name)) {
            throw list.problem("names a list that no step before it makes. " + Document.suggest(name, lists));
        }
        return name;
    }

    private static String name(Document value) {
        if (!value.text().matches("[A-Za-z][\\w-]{0,39}")) {
            throw value.problem("must be one word, of letters, digits and hyphens.");
        }
        return value.text();
    }

    private static Document keys(Document step, String keys) {
        return step.withKeysAmong(Stream.of((keys + " when").split(" ")).toList());
    }
}
