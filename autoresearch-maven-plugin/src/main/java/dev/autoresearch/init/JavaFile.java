package dev.autoresearch.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.javaparser.JavaParser;
import com.github.javaparser.ParseResult;
import com.github.javaparser.ParserConfiguration;
import com.github.javaparser.ast.CompilationUnit;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.Tree;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A committed source file of the project. */
record JavaFile(FileVersion version) {
    private static final Pattern SAMPLE = Pattern.compile("(^|/)src/(it|[^/]+/resources)/");

    /** Those below a folder, which is empty or ends in a slash. Samples that tests read are left out. */
    static List<JavaFile> in(Tree tree, String folder) {
        return tree.paths().stream()
                .filter(path -> path.startsWith(folder) && path.endsWith(".java"))
                .filter(path -> !SAMPLE.matcher(path.substring(folder.length())).find())
                .flatMap(path -> tree.file(path).stream())
                .map(JavaFile::new)
                .toList();
    }

    String path() {
        return version.path();
    }

    String text() {
        return new String(version.bytes(), UTF_8);
    }

    Optional<CompilationUnit> parse() {
        var configuration = new ParserConfiguration()
                .setLanguageLevel(ParserConfiguration.LanguageLevel.JAVA_25)
                .setAttributeComments(false);
        ParseResult<CompilationUnit> result = new JavaParser(configuration).parse(text());
        return result.getResult();
    }
}
