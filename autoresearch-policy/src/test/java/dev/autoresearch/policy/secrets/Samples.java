package dev.autoresearch.policy.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.MemoryFile;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Made-up secrets, generated as the tests run so that no file holds one. */
public final class Samples {
    static final SecretScanner SCANNER = new SecretScanner(SecretSettings.NONE);

    private static final String DIGITS = "0123456789";
    private static final String LOWER = "abcdefghijklmnopqrstuvwxyz";
    private static final String UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    private static final Map<Character, String> ALPHABETS = Map.of(
            'a', LOWER + UPPER + DIGITS,
            'A', LOWER + UPPER,
            'b', LOWER + UPPER + DIGITS + "+/",
            'w', LOWER + UPPER + DIGITS + "-_",
            'U', UPPER + DIGITS,
            'l', LOWER + DIGITS,
            'h', DIGITS + "abcdef",
            'd', DIGITS,
            'c', "bdklmnrt",
            'v', "aiou");
    private static final Pattern SLOT = Pattern.compile("\\{([aAbwUlhdcv])(\\d+)}");

    private Samples() {}

    /**
     * Fills each slot: a letter that names an alphabet with a length, {@code p} for a password, {@code word} or
     * {@code uuid}, all in braces. The same template and seed give the same text.
     */
    static String fill(String template, long seed) {
        Random random = new Random(seed * 31 + template.hashCode());
        String slots = template.replace("¶", "\n")
                .replace("{p}", "{A4}{d1}{a9}")
                .replace("{word}", "{c1}{v1}".repeat(4))
                .replace("{uuid}", "{h8}-{h4}-4{h3}-a{h3}-{h12}");
        return SLOT.matcher(slots).replaceAll(slot -> {
            String alphabet = ALPHABETS.get(slot.group(1).charAt(0));
            StringBuilder text = new StringBuilder();
            random.ints(Integer.parseInt(slot.group(2)), 0, alphabet.length())
                    .forEach(index -> text.append(alphabet.charAt(index)));
            return Matcher.quoteReplacement(text.toString());
        });
    }

    public static String fill(String template) {
        return fill(template, 0);
    }

    static String token(long seed) {
        return fill("ghp_{a36}", seed);
    }

    static String base64(String text) {
        return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
    }

    static List<Finding> added(String path, String content) {
        return SCANNER.scan(new FileChange(null, MemoryFile.of(path, content)));
    }

    static List<Finding> added(String path, byte[] content) {
        return SCANNER.scan(new FileChange(null, MemoryFile.of(path, content)));
    }

    static List<Finding> edited(String path, String before, String after) {
        return SCANNER.scan(new FileChange(MemoryFile.of(path, before), MemoryFile.of(path, after)));
    }
}
