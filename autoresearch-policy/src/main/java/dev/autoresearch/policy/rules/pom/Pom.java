package dev.autoresearch.policy.rules.pom;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One POM or extensions.xml, sorted into what it downloads, its properties, and all the rest. */
final class Pom {
    private static final Set<String> COORDINATES = Set.of("groupId", "artifactId", "version");
    private static final Set<String> PROFILE_HEADER = Set.of("id", "activation");
    private static final Set<String> MODULE_LISTS = Set.of("modules", "subprojects");

    private record Place(String phrase, String activation, boolean managed) {}

    private final String path;
    private final Element project;
    private final List<Declaration> declarations = new ArrayList<>();
    private final Map<String, Map<String, String>> properties = new HashMap<>();
    private final String rest;

    Pom(String path, String xml) {
        this.path = path;
        this.project = Element.parse(path, xml);
        this.rest = sort(project, "", new Place("", "", false))
                .map(Element::canonical)
                .orElse("");
    }

    String path() {
        return path;
    }

    Optional<Element> parent() {
        return project.child("parent");
    }

    /** Whether Maven finds a POM where this one says that its parent is. */
    boolean pointsAt(Pom other) {
        return parentPlace()
                .filter(place ->
                        other.path.equals(place) || other.path.equals(place.isEmpty() ? "pom.xml" : place + "/pom.xml"))
                .isPresent();
    }

    /** Where it says that its parent and its modules are: each a folder, or a POM of any name. */
    List<String> places() {
        Stream<Element> profiles = project.child("profiles").stream().flatMap(list -> list.children().stream());
        Stream<String> modules = Stream.concat(Stream.of(project), profiles)
                .flatMap(holder -> holder.children().stream())
                .filter(list -> MODULE_LISTS.contains(list.name()))
                .flatMap(list -> list.children().stream())
                .flatMap(module -> locate(module.text()).stream());
        return Stream.concat(parentPlace().stream(), modules).toList();
    }

    private Optional<String> parentPlace() {
        return locate(parent().flatMap(parent -> parent.child("relativePath"))
                .map(Element::text)
                .orElse(".."));
    }

    /** A path from the root, unless it leads out of the repository. */
    private Optional<String> locate(String relative) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : (path + "/../" + relative).split("[/\\\\]", -1)) {
            if (name.equals("..")) {
                if (names.pollLast() == null) {
                    return Optional.empty();
                }
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return relative.isEmpty() ? Optional.empty() : Optional.of(String.join("/", names));
    }

    String artifactId() {
        return project.text("artifactId");
    }

    /** The group or the version, which a POM may leave to its parent. */
    String inherited(String coordinate) {
        return project.child(coordinate)
                .or(() -> parent().flatMap(parent -> parent.child(coordinate)))
                .map(Element::text)
                .orElse("");
    }

    List<Declaration> declarations() {
        return declarations;
    }

    /** For each property, its value by the profile that sets it; the empty key stands for no profile. */
    Map<String, Map<String, String>> properties() {
        return properties;
    }

    String rest() {
        return rest;
    }

    /** Takes declarations and properties out of an element, and returns what is left of it. */
    private Optional<Element> sort(Element element, String holder, Place place) {
        switch (holder + "/" + element.name()) {
            case "project/properties", "profile/properties" -> {
                for (Element property : element.children()) {
                    properties
                            .computeIfAbsent(property.name(), name -> new TreeMap<>())
                            .put(place.phrase() + place.activation(), property.text());
                }
                return Optional.empty();
            }
            case "dependencies/dependency", "extensions/extension", "project/parent" -> {
                declare(element.name(), element, place, details(element));
                return Optional.empty();
            }
            case "repositories/repository", "pluginRepositories/pluginRepository" -> {
                String kind = holder.equals("repositories") ? "repository" : "plugin repository";
                String details = details(element) + place.activation();
                declarations.add(
                        new Declaration(kind, place.phrase(), "", element.text("id"), "", details, element.line()));
                return Optional.empty();
            }
            case "plugins/plugin" -> {
                declare("plugin", element, place, element.text("extensions"));
                Place inside =
                        new Place(" of " + element.text("artifactId") + place.phrase(), place.activation(), false);
                Element bare = without(element, Set.of("version", "extensions"));
                return sortChildren(bare, inside).filter(left -> saysMoreThan(left, COORDINATES));
            }
            case "profiles/profile" -> {
                String activation =
                        element.child("activation").map(Element::canonical).orElse("");
                return sortChildren(element, new Place(" in profile " + element.text("id"), activation, false))
                        .filter(left -> saysMoreThan(left, PROFILE_HEADER));
            }
            case "plugin/configuration", "execution/configuration" -> {
                return sortConfiguration(element, place);
            }
            default -> {
                boolean managed = place.managed() || element.name().endsWith("Management");
                return sortChildren(element, new Place(place.phrase(), place.activation(), managed));
            }
        }
    }

    private Optional<Element> sortChildren(Element element, Place place) {
        boolean isList =
                element.name().matches("dependencies|plugins|extensions|profiles|repositories|pluginRepositories");
        List<Element> left = new ArrayList<>();
        for (Element child : element.children()) {
            sort(child, element.name(), place).ifPresent(left::add);
        }
        return left.isEmpty() && (isList || !element.children().isEmpty())
                ? Optional.empty()
                : Optional.of(element.with(left));
    }

    /** Plugins download what their configuration names, such as annotation processors. */
    private Optional<Element> sortConfiguration(Element element, Place place) {
        boolean isArtifact = element.child("artifactId").isPresent()
                && element.child("groupId").isPresent();
        if (isArtifact) {
            declare("artifact", element, place, "");
        }
        List<Element> left = new ArrayList<>();
        for (Element child : isArtifact ? without(element, COORDINATES).children() : element.children()) {
            sortConfiguration(child, place).ifPresent(left::add);
        }
        return left.isEmpty()
                        && !element.children().isEmpty()
                        && element.attributes().isEmpty()
                ? Optional.empty()
                : Optional.of(element.with(left));
    }

    private void declare(String kind, Element element, Place place, String details) {
        String group = element.text("groupId");
        declarations.add(new Declaration(
                place.managed() ? "managed " + kind : kind,
                place.phrase(),
                group.isEmpty() && kind.equals("plugin") ? "org.apache.maven.plugins" : group,
                element.text("artifactId"),
                element.text("version"),
                details + place.activation(),
                element.line()));
    }

    private static String details(Element element) {
        return without(element, COORDINATES).children().stream()
                .map(Element::canonical)
                .sorted()
                .collect(joining());
    }

    private static boolean saysMoreThan(Element element, Set<String> names) {
        return !without(element, names).children().isEmpty();
    }

    private static Element without(Element element, Set<String> names) {
        return element.with(element.children().stream()
                .filter(child -> !names.contains(child.name()))
                .toList());
    }
}
