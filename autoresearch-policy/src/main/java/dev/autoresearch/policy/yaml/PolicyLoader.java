package dev.autoresearch.policy.yaml;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Loads a policy with everything that it extends, and applies a profile. */
public final class PolicyLoader {
    /** The built-in profile that checks secrets alone. */
    public static final String SECRETS_PROFILE = "secrets";

    /** The built-in profile for research and playbooks. A policy's own profile of this name is its starting point. */
    public static final String RESEARCH_PROFILE = "research";

    /** The size of the largest policy file that is read. */
    public static final int MAX_BYTES = YamlSource.MAX_BYTES;

    private static final PathPatterns MANUALS = PathPatterns.of("/*.md", "README.md", "/docs/**/*.md");
    private static final String NO_PROFILE = "";
    private static final String YAML = "autoresearch.yaml";
    private static final String YML = "autoresearch.yml";

    private final PolicyFiles files;

    public PolicyLoader(PolicyFiles files) {
        this.files = files;
    }

    /** The path of the policy at the git root, if there is one. */
    public Optional<String> locate() {
        boolean yaml = files.file(YAML).isPresent();
        boolean yml = files.file(YML).isPresent();
        if (yaml && yml) {
            throw new UserError("Both " + YAML + " and " + YML + " exist. Merge them, and delete one.");
        }
        return yaml ? Optional.of(YAML) : yml ? Optional.of(YML) : Optional.empty();
    }

    /**
     * Loads and validates a policy.
     *
     * @param path null for the defaults
     * @param profile null or blank for none
     * @throws PolicyException with every problem of the policy, in profiles that were not picked too
     * @throws UserError if there is no such file or profile
     */
    public Policy load(@Nullable String path, @Nullable String profile) {
        String picked = profile == null ? NO_PROFILE : profile.strip();
        Map<String, Policy> byProfile = path == null ? Map.of(NO_PROFILE, Policy.DEFAULTS) : loadProfiles(path);
        if (picked.equals(RESEARCH_PROFILE)) {
            return forResearch(Objects.requireNonNull(byProfile.getOrDefault(picked, byProfile.get(NO_PROFILE))));
        }
        boolean secretsOnly = picked.equals(SECRETS_PROFILE);
        Policy policy = byProfile.get(secretsOnly ? NO_PROFILE : picked);
        if (policy == null) {
            throw unknownProfile(picked, byProfile.keySet(), path);
        }
        return secretsOnly ? policy.forSecretsOnly() : policy;
    }

    /** A feature is larger than an experiment, and comes with tests and documentation. */
    private static Policy forResearch(Policy policy) {
        Set<Allowance> allow = EnumSet.of(Allowance.TESTS);
        allow.addAll(policy.allow());
        // One list, so that a ! pattern of the policy's takes a manual back.
        PathPatterns scope = new PathPatterns(MANUALS.or(policy.scope()).patterns());
        return policy.permitting(scope, Set.copyOf(allow), policy.research().diff());
    }

    /** Assembles every profile, so that a fault shows when it is written and not when it is first picked. */
    private Map<String, Policy> loadProfiles(String path) {
        Optional<byte[]> bytes = files.file(path);
        if (bytes.isEmpty()) {
            throw new UserError("There is no policy at " + path + ". Check the path, and commit the file.");
        }
        Problems problems = new Problems();
        PolicyChain chain = new PolicyChain(files, problems);
        Values values = chain.read(path, bytes.get());
        if (!chain.isComplete()) {
            problems.throwIfAny();
        }
        PolicyAssembler assembler = new PolicyAssembler(chain.paths(), problems);
        Map<String, Policy> byProfile = new HashMap<>();
        byProfile.put(NO_PROFILE, assembler.policy(values));
        for (Map.Entry<String, Values> profile : values.get(Keys.PROFILES).entrySet()) {
            if (profile.getKey().equals(SECRETS_PROFILE)) {
                problems.add(profile.getValue().position(), "The profile `secrets` is built in. Rename this one.");
            }
            byProfile.put(profile.getKey(), assembler.policy(Keys.PROFILE.merge(values, profile.getValue())));
        }
        problems.throwIfAny();
        return byProfile;
    }

    private static UserError unknownProfile(String picked, Set<String> declared, @Nullable String path) {
        Set<String> known = new TreeSet<>(declared);
        known.remove(NO_PROFILE);
        known.add(SECRETS_PROFILE);
        known.add(RESEARCH_PROFILE);
        return new UserError("There is no profile `" + picked + "` in " + (path == null ? "the default policy" : path)
                + ". Known profiles: " + String.join(", ", known) + "."
                + Spelling.closest(picked, known)
                        .map(name -> " Did you mean `" + name + "`?")
                        .orElse(""));
    }
}
