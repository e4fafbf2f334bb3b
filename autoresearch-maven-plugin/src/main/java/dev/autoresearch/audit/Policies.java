package dev.autoresearch.audit;

import dev.autoresearch.build.Artifacts;
import dev.autoresearch.policy.Policy;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import dev.autoresearch.policy.yaml.PolicyFiles;
import dev.autoresearch.policy.yaml.PolicyLoader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Policies as they were committed, whatever the worktree holds now. */
public final class Policies {
    public static final String FILE_NAME = "autoresearch.yaml";
    public static final Set<String> FILE_NAMES = Set.of(FILE_NAME, "autoresearch.yml");

    private Policies() {}

    /** The tree's policy, if it has one. */
    public static Optional<Policy> at(Tree tree, @Nullable String profile, Artifacts artifacts) {
        PolicyLoader loader = new PolicyLoader(new Sources(tree, artifacts, null, null));
        return loader.locate().map(path -> loader.load(path, profile));
    }

    /** The tree's policy, or the defaults. */
    public static Policy atOrDefaults(Tree tree, @Nullable String profile, Artifacts artifacts) {
        PolicyLoader loader = new PolicyLoader(new Sources(tree, artifacts, null, null));
        return loader.load(loader.locate().orElse(null), profile);
    }

    /** A policy on disk. The paths that it extends are still read from the tree. */
    static Policy in(Path file, Path root, Tree tree, @Nullable String profile, Artifacts artifacts) {
        if (!Files.isRegularFile(file)) {
            throw new UserError("There is no policy at " + file + ". Check the path.");
        }
        String name = file.startsWith(root) ? root.relativize(file).toString().replace('\\', '/') : file.toString();
        return new PolicyLoader(new Sources(tree, artifacts, name, () -> Files.newInputStream(file)))
                .load(name, profile);
    }

    /** The policy that the tree would have with this text as its {@code autoresearch.yaml}. */
    public static Policy ofText(String text, Tree tree, @Nullable String profile, Artifacts artifacts) {
        Opener content = () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
        return new PolicyLoader(new Sources(tree, artifacts, FILE_NAME, content)).load(FILE_NAME, profile);
    }

    private interface Opener {
        InputStream open() throws IOException;
    }

    private record Sources(
            Tree tree,
            Artifacts artifacts,
            @Nullable String givenName,
            @Nullable Opener given) implements PolicyFiles {
        @Override
        public Optional<byte[]> file(String path) {
            if (given != null && path.equals(givenName)) {
                return Optional.of(read(path, given));
            }
            return tree.file(path).map(file -> {
                if (file.mode() == FileVersion.Mode.LINK) {
                    throw new UserError(path + " is a link. Make it a file that says `extends: <the link's target>`.");
                }
                return read(path, file::open);
            });
        }

        /** A policy is published as a YAML artifact, or at the root of a jar as other shared settings are. */
        @Override
        public byte[] artifact(String coordinates) {
            int version = coordinates.lastIndexOf(':');
            Path yaml;
            try {
                yaml = artifacts.file(coordinates.substring(0, version) + ":yaml" + coordinates.substring(version));
            } catch (UserError noYaml) {
                try {
                    return fromJar(artifacts.file(coordinates));
                } catch (UserError noJar) {
                    throw new UserError(noYaml.getMessage() + "\nAs a jar: " + noJar.getMessage(), noJar);
                }
            }
            return read(coordinates, () -> Files.newInputStream(yaml));
        }
    }

    private static byte[] fromJar(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry entry = zip.getEntry(FILE_NAME);
            if (entry == null) {
                throw new UserError(jar + " has no " + FILE_NAME + " at its root. Publish it with one.");
            }
            return read(jar.toString(), () -> zip.getInputStream(entry));
        } catch (IOException e) {
            throw unreadable(jar.toString(), e);
        }
    }

    /** One byte past the limit is enough for the loader to refuse a file. */
    private static byte[] read(String name, Opener opener) {
        try (InputStream content = opener.open()) {
            return content.readNBytes(PolicyLoader.MAX_BYTES + 1);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static UserError unreadable(String name, IOException e) {
        return new UserError("Cannot read the policy " + name + ": " + e + ". Check the file.", e);
    }
}
