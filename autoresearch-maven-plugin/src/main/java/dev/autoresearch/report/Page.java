package dev.autoresearch.report;

import dev.autoresearch.io.Resources;
import dev.autoresearch.io.Sha256;
import dev.autoresearch.overview.OverviewJson;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page as one document, which may run its own script and style and nothing else. */
public final class Page {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import \\{[^}]*} from \"\\./([\\w-]+\\.js)\";\\n");
    private static final Pattern SLOT = Pattern.compile("<!--(\\w+)-->");

    private final String style = Stream.of("theme.css", "layout.css", "chart.css", "runs.css")
            .map(Page::file)
            .collect(Collectors.joining());
    private final String script = withImports("main.js", new HashSet<>());

    /** The page that follows the server it came from. */
    public String live() {
        return document(policy("'self'"), "");
    }

    /** The page that carries its data, as JSON by element id, and can reach nothing. */
    String holding(Map<String, Object> data) {
        return document(
                policy("'none'"),
                data.entrySet().stream()
                        .map(block -> "<script type=\"application/json\" id=\"%s\">%s</script>"
                                .formatted(block.getKey(), OverviewJson.text(block.getValue())))
                        .collect(Collectors.joining("\n")));
    }

    private String document(String policy, String data) {
        Map<String, String> slots = Map.of(
                "policy", "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">",
                "style", "<style>" + style + "</style>",
                "script", data + "<script type=\"module\">" + script + "</script>");
        return SLOT.matcher(file("page.html")).replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1))));
    }

    /** Trusted types make the browser refuse any attempt to parse text as markup. */
    private String policy(String connections) {
        return "default-src 'none'; script-src %s; style-src %s; img-src data:; connect-src %s; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
                .formatted(hashOf(script), hashOf(style), connections);
    }

    /** A file can't import modules from itself, so they are joined, each after those it needs, and share one scope. */
    private static String withImports(String module, Set<String> joined) {
        if (!joined.add(module)) {
            return "";
        }
        return IMPORT.matcher(file(module))
                .replaceAll(needed -> Matcher.quoteReplacement(withImports(needed.group(1), joined)));
    }

    /** A browser hashes a script after it has made its line breaks uniform. */
    private static String file(String name) {
        return Resources.text(Page.class, "page/" + name).replace("\r\n", "\n");
    }

    private static String hashOf(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Sha256.of(text)) + "'";
    }
}
