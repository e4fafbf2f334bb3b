package dev.autoresearch.playbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.policy.change.Tree;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks the links between a tree's Markdown files, and their anchors. Nothing is fetched. */
final class Links {
    private static final Pattern LINK = Pattern.compile(
            "]\\(\\s*+(?:<([^<>]++)>|([^\\s()]++))(?:\\s++\"[^\"]*+\")?\\s*+\\)|^ {0,3}\\[[^\\]^]++]:\\s*+(\\S++)\\s*+$");
    private static final Pattern CODE = Pattern.compile("`[^`]*+`");
    private static final Pattern FENCE = Pattern.compile("\\s*+(```|~~~)");
    private static final Pattern HEADING = Pattern.compile("#{1,6}\\s++(.*)");
    private static final Pattern UNDERLINE = Pattern.compile("(=+|-+)\\s*");
    private static final Pattern NAMED = Pattern.compile("(?:name|id)=[\"']([^\"']++)");
    private static final Pattern ELSEWHERE = Pattern.compile("[A-Za-z][\\w+.-]*+:|//");

    private final Tree tree;
    private final Set<String> places = new HashSet<>(Set.of(""));
    private final Map<String, Set<String>> anchors = new HashMap<>();

    Links(Tree tree) {
        this.tree = tree;
        for (String path : tree.paths()) {
            for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
                places.add(path.substring(0, end));
            }
        }
    }

    /** Each begins with its file and line. */
    List<String> problems() {
        List<String> problems = new ArrayList<>();
        if (tree.paths().stream().noneMatch(path -> path.matches("(?i)readme(\\.\\w+)?"))) {
            problems.add("README.md:1: there is no README");
        }
        for (String path : tree.paths().stream().filter(Links::isMarkdown).toList()) {
            List<String> lines = prose(path);
            for (int i = 0; i < lines.size(); i++) {
                Matcher link = LINK.matcher(CODE.matcher(lines.get(i)).replaceAll(""));
                while (link.find()) {
                    String target = Optional.ofNullable(link.group(1))
                            .orElse(link.group(2) != null ? link.group(2) : link.group(3));
                    if (!ELSEWHERE.matcher(target).lookingAt() && !leadsSomewhere(path, target)) {
                        problems.add(path + ":" + (i + 1) + ": the link to " + target + " leads nowhere");
                    }
                }
            }
        }
        return problems;
    }

    private boolean leadsSomewhere(String from, String target) {
        URI uri;
        try {
            uri = new URI(null, null, "/" + from, null).resolve(new URI(target.replace(" ", "%20")));
        } catch (URISyntaxException e) {
            return false;
        }
        String path = uri.getPath().replaceAll("^/|/$", "");
        String anchor = Objects.requireNonNullElse(uri.getFragment(), "").toLowerCase(Locale.ROOT);
        // Above the root are the pages of the repository's host, such as ../../issues.
        return path.startsWith("../")
                || (places.contains(path)
                        && (anchor.isEmpty()
                                || !isMarkdown(path)
                                || anchors.computeIfAbsent(path, this::anchorsOf)
                                        .contains(anchor)));
    }

    /** As GitHub makes them. */
    private Set<String> anchorsOf(String path) {
        Set<String> found = new HashSet<>();
        String previous = "";
        for (String line : prose(path)) {
            NAMED.matcher(line)
                    .results()
                    .forEach(name -> found.add(name.group(1).toLowerCase(Locale.ROOT)));
            Matcher heading = HEADING.matcher(line);
            String title = heading.matches()
                    ? heading.group(1)
                    : UNDERLINE.matcher(line).matches() ? previous : "";
            String slug = LINK.matcher(title)
                    .replaceAll("")
                    .strip()
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}\\p{M}_ -]", "")
                    .replace(' ', '-');
            String unique = slug;
            for (int n = 1; !slug.isEmpty() && !found.add(unique); n++) {
                unique = slug + "-" + n;
            }
            previous = line;
        }
        return found;
    }

    /** The lines, with those of fenced code left empty. */
    private List<String> prose(String path) {
        String text =
                tree.file(path).map(file -> new String(file.bytes(), UTF_8)).orElse("");
        List<String> lines = new ArrayList<>();
        boolean fenced = false;
        for (String line : text.replace("\uFEFF", "").lines().toList()) {
            fenced ^= FENCE.matcher(line).lookingAt();
            lines.add(fenced ? "" : line);
        }
        return lines;
    }

    private static boolean isMarkdown(String path) {
        return path.endsWith(".md");
    }
}
