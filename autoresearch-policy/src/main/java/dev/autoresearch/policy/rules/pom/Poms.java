package dev.autoresearch.policy.rules.pom;

import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Text;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.rules.source.Unreadable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All the POMs of one tree. */
public final class Poms {
    private static final int MAX_MEGABYTES = 16;
    private static final Pattern POM = Pattern.compile("(^|/)(pom([-._][^/]*)?\\.xml|[^/]*[-.]pom\\.xml|[^/]*\\.pom)$");
    private static final Pattern FIXTURE = Pattern.compile("(^|/)src/(test|it)/|/archetype-resources/");
    private static final Pattern DEFINE = Pattern.compile("(?:-D|--define[=\\s])\\s*[\"']?([^\\s=]+)=([^\\s\"']*)");

    /** The coordinates of a module or a dependency. */
    public record Artifact(String groupId, String artifactId) {}

    private final Tree tree;
    private final Map<String, Pom> byPath = new TreeMap<>();
    private final Map<String, Unreadable> problems = new HashMap<>();
    private final Map<String, Lineage> lineages = new TreeMap<>();
    private final Map<Artifact, Set<String>> versions = new HashMap<>();

    public Poms(Tree tree) {
        this.tree = tree;
        for (String path : tree.paths()) {
            String lower = path.toLowerCase(Locale.ROOT);
            if (isModel(lower)) {
                readFrom(path);
            }
        }
        for (Pom pom : byPath.values()) {
            Lineage lineage = new Lineage(ancestry(pom), commandLine(pom.path()));
            lineages.put(pom.path(), lineage);
            Artifact artifact = new Artifact(lineage.resolve(pom.inherited("groupId")), pom.artifactId());
            versions.computeIfAbsent(artifact, key -> new HashSet<>()).add(lineage.resolve(pom.inherited("version")));
        }
    }

    /** Takes a path in lower case, as do the other tests of a path. */
    public static boolean isPom(String path) {
        return (path.endsWith(".xml") || path.endsWith(".pom"))
                && POM.matcher(path).find();
    }

    /** Whether a file declares what this project downloads. The POMs of test fixtures and templates do not. */
    public static boolean isModel(String path) {
        return (isPom(path) || ("/" + path).endsWith("/.mvn/extensions.xml"))
                && !FIXTURE.matcher(path).find();
    }

    /** Whether a file sets properties for every build. */
    public static boolean isCommandLine(String path) {
        return ("/" + path).endsWith("/.mvn/maven.config") || ("/" + path).endsWith("/.mvn/jvm.config");
    }

    /** Whether a text could be a POM, for a file whose name does not say so. */
    public static boolean looksLikePom(String text) {
        return text.contains("<project")
                && text.contains("<artifactId")
                && text.stripLeading().startsWith("<");
    }

    /** Whether a file is a model by its name, or because another POM names it as a module or as its parent. */
    public boolean includes(String path) {
        return byPath.containsKey(path) || problems.containsKey(path);
    }

    public Set<Artifact> modules() {
        return versions.keySet();
    }

    /** The dependencies that come from outside the repository. */
    public Set<Artifact> dependencies() {
        Set<Artifact> artifacts = new HashSet<>();
        for (Lineage lineage : lineages.values()) {
            for (Declaration declaration : lineage.module().declarations()) {
                if (declaration.kind().equals("dependency")
                        && !declaration.place().startsWith(" of ")) {
                    artifacts.add(artifact(declaration, lineage));
                }
            }
        }
        artifacts.removeAll(modules());
        return artifacts;
    }

    public Optional<Unreadable> problem(String path) {
        return Optional.ofNullable(problems.get(path));
    }

    Map<String, Lineage> lineages() {
        return lineages;
    }

    /** Whether a declaration names a module of this tree at the version that it has here. */
    boolean builds(Declaration declaration, Lineage lineage) {
        return versions.getOrDefault(artifact(declaration, lineage), Set.of())
                .contains(lineage.resolve(declaration.version()));
    }

    private static Artifact artifact(Declaration declaration, Lineage lineage) {
        return new Artifact(lineage.resolve(declaration.groupId()), lineage.resolve(declaration.artifactId()));
    }

    /** Reads a POM, and those that it leads to. */
    private void readFrom(String first) {
        for (Deque<String> pending = new ArrayDeque<>(List.of(first)); !pending.isEmpty(); ) {
            String path = pending.pop();
            if (!includes(path)) {
                tree.file(path).flatMap(this::read).ifPresent(pom -> pending.addAll(pom.places()));
            }
        }
    }

    private Optional<Pom> read(FileVersion file) {
        try {
            if (file.size() > MAX_MEGABYTES << 20) {
                throw new Unreadable(file.path(), 0, "it is over " + MAX_MEGABYTES + " MB");
            }
            byPath.put(file.path(), new Pom(file.path(), Text.of(file.bytes()).orElse("")));
        } catch (Unreadable e) {
            problems.put(file.path(), e);
        }
        return Optional.ofNullable(byPath.get(file.path()));
    }

    private List<Pom> ancestry(Pom module) {
        List<Pom> poms = new ArrayList<>();
        for (Optional<Pom> pom = Optional.of(module);
                pom.isPresent() && !poms.contains(pom.get());
                pom = parent(pom.get())) {
            poms.add(pom.get());
        }
        return poms;
    }

    /** Where several POMs have the parent's coordinates, the one in the closest folder is meant. */
    private Optional<Pom> parent(Pom child) {
        return child.parent().flatMap(parent -> {
            String artifactId = parent.text("artifactId");
            return byPath.values().stream()
                    .filter(pom -> pom != child && pom.artifactId().equals(artifactId))
                    .filter(pom -> pom.inherited("groupId").equals(parent.text("groupId")))
                    .filter(pom ->
                            child.pointsAt(pom) || pom.inherited("version").equals(parent.text("version")))
                    .max(Comparator.comparingInt(pom -> Arrays.mismatch(
                            pom.path().toCharArray(), child.path().toCharArray())));
        });
    }

    private Map<String, String> commandLine(String pomPath) {
        Map<String, String> properties = new HashMap<>();
        int slash = -1;
        do {
            for (String name : List.of(".mvn/jvm.config", ".mvn/maven.config")) {
                String text = tree.file(pomPath.substring(0, slash + 1) + name)
                        .flatMap(file -> Text.of(file.bytes()))
                        .orElse("");
                for (Matcher define = DEFINE.matcher(text.replaceAll("(?m)^#.*", "")); define.find(); ) {
                    properties.put(define.group(1), define.group(2));
                }
            }
            slash = pomPath.indexOf('/', slash + 1);
        } while (slash >= 0);
        return properties;
    }
}
