package dev.autoresearch.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides who may ask. The token is the first part of every path: a cookie would also go to other ports of the same
 * host. It is stored nowhere, since the agent can reach this machine's ports too.
 */
final class Gate {
    /** Another site can point its own name at this machine, but not one of these. */
    private static final Pattern NOT_A_SITE = Pattern.compile("localhost|\\d{1,3}(\\.\\d{1,3}){3}|\\[[\\da-f:.]+]");

    private final String prefix;
    private final @Nullable String ownName;

    Gate(@Nullable String ownName) {
        byte[] token = new byte[16];
        new SecureRandom().nextBytes(token);
        this.prefix = "/" + HexFormat.of().formatHex(token) + "/";
        this.ownName = ownName;
    }

    /** The path of the page. */
    String prefix() {
        return prefix;
    }

    /** Returns the path after the token. */
    String admit(HttpExchange exchange) {
        String host = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Host"), "");
        String name = host.replaceFirst(":\\d+$", "").toLowerCase(Locale.ROOT);
        if (!NOT_A_SITE.matcher(name).matches() && !name.equalsIgnoreCase(ownName)) {
            throw new Refusal(403, "This dashboard does not go by that name. Use the address that Maven printed.");
        }
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        if (origin != null && !origin.equals("http://" + host)) {
            throw new Refusal(403, "Other sites may not use this dashboard.");
        }
        // The page asks by relative paths, so it needs the final slash that people leave out.
        String path = Objects.requireNonNullElse(exchange.getRequestURI().getRawPath(), "");
        String start = (path + "/").substring(0, Math.min(path.length() + 1, prefix.length()));
        if (!MessageDigest.isEqual(start.getBytes(UTF_8), prefix.getBytes(UTF_8))) {
            throw new Refusal(403, "The token is missing or out of date. Use the whole address that Maven printed.");
        }
        if (path.length() < prefix.length()) {
            exchange.getResponseHeaders().set("Location", prefix);
            throw new Refusal(307, "The page is at " + prefix);
        }
        return path.substring(prefix.length());
    }
}
