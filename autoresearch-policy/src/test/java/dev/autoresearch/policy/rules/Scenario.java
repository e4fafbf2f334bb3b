package dev.autoresearch.policy.rules;

import dev.autoresearch.policy.AgentSettings;
import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.BenchmarkSettings;
import dev.autoresearch.policy.Command;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.Workload;
import dev.autoresearch.policy.change.Change;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.MemoryFile;
import dev.autoresearch.policy.change.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** A policy, a tree and a change to it, put together step by step. */
final class Scenario {
    static final String SOURCE = "src/main/java/com/acme/Parser.java";

    private record MemoryTree(Map<String, FileVersion> files) implements Tree {
        @Override
        public Optional<FileVersion> file(String path) {
            return Optional.ofNullable(files.get(path));
        }

        @Override
        public List<String> paths() {
            return List.copyOf(files.keySet());
        }
    }

    private final Map<String, FileVersion> before = new TreeMap<>();
    private final Map<String, FileVersion> after = new TreeMap<>();
    private final List<FileChange> changes = new ArrayList<>();
    private PathPatterns scope = Policy.DEFAULTS.scope();
    private PathPatterns offLimits = PathPatterns.of();
    private Set<Allowance> allow = Set.of();
    private Policy.DiffLimits limits = Policy.DEFAULTS.diff();
    private BenchmarkSettings benchmark;
    private List<Command> checks = List.of();
    private AgentSettings agent = AgentSettings.DEFAULTS;
    private List<String> policyFiles = List.of();
    private boolean secretsOnly;

    static Scenario given(String path, String text) {
        return new Scenario().and(path, text);
    }

    static Scenario adding(String path, String text) {
        return new Scenario().write(path, text);
    }

    Scenario and(String path, String text) {
        before.put(path, MemoryFile.of(path, text));
        after.put(path, before.get(path));
        return this;
    }

    Scenario write(String path, String text) {
        return write(MemoryFile.of(path, text));
    }

    Scenario write(FileVersion file) {
        after.put(file.path(), file);
        changes.add(new FileChange(before.get(file.path()), file));
        return this;
    }

    Scenario delete(String path) {
        changes.add(new FileChange(after.remove(path), null));
        return this;
    }

    Scenario rename(String from, String to) {
        after.put(to, MemoryFile.of(to, after.remove(from).bytes()));
        changes.add(new FileChange(before.get(from), after.get(to)));
        return this;
    }

    Scenario scope(String... patterns) {
        scope = PathPatterns.of(patterns);
        return this;
    }

    Scenario offLimits(String... patterns) {
        offLimits = PathPatterns.of(patterns);
        return this;
    }

    Scenario allow(Allowance... allowances) {
        allow = Set.of(allowances);
        return this;
    }

    Scenario limits(int lines, int files) {
        limits = new Policy.DiffLimits(lines, files);
        return this;
    }

    Scenario benchmark(Workload workload) {
        benchmark = BenchmarkSettings.of(workload);
        return this;
    }

    Scenario check(Command command) {
        checks = List.of(command);
        return this;
    }

    Scenario agent(Command command) {
        agent = agent.running(command);
        return this;
    }

    Scenario policyFiles(String... paths) {
        policyFiles = List.of(paths);
        return this;
    }

    Scenario secretsOnly() {
        secretsOnly = true;
        return this;
    }

    List<Finding> findings() {
        return auditor().audit(change());
    }

    /** The ids of the rules that object, each once. */
    List<String> rules() {
        return findings().stream()
                .map(finding -> finding.rule().id())
                .distinct()
                .toList();
    }

    DiffSize size() {
        return auditor().size(change());
    }

    private Change change() {
        return new Change("", changes, new MemoryTree(before), new MemoryTree(after));
    }

    private Auditor auditor() {
        Policy base = Policy.DEFAULTS;
        return new Auditor(new Policy(
                null,
                scope,
                offLimits,
                allow,
                limits,
                base.secrets(),
                base.stop(),
                benchmark,
                base.build(),
                checks,
                agent,
                base.hooks(),
                base.tune(),
                base.forks(),
                base.research(),
                base.sandbox(),
                base.grants(),
                policyFiles,
                secretsOnly));
    }
}
