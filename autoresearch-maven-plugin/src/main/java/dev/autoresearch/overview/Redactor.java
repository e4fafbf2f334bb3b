package dev.autoresearch.overview;

import dev.autoresearch.audit.Policies;
import dev.autoresearch.build.Artifacts;
import dev.autoresearch.git.Repository;
import dev.autoresearch.io.Text;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.secrets.SecretScanner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes secrets out of text that no session has cleaned. The policy is read on first use, since few pages need it. */
public final class Redactor {
    private final Supplier<SecretSettings> settings;
    private @Nullable SecretScanner scanner;

    public Redactor(Supplier<SecretSettings> settings) {
        this.settings = settings;
    }

    /** With the patterns of the policy at HEAD. */
    public static Redactor of(Repository repository, @Nullable String profile, Artifacts artifacts) {
        return new Redactor(() -> repository
                .resolve("HEAD")
                .map(head -> Policies.atOrDefaults(repository.tree(head), profile, artifacts)
                        .secrets())
                .orElse(SecretSettings.NONE));
    }

    public String safe(String text) {
        if (text.isEmpty()) {
            return text;
        }
        // A hidden character could split a secret.
        String redacted = scanner().redact(text);
        String printable = Text.printable(redacted);
        return printable.equals(redacted) ? redacted : scanner().redact(printable);
    }

    synchronized SecretScanner scanner() {
        if (scanner == null) {
            scanner = new SecretScanner(settings.get());
        }
        return scanner;
    }
}
