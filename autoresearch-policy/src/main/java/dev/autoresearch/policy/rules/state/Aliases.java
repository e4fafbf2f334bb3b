package dev.autoresearch.policy.rules.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The fields and methods of a file that may be given or return a shared object, as far as tokens can tell. */
final class Aliases {
    private final Set<String> fileWide;
    private final Map<String, List<String>> receivers = new HashMap<>();

    private Aliases(Set<String> fileWide) {
        this.fileWide = fileWide;
    }

    /** The shared names, and all that their values reach through assignments and returns. */
    static Set<String> of(Set<String> shared, List<Member> members) {
        Set<String> fileWide = new HashSet<>(shared);
        for (Member member : members) {
            fileWide.addAll(member.names());
        }
        Aliases aliases = new Aliases(fileWide);
        for (int i = 0; i < members.size(); i++) {
            aliases.read(members.get(i), i);
        }
        Set<String> reached = new HashSet<>(shared);
        for (Deque<String> pending = new ArrayDeque<>(shared); !pending.isEmpty(); ) {
            for (String receiver : aliases.receivers.getOrDefault(pending.pop(), List.of())) {
                if (reached.add(receiver)) {
                    pending.add(receiver);
                }
            }
        }
        reached.retainAll(fileWide);
        return reached;
    }

    private void read(Member member, int index) {
        List<String> words = member.words();
        String result = index + " return";
        for (String name : member.names()) {
            int at = words.indexOf(name);
            if (at < 1 || !isPlainValue(words.get(at - 1))) {
                link(result, name);
            }
        }
        String receiver = null;
        for (int i = 2; i < words.size(); i++) {
            String word = words.get(i);
            if (word.equals("return")) {
                receiver = result;
            } else if (word.equals(";")
                    || (word.equals("new") && words.get(i - 1).matches("=|return"))) {
                receiver = null;
            } else if (word.equals("=")) {
                receiver = isPlainValue(words.get(i - 2)) ? null : key(words.get(i - 1), index);
            } else if (receiver != null) {
                link(key(word, index), receiver);
            }
        }
    }

    private void link(String giver, String receiver) {
        receivers.computeIfAbsent(giver, name -> new ArrayList<>()).add(receiver);
    }

    /** A local variable has nothing to do with its namesake in another method. */
    private String key(String word, int member) {
        return fileWide.contains(word) ? word : member + " " + word;
    }

    /** The project may have a changeable namesake of any other immutable type, such as its own {@code Log}. */
    private static boolean isPlainValue(String type) {
        return type.equals("String") || (KnownTypes.IMMUTABLE.contains(type) && Character.isLowerCase(type.charAt(0)));
    }
}
