package dev.autoresearch.profile;

import dev.autoresearch.profile.Profile.HotCall;
import dev.autoresearch.profile.Profile.HotLine;
import dev.autoresearch.profile.Profile.HotMethod;
import dev.autoresearch.profile.Profile.Method;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;

/** Counts sampled stacks into a {@link Profile}. */
final class StackCounts {
    private record Line(Method method, int number) {
        HotLine withShare(double share) {
            return new HotLine(method, number, share);
        }
    }

    private record Call(Line line, String callee) {}

    private final MainCode mainCode;
    private final Map<Method, Long> methods = new HashMap<>();
    private final Map<Line, Long> lines = new HashMap<>();
    private final Map<Call, Long> callers = new HashMap<>();
    private final Map<Line, Long> allocations = new HashMap<>();
    private int samples;
    private long allocatedBytes;

    StackCounts(MainCode mainCode) {
        this.mainCode = mainCode;
    }

    /** Counts one stack, given from its innermost frame outwards. */
    void add(List<RecordedFrame> stack) {
        samples++;
        boolean charged = false;
        RecordedMethod libraryCallee = null;
        // A set, so that recursion counts a sample once.
        Set<Call> calls = new HashSet<>();
        for (RecordedFrame frame : stack) {
            RecordedMethod method = frame.getMethod();
            if (method == null || method.isHidden()) {
                continue;
            }
            Line line = lineOf(frame).orElse(null);
            if (line == null) {
                libraryCallee = method;
                continue;
            }
            if (!charged) {
                methods.merge(line.method(), 1L, Long::sum);
                lines.merge(line, 1L, Long::sum);
                charged = true;
            } else if (libraryCallee != null) {
                calls.add(new Call(line, libraryCallee.getType().getName() + "." + libraryCallee.getName()));
            }
            libraryCallee = null;
        }
        calls.forEach(call -> callers.merge(call, 1L, Long::sum));
    }

    void addAllocation(List<RecordedFrame> stack, long bytes) {
        allocatedBytes += bytes;
        stack.stream()
                .filter(frame -> frame.getMethod() != null && !frame.getMethod().isHidden())
                .flatMap(frame -> lineOf(frame).stream())
                .findFirst()
                .ifPresent(line -> allocations.merge(line, bytes, Long::sum));
    }

    Profile profile() {
        return new Profile(
                samples,
                hottestFirst(methods, samples, HotMethod::new),
                hottestFirst(lines, samples, Line::withShare),
                hottestFirst(
                        callers,
                        samples,
                        (call, share) ->
                                new HotCall(call.line().method(), call.line().number(), call.callee(), share)),
                hottestFirst(allocations, Math.max(1, allocatedBytes), Line::withShare));
    }

    private Optional<Line> lineOf(RecordedFrame frame) {
        RecordedMethod method = frame.getMethod();
        String className = method.getType().getName();
        return mainCode.sourcePath(className)
                .map(path -> new Line(
                        new Method(className, method.getName(), method.getDescriptor(), path),
                        Math.max(0, frame.getLineNumber())));
    }

    private static <K, T> List<T> hottestFirst(Map<K, Long> counts, long total, BiFunction<K, Double, T> withShare) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<K, Long>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry::getKey, Comparator.comparing(Object::toString)))
                .map(entry -> withShare.apply(entry.getKey(), (double) entry.getValue() / total))
                .toList();
    }
}
