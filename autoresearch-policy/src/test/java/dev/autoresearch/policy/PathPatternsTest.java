package dev.autoresearch.policy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random patterns against {@code git check-ignore}. Each list has a folder of its own, so git runs once. */
class PathPatternsTest {
    private static final List<String> NAMES = List.of("a", "b", "ab", "a.c");
    private static final List<String> SEGMENTS =
            List.of("a", "b", "ab", "*", "**", "**", "?", "a*", "*b", "*.c", "[ab]", "[!a]", "[a-c]*", "a?c");
    private static final List<String> PATHS = Stream.iterate(
                    NAMES,
                    paths -> paths.stream()
                            .flatMap(path -> NAMES.stream().map(name -> path + "/" + name))
                            .toList())
            .limit(4)
            .flatMap(List::stream)
            .toList();

    private final Random random = new Random(11);

    @TempDir
    Path repository;

    @Test
    void aPatternMatchesWhatItMatchesInGit() throws Exception {
        assertAgreesWithGit(
                Stream.generate(() -> List.of(pattern())).limit(600).distinct().toList());
    }

    @Test
    void theLastMatchWinsAsInGit() throws Exception {
        // These match files alone, so git's exception for the contents of a matched folder does not come into it.
        List<String> files = List.of("*.d", "a/**/*.d", "**/b/*.d", "a.d", "/?.d", "*/[ab].d");
        assertAgreesWithGit(Stream.generate(() -> random.ints(4, 0, files.size())
                        .mapToObj(i -> (random.nextBoolean() ? "!" : "") + files.get(i))
                        .toList())
                .limit(60)
                .toList());
    }

    @Test
    void unlikeInGitANegationWorksInsideAMatchedFolder() {
        PathPatterns scope = PathPatterns.of("**/src/main/**", "!**/generated/", "!Api.java");

        assertThat(scope.matches("core/src/main/java/Parser.java")).isTrue();
        assertThat(scope.matches("core/src/main/java/generated/Lexer.java")).isFalse();
        assertThat(scope.matches("core/src/main/java/Api.java")).isFalse();
    }

    @Test
    void aLineBreakInANameDoesNotEscapeAWildcard() {
        assertThat(PathPatterns.of("*Api*.java").matches("src/a\nApi\r.java")).isTrue();
        assertThat(PathPatterns.of("a?b").matches("a\nb")).isTrue();
    }

    @Test
    void anExceptionTakesNothingFromPatternsThatItIsJoinedTo() {
        PathPatterns joined = PathPatterns.of("*.key", "*.pem").or(PathPatterns.of("!a.key", "*.jks"));

        assertThat(List.of("a.key", "a.jks")).allMatch(joined::matches);
        assertThat(joined.groups()).containsExactly(List.of("*.key", "*.pem"), List.of("!a.key", "*.jks"));
    }

    private String pattern() {
        String body = random.ints(1 + random.nextInt(4), 0, SEGMENTS.size())
                .mapToObj(SEGMENTS::get)
                .collect(Collectors.joining("/"));
        return (random.nextInt(4) == 0 ? "/" : "") + body + (random.nextInt(4) == 0 ? "/" : "");
    }

    private void assertAgreesWithGit(List<List<String>> lists) throws IOException, InterruptedException {
        List<String> paths = PATHS.stream()
                .flatMap(path -> path.length() < 6 ? Stream.of(path, path + ".d") : Stream.of(path))
                .toList();
        List<String> queries = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            Files.write(Files.createDirectory(repository.resolve("" + i)).resolve(".gitignore"), lists.get(i));
            for (String path : paths) {
                queries.add(i + "/" + path);
            }
        }
        Path input = Files.write(repository.resolve("queries"), queries);
        git(input, "init", "--quiet", "--template=");
        Set<String> ignored = git(input, "-c", "core.excludesFile=", "check-ignore", "--no-index", "--stdin");

        List<String> differences = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            PathPatterns patterns = new PathPatterns(lists.get(i));
            String folder = i + "/";
            paths.stream()
                    .filter(path -> patterns.matches(path) != ignored.contains(folder + path))
                    .findFirst()
                    .ifPresent(path -> differences.add(patterns + " on " + path + ": " + patterns.matches(path)));
        }
        assertThat(ignored).isNotEmpty();
        assertThat(differences).isEmpty();
    }

    private Set<String> git(Path input, String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("git");
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        Process git = builder.directory(repository.toFile())
                .redirectInput(input.toFile())
                .start();
        Set<String> lines =
                new String(git.getInputStream().readAllBytes(), UTF_8).lines().collect(Collectors.toSet());
        assertThat(git.waitFor()).isZero();
        return lines;
    }
}
