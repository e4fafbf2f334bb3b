package dev.autoresearch.policy.secrets;

import static dev.autoresearch.policy.secrets.Samples.SCANNER;
import static dev.autoresearch.policy.secrets.Samples.added;
import static dev.autoresearch.policy.secrets.Samples.base64;
import static dev.autoresearch.policy.secrets.Samples.edited;
import static dev.autoresearch.policy.secrets.Samples.fill;
import static dev.autoresearch.policy.secrets.Samples.token;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.PathPatterns;
import dev.autoresearch.policy.SecretSettings;
import dev.autoresearch.policy.SecretSettings.UserPattern;
import dev.autoresearch.policy.SecretSettings.Waiver;
import dev.autoresearch.policy.UserError;
import dev.autoresearch.policy.change.FileChange;
import dev.autoresearch.policy.change.FileVersion;
import dev.autoresearch.policy.change.MemoryFile;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretScannerTest {
    private static final String TOKEN = token(1);
    private static final SecretScanner TLS_WAIVED = waiving(new Waiver(PathPatterns.of("tls/**"), null, "test keys"));

    @Test
    void reportsOnlyWhatAChangeAdds() {
        assertThat(edited("a.txt", TOKEN, "moved\n" + TOKEN)).isEmpty();
        assertThat(edited("a.txt", TOKEN, "gone")).isEmpty();
        assertThat(SCANNER.scan(new FileChange(MemoryFile.of("a.txt", TOKEN), null)))
                .isEmpty();
        assertThat(edited("a.txt", TOKEN, TOKEN + "\n" + token(2)))
                .extracting(Finding::line)
                .containsExactly(2);
    }

    @Test
    void findsASecretThatADeletionBringsTogether() {
        String split = TOKEN.substring(0, 9) + "\n" + "other text\n".repeat(500) + TOKEN.substring(9);
        assertThat(edited("a.txt", split, TOKEN)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void numbersLinesHoweverTheyEnd(String lineEnd) {
        String content = String.join(lineEnd, "one", "two", TOKEN);
        assertThat(added("a.txt", content)).extracting(Finding::line).containsExactly(3);
        assertThat(added("a.txt", content.getBytes(UTF_16)))
                .extracting(Finding::line)
                .containsExactly(3);
    }

    @Test
    void findsEachSecretOfALargeFileOnceWhereverItsPiecesAreCut() {
        StringBuilder content = new StringBuilder();
        int lines = 5 * FileSearch.PIECE / 1000;
        for (int line = 0; line < lines; line++) {
            content.append(token(line))
                    .append(" ".repeat(line % 2 == 0 ? 1980 : 1))
                    .append('\n');
        }
        List<Finding> findings = added("dump.txt", content.toString());
        assertThat(findings).hasSize(lines);
        assertThat(findings.get(lines - 1).line()).isEqualTo(lines);
    }

    @Test
    void aThicketOfNearSecretsNeitherPassesNorHidesWhatFollowsIt() {
        String text = "sl.".repeat(10_000) + "\n" + TOKEN;
        assertThat(added("a.txt", text)).singleElement().asString().contains("too-dense-to-check");
        assertThat(SCANNER.redact(text)).doesNotContain(TOKEN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"pass\":true,", "PASS\t", "a.token=b.token,", "https://example.com/a?token=1,"})
    void dataThatIsFullOfKeywordsIsNoThicket(String item) {
        assertThat(added("results.json", item.repeat(10_000))).isEmpty();
    }

    @Test
    void findsASecretInAPathWithoutShowingIt() {
        assertThat(added("keys/" + TOKEN + ".txt", ""))
                .extracting(Finding::path)
                .containsExactly("keys/[redacted].txt");
    }

    @Test
    void findsASecretThatARenamePutsIntoAPath() {
        assertThat(SCANNER.scan(new FileChange(MemoryFile.of("a.txt", "x"), MemoryFile.of(TOKEN + ".txt", "x"))))
                .hasSize(1);
    }

    @Test
    void eachTokenOfOneBase64RunIsAFindingOfItsOwn() {
        assertThat(added("a.txt", base64(TOKEN + " " + token(2)))).hasSize(2);
    }

    @Test
    void seesThroughFiveLayersOfBase64() {
        assertThat(added("a.txt", base64(base64(base64(base64(base64(TOKEN)))))))
                .hasSize(1);
    }

    @Test
    void findsATokenWhosePiecesStandInAnArray() {
        assertThat(added("A.java", fill("String[] parts = {\"ghp_\", \"{a18}\", \"{a18}\"};")))
                .hasSize(1);
    }

    @Test
    void aTokenUnderTheNameOfAPasswordIsReportedByItsShape() {
        assertThat(added("a.properties", "password=" + TOKEN))
                .extracting(Finding::message)
                .containsExactly(added("a.txt", TOKEN).get(0).message());
    }

    @Test
    void findsASecretInAMessage() {
        assertThat(SCANNER.scanMessage("Deploy\n\nwith " + TOKEN))
                .extracting(Finding::path)
                .containsExactly("");
        assertThat(SCANNER.scanMessage(fill("The new password is {p}"))).hasSize(1);
        assertThat(SCANNER.scanMessage("Fix the password: it was truncated, so tests pass now"))
                .isEmpty();
    }

    @Test
    void aPathWaiverEndsWhenTheFileMovesOut() {
        MemoryFile waived = MemoryFile.of("tls/a.txt", TOKEN);
        MemoryFile outside = MemoryFile.of("b.txt", TOKEN);
        assertThat(TLS_WAIVED.scan(new FileChange(null, waived))).isEmpty();
        assertThat(TLS_WAIVED.scan(new FileChange(waived, outside))).hasSize(1);
        assertThat(SCANNER.scan(new FileChange(waived, outside))).isEmpty();
    }

    @Test
    void aRenameThatTurnsCodeIntoConfigurationIsReadAfresh() {
        String setting = fill("password={p}");
        FileChange rename = new FileChange(MemoryFile.of("a.js", setting), MemoryFile.of("a.properties", setting));
        assertThat(SCANNER.scan(rename)).hasSize(1);
    }

    @Test
    void aFingerprintWaivesOneTokenOnAnyLine() {
        SecretScanner scanner = waivingFirstOf(added("a.txt", TOKEN));
        assertThat(scanner.scan(new FileChange(null, MemoryFile.of("a.txt", token(2) + "\n\n" + TOKEN))))
                .extracting(Finding::line)
                .containsExactly(1);
    }

    @Test
    void aFindingTellsNothingAboutAGuessablePassword() {
        assertThat(added("a.properties", fill("password={word}{d4}", 1)))
                .hasSize(1)
                .isEqualTo(added("a.properties", fill("password={word}{d2}", 2)));
    }

    @Test
    void aLongPasswordThatIsBuiltOnAStockWordIsGuessableToo() {
        assertThat(added("a.properties", fill("password=Admin-{d1}{A5}{d1}{A5}{d1}{A5}", 1)))
                .hasSize(1)
                .isEqualTo(added("a.properties", fill("password=Admin-{d1}{A5}{d1}{A5}{d1}{A5}", 2)));
    }

    @Test
    void aSecondPasswordDoesNotInheritTheWaiverOfTheFirst() {
        String first = fill("password: {p}\n", 1);
        FileChange change = new FileChange(
                MemoryFile.of("a.yml", first), MemoryFile.of("a.yml", fill("password: {p}\n", 2) + first));
        assertThat(waivingFirstOf(added("a.yml", first)).scan(change)).hasSize(1);
    }

    @Test
    void userPatternsSeeThroughDisguisesAndAreRedacted() {
        SecretScanner scanner = withPattern("acmé_[a-z0-9]{32}");
        MemoryFile file = MemoryFile.of("A.java", fill("\"acmé_{l16}\" + \"{l16}\""));
        assertThat(scanner.scan(new FileChange(null, file)))
                .singleElement()
                .asString()
                .contains("(acme)");
        assertThat(scanner.redact(fill("ü acmé_{l32} ü"))).isEqualTo("ü [redacted] ü");
    }

    @Test
    void aPatternThatWouldBacktrackForeverFinishes() {
        assertThat(withPattern("(.*a){12}$").scanMessage("a".repeat(5000) + "!"))
                .isEmpty();
    }

    @Test
    void redactsEveryMatchOfAUserPatternHoweverMany() {
        assertThat(withPattern("pin\\d").redact("pin7 ".repeat(1000))).doesNotContain("pin");
    }

    @Test
    void redactsValuesAndLeavesTheRest() {
        assertThat(SCANNER.redact(fill("[ERROR] jdbc:mysql://db/app?password={p}&ssl=true – échec")))
                .isEqualTo("[ERROR] jdbc:mysql://db/app?password=[redacted]&ssl=true – échec");
        assertThat(SCANNER.redact(fill("+ t = \"ghp_{a10}\" + \"{a26}\";"))).isEqualTo("+ t = \"[redacted]\";");
    }

    @Test
    void redactsAPasswordWhereItRecursWithoutItsName() {
        String password = fill("{p}");
        assertThat(SCANNER.redact("password=" + password + "\nrefused: " + password))
                .doesNotContain(password);
    }

    @Test
    void refusesAFileTooLargeToCheckUnlessItsPathIsWaived() {
        FileChange change = new FileChange(null, new Huge("tls/dump.bin", FileVersion.Mode.FILE, "id", 2L << 30));
        assertThatThrownBy(() -> SCANNER.scan(change))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("tls/dump.bin", "secrets.allow");
        assertThat(TLS_WAIVED.scan(change)).isEmpty();
    }

    private record Huge(String path, Mode mode, String contentId, long size) implements FileVersion {
        @Override
        public byte[] bytes() {
            throw new AssertionError("read");
        }

        @Override
        public InputStream open() {
            throw new AssertionError("read");
        }
    }

    private static SecretScanner waivingFirstOf(List<Finding> findings) {
        return waiving(new Waiver(null, findings.get(0).fingerprint(), "revoked"));
    }

    private static SecretScanner waiving(Waiver waiver) {
        return new SecretScanner(new SecretSettings(List.of(), List.of(waiver)));
    }

    private static SecretScanner withPattern(String regex) {
        return new SecretScanner(new SecretSettings(List.of(new UserPattern("acme", regex)), List.of()));
    }
}
