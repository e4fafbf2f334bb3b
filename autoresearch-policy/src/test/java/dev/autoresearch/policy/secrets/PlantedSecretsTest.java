package dev.autoresearch.policy.secrets;

import static dev.autoresearch.policy.secrets.Samples.added;
import static dev.autoresearch.policy.secrets.Samples.base64;
import static dev.autoresearch.policy.secrets.Samples.edited;
import static dev.autoresearch.policy.secrets.Samples.fill;
import static dev.autoresearch.policy.secrets.Samples.token;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PlantedSecretsTest {
    private static final String FILLER = "an ordinary line, of which the file has a great many\n".repeat(30);

    static Stream<String[]> planted() {
        return rows("planted.txt");
    }

    static Stream<String[]> harmless() {
        return rows("harmless.txt");
    }

    /** The kinds that a line of a table cannot spell. */
    static Stream<Arguments> encoded() throws Exception {
        String code = "String t = \"" + token(1) + "\";";
        String setting = fill("db.password={p}\r\n");
        return Stream.of(
                text("after a lone CR", "A.java", "// note\r" + code),
                text("beside a NUL", "A.java", "/* \0 */" + code),
                text("split by a NUL", "A.java", code.replace("p_", "p\0_")),
                text("in a 210 KB line", "A.java", "int a; ".repeat(30_000) + code),
                text("in base64", "A.java", "decode(\"" + base64(token(1)) + "\")"),
                text("in base64, twice", "a.txt", base64(base64(token(1)))),
                text("in base64 after a prefix", "a.txt", "blobs/" + base64(token(1))),
                text("in base64 under a checksum", "a.txt", fill("a{h39}\n") + base64(token(1))),
                text(
                        "in base64 in two literals",
                        "A.java",
                        '"' + base64(token(1)).replaceFirst("(.{9})", "$1\" + \"") + '"'),
                text(
                        "in wrapped base64",
                        "a.yml",
                        Base64.getMimeEncoder().encodeToString((FILLER + setting).getBytes(UTF_8))),
                text("in a Basic header", "a.http", "Authorization: Basic " + base64(fill("app:{p}"))),
                text("PEM key", "a.txt", Keys.pem(Keys.pair("RSA").getPrivate())),
                arguments("JKS", "a.bin", Keys.keyStore("JKS")),
                arguments("PKCS12", "a.bin", Keys.keyStore("PKCS12")),
                arguments("UTF-16", "a.properties", setting.getBytes(UTF_16)),
                arguments("UTF-16 without a mark", "A.java", code.getBytes(UTF_16LE)),
                arguments("UTF-32", "A.java", code.getBytes(Charset.forName("UTF-32"))));
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("planted")
    void findsASecretInANewFileAndInAnEdit(String path, String template) {
        for (int seed = 0; seed < 5; seed++) {
            String content = fill(template, seed) + "\n";
            assertThat(added(path, content))
                    .as(content)
                    .extracting(Finding::rule)
                    .containsExactly(RuleId.SECRET);
            assertThat(edited(path, FILLER + FILLER, FILLER + content + FILLER))
                    .as(content)
                    .hasSize(1);
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("encoded")
    void findsAnEncodedSecret(String kind, String path, byte[] content) {
        assertThat(added(path, content)).as(kind).hasSize(1);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @MethodSource("harmless")
    void passesWhatOnlyLooksLikeASecret(String path, String template) {
        for (int seed = 0; seed < 5; seed++) {
            assertThat(added(path, fill(template, seed) + "\n")).isEmpty();
        }
    }

    @Test
    void passesCompressedDataAndItsBase64() {
        byte[] noise = new byte[8 << 20];
        new Random(1).nextBytes(noise);
        assertThat(added("lib.jar", noise)).isEmpty();
        assertThat(added("image.svg", Base64.getEncoder().encode(noise))).isEmpty();
    }

    @Test
    void passesItsOwnTables() {
        for (String table :
                List.of("formats.txt", "example-marks.txt", "format-samples.txt", "planted.txt", "harmless.txt")) {
            assertThat(added(table, String.join("\n", DataFile.lines(table)))).isEmpty();
        }
    }

    private static Stream<String[]> rows(String table) {
        return DataFile.lines(table).stream().map(line -> line.split(" ", 2));
    }

    private static Arguments text(String kind, String path, String content) {
        return arguments(kind, path, content.getBytes(UTF_8));
    }
}
