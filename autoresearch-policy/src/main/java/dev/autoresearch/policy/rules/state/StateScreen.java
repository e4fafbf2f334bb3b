package dev.autoresearch.policy.rules.state;

import static java.util.stream.Collectors.toSet;

import dev.autoresearch.policy.rules.source.JavaSource;
import dev.autoresearch.policy.rules.source.Token;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells from tokens whether an edit comes near anything static that can change. Most do not, and are spared the parser,
 * whose start takes longer than all other rules together. In doubt the answer is yes.
 */
public final class StateScreen {
    private static final int MAX_GENERATIONS = 4;

    private final JavaSource source;
    private final Codebase codebase;
    private final List<Member> members;
    private final List<Member> changed;
    private final Set<String> singletons = new HashSet<>();
    private final Set<String> keepers = new HashSet<>();
    private final Map<String, Set<String>> staticsByType = new HashMap<>();

    public StateScreen(Optional<JavaSource> before, JavaSource source, Codebase codebase) {
        this.source = source;
        this.codebase = codebase;
        this.members = Member.of(source);
        Set<List<Object>> old = before.map(Member::of).orElse(List.of()).stream()
                .map(StateScreen::identity)
                .collect(toSet());
        this.changed = members.stream()
                .filter(member -> !old.contains(identity(member)))
                .toList();

        addCreated(members);
        keepers.addAll(Keepers.among(members));
        if (changed.stream().anyMatch(member -> member.isField() && !member.isStatic() && !member.isConstant())) {
            codebase.neighbours(source).forEach(neighbour -> addCreated(Member.of(neighbour)));
        }
    }

    /** Complete once {@link #mayAddState} has been asked. */
    public Leads leads() {
        return new Leads(singletons, keepers);
    }

    public boolean mayAddState() {
        if (changed.isEmpty()) {
            return false;
        }
        Set<String> names = new HashSet<>(Set.of("getProperties"));
        KnownTypes.GLOBAL_SETTERS.forEach(setter -> names.add(setter.substring(setter.indexOf('.') + 1)));
        for (Member member : members) {
            boolean isShared =
                    member.isStatic() || member.owner().has("enum") || singletons.contains(member.ownerName());
            if (member.isField() && isShared && !member.isConstant()) {
                names.addAll(member.names());
            }
        }
        addInherited(source, names, 0);
        Set<String> fields = Set.copyOf(names);
        names.addAll(Aliases.of(fields, members));
        members.stream().filter(member -> handsOn(member, fields)).forEach(member -> names.addAll(member.names()));
        changed.forEach(this::addCalledKeepers);
        names.addAll(keepers);
        return changed.stream().anyMatch(member -> isSuspect(member, names));
    }

    private void addCalledKeepers(Member member) {
        List<String> words = member.words();
        for (int i = 0; i + 4 < words.size(); i++) {
            if (words.get(i + 3).equals("(")
                    && words.get(i + 1).equals(".")
                    && !words.get(i + 4).equals(")")
                    && isTypeName(words.get(i))) {
                staticsOf(words.get(i), source);
            }
        }
    }

    private boolean isSuspect(Member member, Set<String> names) {
        if (member.header().startsWith("import")) {
            return false;
        }
        List<String> words = member.words();
        boolean holdsClass = !member.isField() || member.isStatic();
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            boolean isNested = i >= member.header().tokens().size();
            if (names.contains(word)
                    || (isNested && (word.equals("static") || word.equals("enum") || word.equals("interface")))
                    || (holdsClass && isNested && (member.isField() || isEnumConstant(member)))
                    || (isQualifiedField(words, i) && staticsOf(word, source).contains(words.get(i + 2)))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a member passes a static on under its own name: a field that holds it, or an initialiser's helper. */
    private boolean handsOn(Member member, Set<String> fields) {
        if (member.isField()) {
            return !member.isConstant() && !Collections.disjoint(member.words(), fields);
        }
        boolean isHelper = member.isStatic()
                && member.header().has("private")
                && member.header().has("void");
        return member.header().declaredType().isEmpty()
                && ((isHelper && !Collections.disjoint(member.words(), fields))
                        || (member.isStatic() && member.words().contains("->") && isCalledByField(member)));
    }

    private boolean isCalledByField(Member method) {
        List<String> names = method.names();
        return members.stream().anyMatch(member -> member.isField() && !Collections.disjoint(member.words(), names));
    }

    private void addInherited(JavaSource from, Set<String> names, int generation) {
        for (String name : generation == 0 ? from.imports() : List.<String>of()) {
            String[] parts = name.split("\\.", -1);
            if (parts.length > 2 && !parts[0].equals("java") && isTypeName(parts[parts.length - 2])) {
                names.addAll(staticsOf(parts[parts.length - 2], from));
            }
        }
        for (String type : supertypes(from)) {
            names.addAll(staticsOf(type, from));
            if (generation < MAX_GENERATIONS) {
                codebase.declaring(type, from).ifPresent(parent -> addInherited(parent, names, generation + 1));
            }
        }
    }

    private static Set<String> supertypes(JavaSource source) {
        return source.statements().stream()
                .filter(statement ->
                        statement.member() && statement.declaredType().isPresent())
                .flatMap(header ->
                        header.tokens().stream().dropWhile(token -> !token.is("extends") && !token.is("implements")))
                .map(Token::text)
                .filter(StateScreen::isTypeName)
                .collect(toSet());
    }

    /** The static fields that another type shares. Its keepers are noted on the way. */
    private Set<String> staticsOf(String type, JavaSource user) {
        return staticsByType.computeIfAbsent(type, key -> {
            List<Member> declared =
                    codebase.declaring(type, user).map(Member::of).orElse(List.of());
            keepers.addAll(Keepers.among(declared));
            return declared.stream()
                    .filter(member -> member.isField() && member.isStatic() && !member.isConstant())
                    .filter(member -> !member.header().startsWith("private"))
                    .flatMap(member -> Stream.concat(member.names().stream(), Stream.of(member.ownerName())))
                    .collect(toSet());
        });
    }

    /** A static field that creates an object keeps it, whatever type the field declares. */
    private void addCreated(List<Member> candidates) {
        for (Member member : candidates) {
            if (member.isStatic() && (member.isField() || member.words().get(1).equals("{"))) {
                List<String> words = member.words();
                for (int i = 0; i + 1 < words.size() && !startsDeferredCode(words, i); i++) {
                    if (words.get(i).equals("new")) {
                        singletons.add(words.get(
                                words.size() > i + 3 && words.get(i + 2).equals(".") ? i + 3 : i + 1));
                    }
                }
                if (member.isField()) {
                    words.stream()
                            .takeWhile(word -> !word.equals("="))
                            .filter(member.ownerName()::equals)
                            .forEach(singletons::add);
                }
            }
        }
    }

    /** What a lambda or an anonymous class creates, it creates for each call. */
    private static boolean startsDeferredCode(List<String> words, int at) {
        return words.get(at).equals("->")
                || (words.get(at).equals(")")
                        && words.get(at + 1).equals("{")
                        && !words.get(1).equals("{"));
    }

    private static boolean isEnumConstant(Member member) {
        List<String> words = member.words();
        return member.owner().has("enum")
                && (words.get(1).equals("{")
                        || words.get(1).equals("(")
                        || words.get(0).equals("@"));
    }

    private static boolean isQualifiedField(List<String> words, int at) {
        return at + 3 < words.size()
                && words.get(at + 1).equals(".")
                && !words.get(at + 3).equals("(")
                && isTypeName(words.get(at));
    }

    private static boolean isTypeName(String word) {
        return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
    }

    private static List<Object> identity(Member member) {
        return List.of(member.owner().text(), member.words());
    }
}
