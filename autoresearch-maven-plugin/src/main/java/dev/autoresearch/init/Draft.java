package dev.autoresearch.init;

import dev.autoresearch.io.Text;
import dev.autoresearch.loop.Plan;
import dev.autoresearch.policy.Ids;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.session.Slug;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that can be settled before anything is built, so that no question or refusal comes after a wait.
 *
 * @param benchmark the keys below {@code benchmark}; empty where the tests' times are to decide
 */
record Draft(PolicyText text, GoalWords goal, Map<String, String> benchmark) {
    private static final int LONGEST_VALUE = 1000;

    static Draft of(InitRequest request, Survey survey, @Nullable Skeleton skeleton, Questions questions) {
        String goal = Optional.ofNullable(request.goal())
                .or(() -> questions.ask("What should get better? Say it in a few words, such as Parse CSV faster: "))
                .map(words -> Text.oneLine(words, LONGEST_VALUE))
                .orElseThrow(
                        () -> new UserError(
                                "There is no goal. Say what should get better: mvn autoresearch:init -Dautoresearch.goal=\"Parse CSV faster\""));
        // A goal that can name no branch is refused now, and not by the first run.
        Slug.of(goal);
        String agent = request.agent() == null ? null : Ids.of(Plan.programNamed(request.agent()));
        GoalWords words = new GoalWords(goal);
        Map<String, String> benchmark = named(request, skeleton);
        if (benchmark.isEmpty()) {
            requireMeasurable(words, survey);
            if (!survey.benchmarks().isEmpty()) {
                benchmark.put("jmh", new JmhChoice(survey.benchmarks(), questions).forGoal(words));
            }
        }
        if (benchmark.containsKey("jmh") && words.isAboutAllocation()) {
            benchmark.put("metric", Workload.ALLOCATED_BYTES);
        }
        if (request.metric() != null) {
            benchmark.put("metric", request.metric());
        }
        if (request.direction() != null) {
            benchmark.put("direction", request.direction());
        }
        return new Draft(new PolicyText(survey, goal, agent, request.buildArguments(), false), words, benchmark);
    }

    /** For a reactor whose modules need each other's jars. */
    Draft packaging() {
        return new Draft(
                new PolicyText(text.survey(), text.goal(), text.agent(), text.buildArguments(), true), goal, benchmark);
    }

    private static Map<String, String> named(InitRequest request, @Nullable Skeleton skeleton) {
        Map<String, String> benchmark = new LinkedHashMap<>();
        if (Stream.of(request.jmh(), request.surefire(), request.command(), request.skeleton())
                        .filter(Objects::nonNull)
                        .count()
                > 1) {
            throw new UserError("Give only one of autoresearch.jmh, surefire, command and skeleton.");
        }
        if (request.command() != null && (request.metric() == null || request.direction() == null)) {
            throw new UserError("A command needs the name that it prints in METRIC name=value, and which way is better."
                    + " Add them, as in -Dautoresearch.metric=parse_ms -Dautoresearch.direction=lower");
        }
        Optional.ofNullable(skeleton == null ? request.jmh() : skeleton.className())
                .ifPresent(jmh -> benchmark.put("jmh", jmh));
        Optional.ofNullable(request.surefire()).ifPresent(tests -> benchmark.put("surefire", tests));
        Optional.ofNullable(request.command()).ifPresent(command -> benchmark.put("command", command));
        return benchmark;
    }

    /** Running time must not stand in for a goal that is about something else. */
    private static void requireMeasurable(GoalWords goal, Survey survey) {
        if (goal.isAboutTheBuild()) {
            throw new UserError("This goal is read from a build, and init only finds what measures running code. Write"
                    + " autoresearch.yaml with the goal and a Maven benchmark, such as\n"
                    + "  benchmark: {maven: {goals: [package], read: size, file: target/app.jar}}\n"
                    + "where read is time, size, jacoco, pit, checkstyle, pmd or spotbugs. Or, if you do mean running"
                    + " time, name -Dautoresearch.jmh or -Dautoresearch.surefire.");
        }
        if (goal.isAboutAllocation() && survey.benchmarks().isEmpty()) {
            throw new UserError("Allocation is measured by JMH, and the project has no benchmark. To have one begun for"
                    + " you, run again with the method to improve: -Dautoresearch.skeleton=CsvParser.parse");
        }
    }
}
