package dev.autoresearch.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The environment variables that a child inherits: those that tools need to run, and those that the policy grants.
 *
 * @param granted names, which may end in {@code *}
 */
record Variables(List<String> granted, boolean network) {
    private static final List<String> BASIC = List.of(
            "PATH",
            "HOME",
            "USER",
            "LOGNAME",
            "SHELL",
            "TERM",
            "TZ",
            "LANG",
            "LANGUAGE",
            "LC_*",
            "TMPDIR",
            "CI",
            "JAVA_HOME*",
            "MAVEN_HOME",
            "M2_HOME",
            // Windows can't start a program without these.
            "SYSTEMROOT",
            "SYSTEMDRIVE",
            "WINDIR",
            "COMSPEC",
            "PATHEXT",
            "OS",
            "TEMP",
            "TMP",
            "APPDATA",
            "LOCALAPPDATA",
            "USERPROFILE");

    private static final List<String> JVM_OPTIONS = List.of("MAVEN_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS");

    private static final List<String> NETWORK = List.of(
            "HTTP_PROXY",
            "HTTPS_PROXY",
            "ALL_PROXY",
            "NO_PROXY",
            "SSL_CERT_FILE",
            "SSL_CERT_DIR",
            "NODE_EXTRA_CA_CERTS");

    private static final Pattern PROPERTY = Pattern.compile("-D(?:\"[^\"]*\"|'[^']*'|\\S)++");

    Map<String, String> of(Map<String, String> ours) {
        List<String> allowed = new ArrayList<>(BASIC);
        allowed.addAll(JVM_OPTIONS);
        allowed.addAll(granted);
        allowed.addAll(network ? NETWORK : List.of());
        return ours.keySet().stream()
                .filter(name -> isAmong(allowed, name))
                .collect(Collectors.toMap(name -> name, name -> {
                    String value = ours.getOrDefault(name, "");
                    return isAmong(JVM_OPTIONS, name) && !isAmong(granted, name) ? withoutCredentials(value) : value;
                }));
    }

    private static String withoutCredentials(String options) {
        return PROPERTY.matcher(options).replaceAll(option -> Credentials.isInOption(option.group()) ? "" : "$0");
    }

    private static boolean isAmong(List<String> patterns, String name) {
        String upper = name.toUpperCase(Locale.ROOT);
        return patterns.stream()
                .map(pattern -> pattern.toUpperCase(Locale.ROOT))
                .anyMatch(pattern -> pattern.endsWith("*")
                        ? upper.startsWith(pattern.substring(0, pattern.length() - 1))
                        : upper.equals(pattern));
    }
}
