package dev.autoresearch.playbook.book;

import dev.autoresearch.playbook.book.Shape.Field;
import dev.autoresearch.playbook.book.Step.Evidence;
import dev.autoresearch.policy.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the shape of a step's answer, and adds the fields that its evidence needs. */
record ShapeReader(Values values) {
    private static final int MOST_ITEMS = 20;
    private static final List<String> RESERVED =
            List.of("by score agreement remarks why commit patch result none items path line quote test failure policy"
                    .split(" "));
    private static final Field TEST = Field.text("test", "the fully qualified name of the test class that you added");

    Shape read(Document step, Set<Evidence> evidence) {
        boolean isList = step.find("items").isPresent();
        if (isList == step.find("answer").isPresent()) {
            throw step.get("ask").problem("needs either `answer`, for one item, or `items`, for a list.");
        }
        long costly =
                evidence.stream().filter(kind -> kind != Evidence.CITATION).count();
        if (costly > (isList ? 0 : 1)) {
            throw step.get("evidence").problem("can be one test or one policy, for a single `answer`.");
        }
        Document declared = step.get(isList ? "items" : "answer");
        declared.get("title");
        List<Field> fields = new ArrayList<>();
        declared.entries().forEach((name, value) -> fields.add(field(name, value)));
        evidence.forEach(kind -> fields.addAll(fieldsOf(kind)));
        int most = values.number(step, "atMost", 1, MOST_ITEMS);
        return new Shape(List.copyOf(fields), isList, Math.min(most, values.number(step, "atLeast", 0, 0)), most);
    }

    private Field field(String name, Document value) {
        if (RESERVED.contains(name)) {
            throw value.problem("is a field that the plugin fills in or checks. Give yours another name.");
        }
        return value.isList()
                ? Field.choice(name, value.items().stream().map(values::text).toList())
                : Field.text(name, values.text(value));
    }

    private static List<Field> fieldsOf(Evidence evidence) {
        return switch (evidence) {
            case CITATION ->
                List.of(
                        Field.text("path", "the file, from the root of the repository"),
                        Field.number("line", "its line, counted from 1"),
                        Field.text("quote", "that line, copied exactly; it is checked against the file"));
            case FAILING_TEST ->
                List.of(
                        TEST,
                        Field.text(
                                "failure",
                                "a telling part of the failure that the test reports now: the exception's class, or"
                                        + " exact words of its message, such as the wrong value"));
            case TEST -> List.of(TEST);
            case POLICY ->
                List.of(Field.text(
                        "policy", "the YAML, with no keys but goal, scope, offLimits, diff, benchmark, stop"));
        };
    }
}
