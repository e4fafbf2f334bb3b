package dev.autoresearch.policy.rules;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.rules.pom.Poms;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A change may not touch what judges it. */
final class OffLimitsRule {
    private record Kind(String description, PathPatterns patterns) {
        Kind(String description, String patterns) {
            this(description, PathPatterns.of(patterns.strip().split("\\s+")));
        }
    }

    private static final Kind KEYS = new Kind("an environment or key file", """
                    .env* *.pem *.key *.p8 *.p12 *.pfx *.pkcs12 *.jks *.jceks *.bks *.keystore *.truststore *.keytab *.ppk
                    id_rsa* id_dsa* id_ecdsa* id_ed25519* secring.* .ssh .gnupg .netrc settings-security.xml
                    """);
    private static final List<Kind> BUILT_IN = List.of(
            new Kind("a policy", "autoresearch.yaml autoresearch.yml"),
            new Kind("a playbook", ".autoresearch-playbooks"),
            new Kind("session state", ".auto .autoresearch"),
            new Kind("git configuration", ".git .gitignore .gitattributes .gitmodules .lfsconfig"),
            new Kind("CI configuration", """
                    .github .gitlab .gitlab-ci*.y*ml *.gitlab-ci.y*ml .gitea .forgejo .ci .circleci .buildkite .teamcity
                    .tekton .woodpecker .woodpecker.y*ml .drone.y*ml .travis.y*ml .cirrus.y*ml .semaphore .jenkins
                    jenkinsfile jenkinsfile.* jenkinsfile-* *.jenkinsfile azure-pipelines*.y*ml .azure-pipelines
                    .azuredevops bitbucket-pipelines.y*ml appveyor.y*ml .appveyor.y*ml buildspec*.y*ml cloudbuild*.y*ml
                    codeowners .pre-commit-config.y*ml .githooks .husky lefthook.y*ml .gitleaks.toml .gitleaksignore
                    """),
            new Kind("coding-agent configuration", """
                    agents.md agents.override.md .agents claude.md claude.local.md .claude .claude-plugin .codex
                    gemini.md .gemini .geminiignore .opencode opencode.json opencode.jsonc .pi .mcp.json .cursor
                    .cursorrules .cursorignore .windsurf .windsurfrules .clinerules .roo .continue .junie .kiro .aider*
                    .vscode .devcontainer
                    """),
            KEYS);
    private static final Kind TEST_CONFIGURATION = new Kind("test configuration", """
            junit-platform.properties testng*.xml archunit.properties archunit_ignore_patterns.txt mockito-extensions
            **/meta-inf/services/org.junit.* **/meta-inf/services/org.testng.*
            **/meta-inf/services/org.apache.maven.surefire.*
            """);
    private static final Kind BUILD = new Kind("part of the build", ".mvn mvnw*");

    private final PathPolicy policy;
    private final PathPatterns foldedOffLimits;
    private final Set<String> policyFiles;
    private final NamedFiles namedFiles;

    OffLimitsRule(PathPolicy policy) {
        this.policy = policy;
        this.foldedOffLimits = PathNames.fold(policy.offLimits());
        this.policyFiles = policy.files().stream().map(PathNames::fold).collect(toUnmodifiableSet());
        this.namedFiles = new NamedFiles(policy);
    }

    /** Why a file is off limits whatever {@code allow} says. */
    Optional<String> describe(AuditedFile file, BenchmarkSources benchmarks) {
        String path = file.folded();
        if (policyFiles.contains(path)) {
            return Optional.of("part of the policy");
        }
        if (policy.offLimits().matches(file.path()) || foldedOffLimits.matches(path)) {
            return Optional.of("named by offLimits");
        }
        for (Kind kind : BUILT_IN) {
            // A Java package may well be called jenkinsfile or codeowners.
            if (kind.patterns().matches(path) && !(file.isJava() && !("/" + path).contains("/."))) {
                return Optional.of(kind.description());
            }
        }
        if (PathNames.isAmbiguous(path)) {
            return Optional.of("a name that can stand for another file");
        }
        return namedFiles.describe(file).or(() -> benchmarks.describe(file));
    }

    static boolean isKeyFile(AuditedFile file) {
        return KEYS.patterns().matches(file.folded());
    }

    /** A new path that only differs in spelling from another overwrites it on Windows and macOS. */
    static Optional<String> describeAlias(AuditedFile added, Tree after) {
        return after.paths().stream()
                .filter(other ->
                        !other.equals(added.path()) && PathNames.fold(other).equals(added.folded()))
                .findFirst()
                .map(other -> "the same file as " + other + " on Windows or macOS");
    }

    /** The allowance that a test or a build file needs. */
    static Optional<Allowance> allowanceFor(AuditedFile file) {
        if (file.isTest() || TEST_CONFIGURATION.patterns().matches(file.folded()) || isTestElsewhere(file)) {
            return Optional.of(Allowance.TESTS);
        }
        return Poms.isPom(file.folded()) || BUILD.patterns().matches(file.folded())
                ? Optional.of(Allowance.BUILD)
                : Optional.empty();
    }

    static String describe(Allowance missing) {
        return missing == Allowance.TESTS
                ? "a test or its configuration, and allow does not name tests"
                : BUILD.description() + ", and allow does not name build";
    }

    private static boolean isTestElsewhere(AuditedFile file) {
        return !("/" + file.folded()).contains("/src/main/")
                && file.isJava()
                && file.java()
                        .filter(java -> java.uses("org.junit") || java.uses("org.testng"))
                        .isPresent();
    }
}
