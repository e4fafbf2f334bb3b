package dev.autoresearch.propose.builtin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.VariableTree;
import dev.autoresearch.policy.Tunable;
import dev.autoresearch.policy.UserError;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** A field that the policy names under {@code tune}, as it stands in the source. */
record Knob(Tunable tunable, SourceFile file, Source source, VariableTree field) {
    private static final int FEWEST_DOUBLINGS = 4;

    /** Throws a {@link UserError} unless the name means exactly one constant that can take the range's values. */
    static Knob find(Tunable tunable, Workspace workspace) throws IOException {
        List<Knob> matches = new ArrayList<>();
        for (String path : workspace.paths()) {
            workspace.read(path).ifPresent(file -> matches.addAll(in(file, tunable, workspace)));
        }
        List<Knob> exact = matches.stream()
                .filter(knob -> knob.qualifiedName().equals(dotted(tunable.constant())))
                .toList();
        List<Knob> meant = exact.isEmpty() ? matches : exact;
        if (meant.isEmpty()) {
            throw refusal(
                    tunable,
                    "no main source declares it. Give its class and its name, as in com.acme.Buffer.SIZE or Buffer.SIZE.");
        }
        if (meant.size() > 1) {
            throw refusal(
                    tunable,
                    meant.stream()
                            .map(knob -> knob.qualifiedName() + " (" + knob.file.path() + ")")
                            .collect(Collectors.joining(" or ", "that could be ", ". Give the full name.")));
        }
        return meant.get(0).checked();
    }

    BigDecimal value() {
        return new BigDecimal(String.valueOf(element().getConstantValue()));
    }

    /** Code that has only met powers of two may mask with {@code SIZE - 1}, so a range of them keeps to them. */
    Ladder ladder(Set<BigDecimal> tried) {
        boolean doubles = isWhole()
                && Stream.concat(Stream.of(min(), max(), value()), tried.stream())
                        .allMatch(value ->
                                value.signum() > 0 && value.toBigInteger().bitCount() == 1)
                && max().longValue() >> FEWEST_DOUBLINGS >= min().longValue();
        return doubles
                ? Ladder.powersOfTwo(min().longValue(), max().longValue())
                : Ladder.between(min(), max(), isWhole());
    }

    /** The file's text with another value. */
    String set(BigDecimal value, TypeChecker checker) {
        String digits = plain(value);
        Draft draft = new Draft(source);
        draft.replace(
                field.getInitializer(),
                switch (kind()) {
                    case LONG -> digits + "L";
                    case FLOAT -> digits + "f";
                    case DOUBLE -> digits.contains(".") ? digits : digits + ".0";
                    default -> digits;
                });
        String text = draft.finish();
        return checker.check(text)
                .map(result -> Imports.withoutOrphans(source, result))
                .orElse(text);
    }

    static String plain(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }

    static UserError refusal(Tunable tunable, String why) {
        return new UserError("The policy's tune names " + tunable.constant() + ", but " + why);
    }

    private static List<Knob> in(SourceFile file, Tunable tunable, Workspace workspace) {
        String name = dotted(tunable.constant());
        if (!Stream.of(name.split("\\.")).allMatch(file.text()::contains)) {
            return List.of();
        }
        return workspace.checker(file).check(file.text()).stream()
                .flatMap(source -> source.nodes(VariableTree.class)
                        .filter(field -> source.parent(field) instanceof ClassTree && source.element(field) != null)
                        .map(field -> new Knob(tunable, file, source, field)))
                .filter(knob -> ("." + knob.qualifiedName()).endsWith("." + name))
                .toList();
    }

    private Knob checked() {
        double largest = switch (kind()) {
            case INT -> Integer.MAX_VALUE;
            case LONG -> Math.nextDown((double) Long.MAX_VALUE);
            case FLOAT -> Float.MAX_VALUE;
            case DOUBLE -> Double.MAX_VALUE;
            default ->
                throw refusal(
                        tunable, "its type is " + field.getType() + ". Name an int, long, float or double constant.");
        };
        if (!(element().getConstantValue() instanceof Number number) || !Double.isFinite(number.doubleValue())) {
            throw refusal(tunable, "it is not a constant number. Make it final, with a number as its value.");
        }
        if (Math.max(-tunable.min(), tunable.max()) > largest || min().compareTo(max()) > 0) {
            throw refusal(tunable, "its range does not suit its type, " + field.getType() + ". Change min and max.");
        }
        return this;
    }

    /** People also write {@code Outer$Inner.SIZE} and {@code Buffer#SIZE}. */
    private static String dotted(String name) {
        return name.replace('$', '.').replace('#', '.');
    }

    private String qualifiedName() {
        return dotted(element().getEnclosingElement() + "." + field.getName());
    }

    private BigDecimal min() {
        BigDecimal min = BigDecimal.valueOf(tunable.min());
        return isWhole() ? min.setScale(0, RoundingMode.CEILING) : min;
    }

    private BigDecimal max() {
        BigDecimal max = BigDecimal.valueOf(tunable.max());
        return isWhole() ? max.setScale(0, RoundingMode.FLOOR) : max;
    }

    private boolean isWhole() {
        return kind() == TypeKind.INT || kind() == TypeKind.LONG;
    }

    private TypeKind kind() {
        return element().asType().getKind();
    }

    private VariableElement element() {
        return (VariableElement) Objects.requireNonNull(source.element(field));
    }
}
