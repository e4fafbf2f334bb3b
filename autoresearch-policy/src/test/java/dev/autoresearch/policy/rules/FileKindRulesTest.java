package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.adding;
import static dev.autoresearch.policy.rules.Scenario.given;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.change.FileVersion.Mode;
import dev.autoresearch.policy.change.MemoryFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileKindRulesTest {
    @ParameterizedTest
    @CsvSource({
        "package-lock.json, lockfile, DEPENDENCIES",
        "web/yarn.lock, lockfile, DEPENDENCIES",
        "gradle.lockfile, lockfile, DEPENDENCIES",
        ".mvn/checksums/checksums.sha256, lockfile, DEPENDENCIES",
        "src/main/resources/application-prod.yml, production-config, PRODUCTION_CONFIG",
        "config/Production/db.conf, production-config, PRODUCTION_CONFIG",
        "src/main/webapp/config-prod.js, production-config, PRODUCTION_CONFIG",
        "Dockerfile, production-config, PRODUCTION_CONFIG",
        "infra/main.tf, production-config, PRODUCTION_CONFIG",
        "deploy/helm/values.yaml, production-config, PRODUCTION_CONFIG"
    })
    void aKindIsReportedUnderItsOwnRuleAloneUntilItIsAllowed(String path, String rule, Allowance allowance) {
        assertThat(adding(path, "line\n".repeat(50)).rules()).containsExactly(rule);
        assertThat(adding(path, "line").allow(allowance).rules()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "products.yml",
                "reproduction.txt",
                "lock.properties",
                "application.yml",
                "react.production.min.js"
            })
    void similarNamesAreOrdinary(String name) {
        assertThat(adding("src/main/resources/" + name, "a: b").rules()).isEmpty();
    }

    @Test
    void deploymentFilesAreKnownByContentAndCompany() {
        assertThat(adding("src/main/app.yaml", "apiVersion: apps/v1\nkind: Deployment")
                        .rules())
                .containsExactly("production-config");
        assertThat(given("ops/Chart.yaml", "name: a")
                        .write("ops/templates/_helpers.tpl", "x")
                        .rules())
                .containsExactly("production-config");
    }

    @Test
    void onlyTheProductionDocumentOfASharedFileIsProtected() {
        String path = "src/main/resources/application.yml";
        String yaml = "pool: 1\n---\nspring.config.activate.on-profile: prod\npool: 2\n";

        assertThat(given(path, yaml).write(path, yaml.replace("1", "3")).rules())
                .isEmpty();
        assertThat(given(path, yaml).write(path, yaml.replace("2", "3")).rules())
                .containsExactly("production-config");
    }

    @Test
    void aProductionKeyInSharedPropertiesIsProtected() {
        String path = "src/main/resources/application.properties";

        assertThat(given(path, "%prod.pool=1").write(path, "%prod.pool=2").rules())
                .containsExactly("production-config");
    }

    @Test
    void linksSubmodulesPointersAndBinariesAreSpecial() {
        for (MemoryFile file : List.of(
                new MemoryFile("lib/link", Mode.LINK, "../x"),
                new MemoryFile("lib/module", Mode.SUBMODULE, ""),
                MemoryFile.of("lib/a.csv", "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"),
                MemoryFile.of("lib/a.bin", "text ".repeat(9000) + "\0"))) {
            assertThat(new Scenario().write(file).rules()).containsExactly("special-file");
            assertThat(new Scenario().write(file).allow(Allowance.SPECIAL_FILES).rules())
                    .isEmpty();
        }
    }

    @Test
    void aModeChangeIsSpecialAndCarriesNoEditIntoScope() {
        assertThat(given("run.sh", "a")
                        .write(new MemoryFile("run.sh", Mode.EXECUTABLE, "a"))
                        .rules())
                .containsExactly("special-file");
        assertThat(given("run.sh", "a")
                        .write(new MemoryFile("run.sh", Mode.EXECUTABLE, "b"))
                        .allow(Allowance.SPECIAL_FILES)
                        .rules())
                .containsExactly("out-of-scope");
        assertThat(given("run.sh", "a")
                        .write("run.sh", "b\0")
                        .allow(Allowance.SPECIAL_FILES)
                        .rules())
                .containsExactly("out-of-scope");
    }

    @Test
    void textInAnyUsualEncodingIsText() {
        for (var charset : List.of(UTF_16, UTF_16LE, ISO_8859_1)) {
            Scenario scenario = new Scenario()
                    .write(MemoryFile.of("src/main/a.txt", "caf\u00E9 au lait\r\n\r\ntwo\r\n".getBytes(charset)));

            assertThat(scenario.rules()).isEmpty();
            assertThat(scenario.size().lines()).isEqualTo(2);
        }
    }
}
