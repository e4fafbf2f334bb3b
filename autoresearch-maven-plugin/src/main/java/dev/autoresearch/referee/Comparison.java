package dev.autoresearch.referee;

import dev.autoresearch.measure.Pair;
import dev.autoresearch.measure.Sample;
import dev.autoresearch.stats.Estimate;
import dev.autoresearch.stats.Observation;
import dev.autoresearch.stats.SequentialTest.Decision;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The pairs that were taken of two builds, and what they showed. */
public record Comparison(List<Pair> pairs, Decision decision, Estimate estimate) {
    public List<Observation> observations() {
        return observations(pairs);
    }

    public double incumbentValue() {
        return mean(pairs.stream().map(pair -> pair.incumbent().value()).toList());
    }

    public double candidateValue() {
        return mean(pairs.stream().map(pair -> pair.candidate().value()).toList());
    }

    public double candidateOnScaleOf(double incumbentMetric) {
        return new Observation(incumbentValue(), candidateValue()).candidateOnScaleOf(incumbentMetric);
    }

    public Map<String, Double> candidateSecondaries() {
        return pairs.stream()
                .flatMap(pair -> pair.candidate().secondary().entrySet().stream())
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, TreeMap::new, Collectors.averagingDouble(Map.Entry::getValue)));
    }

    /** One named value of each sample, from the pairs in which both sides have it. */
    public List<Observation> series(Function<Sample, Map<String, Double>> values, String name) {
        return pairs.stream()
                .<Observation>mapMulti((pair, series) -> {
                    Double incumbent = values.apply(pair.incumbent()).get(name);
                    Double candidate = values.apply(pair.candidate()).get(name);
                    if (incumbent != null && candidate != null) {
                        series.accept(new Observation(incumbent, candidate));
                    }
                })
                .toList();
    }

    static List<Observation> observations(List<Pair> pairs) {
        return pairs.stream().map(Comparison::observation).toList();
    }

    static Observation observation(Pair pair) {
        return new Observation(pair.incumbent().value(), pair.candidate().value());
    }

    /** Exact for equal values, so that a deterministic metric can meet its target exactly. */
    private static double mean(List<Double> values) {
        double first = values.get(0);
        return first + values.stream().mapToDouble(value -> value - first).sum() / values.size();
    }
}
