package dev.autoresearch.profile;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Where a benchmark spends its time. Each sample is charged to its innermost frame in the project's main code, so a
 * line pays for the library calls that it makes. Shares are fractions of all samples, and lists start with the hottest.
 *
 * @param samples how many stacks were recorded, in the project's code or not
 * @param callers frames further up, whose calls into a library led back to the project's code
 * @param allocations with shares of the bytes allocated
 */
public record Profile(
        int samples, List<HotMethod> methods, List<HotLine> lines, List<HotCall> callers, List<HotLine> allocations) {

    /**
     * A method of the project's main code.
     *
     * @param className the binary name, such as {@code com.acme.Parser$State}
     * @param sourcePath relative to the git root, with forward slashes
     */
    public record Method(String className, String name, String descriptor, String sourcePath) {
        /** Such as {@code Parser$State.next}. */
        public String shortName() {
            return className.substring(className.lastIndexOf('.') + 1) + "." + name;
        }
    }

    public record HotMethod(Method method, double share) {}

    /** The line is 0 where the class has no line numbers. */
    public record HotLine(Method method, int line, double share) {}

    /** The callee is a class's binary name and a method's name, such as {@code java.lang.String.format}. */
    public record HotCall(Method method, int line, String callee, double share) {}

    public Optional<HotMethod> hottestMethod() {
        return methods.stream().findFirst();
    }

    /** The hottest lines, at most {@code limit} of them, or a sentence on why there are none. */
    public String describe(int limit) {
        if (samples == 0) {
            return "The profile is empty: the benchmark ran no Java code for long enough to be sampled.";
        }
        if (lines.isEmpty()) {
            return "None of the profile's " + samples + " samples is in the project's main code.";
        }
        return lines.stream()
                .limit(limit)
                .map(Profile::describe)
                .collect(Collectors.joining("\n", "Hot spots, as shares of " + samples + " samples:\n", ""));
    }

    private static String describe(HotLine hot) {
        return String.format(
                Locale.ROOT,
                "%5.1f%%  %s  %s%s",
                100 * hot.share(),
                hot.method().shortName(),
                hot.method().sourcePath(),
                hot.line() > 0 ? ":" + hot.line() : "");
    }
}
