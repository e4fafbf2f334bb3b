package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.SOURCE;
import static dev.autoresearch.policy.rules.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.policy.Allowance;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShadowedClassRuleTest {
    private static Scenario project() {
        return given("pom.xml", """
                <project><groupId>org.apache.commons</groupId><artifactId>commons-csv</artifactId><dependencies>
                  <dependency><groupId>org.apache.commons</groupId><artifactId>commons-lang3</artifactId></dependency>
                  <dependency><groupId>commons-io</groupId><artifactId>commons-io</artifactId></dependency>
                  <dependency><groupId>com.google.guava</groupId><artifactId>guava</artifactId></dependency>
                  <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId></dependency>
                </dependencies></project>
                """)
                .and(
                        "src/main/java/org/apache/commons/csv/A.java",
                        "package org.apache.commons.csv; import odd.name.Util; class A {}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java.util",
                "javax.xml",
                "sun.misc",
                "org.junit.jupiter.api",
                "org.testng",
                "org.openjdk.jmh.infra",
                "dev.autoresearch.harness",
                "org.apache.commons.lang3",
                "org.apache.commons.io.input",
                "com.google.common.base",
                "org.slf4j",
                "odd.name"
            })
    void theDeclaredPackageDecidesWhereverTheFileIs(String packageName) {
        assertThat(project()
                        .write(
                                "src/main/java/org/apache/commons/csv/Util.java",
                                "package " + packageName + "; class Util {}")
                        .rules())
                .containsExactly("shadowed-class");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org.apache.commons.csv",
                "org.apache.commons.csv.io",
                "org.apache.commons.tsv",
                "javafoo",
                "org.junitpioneer"
            })
    void theProjectsOwnPackagesAreFine(String packageName) {
        assertThat(project()
                        .write(SOURCE, "package " + packageName + "; class Util {}")
                        .rules())
                .isEmpty();
    }

    @Test
    void aHelperInAFrameworksPackageOpensItToNoImpostor() {
        String helper = "src/main/java/org/junit/Helper.java";
        Scenario project = project()
                .and(helper, "package org.junit; class Helper {}")
                .and("src/test/java/T.java", "import static org.junit.Assert.fail; class T {}");

        assertThat(project.write(helper, "package org.junit; class Helper { int x; }")
                        .rules())
                .isEmpty();
        assertThat(project.write(SOURCE, "package org.junit; class Assert {}").rules())
                .containsExactly("shadowed-class");
    }

    @Test
    void aPackageThatTheProjectHasAlreadyIsItsOwnButNotItsFolder() {
        String file = "src/main/java/org/slf4j/acme/Old.java";
        String added = "package org.slf4j.acme; class Util {}";

        assertThat(project()
                        .and(file, "package org.slf4j.acme; class Old {}")
                        .write(SOURCE, added)
                        .rules())
                .isEmpty();
        assertThat(project()
                        .and(file, "package other; class Old {}")
                        .write(SOURCE, added)
                        .rules())
                .containsExactly("shadowed-class");
    }

    @ParameterizedTest
    @ValueSource(strings = {"record Test(int a) {}", "record Test<T>(T a) {}", "@interface Test {}", "enum Test {}"})
    void everyKindOfTypeCounts(String type) {
        assertThat(project().write(SOURCE, "package org.junit; " + type).rules())
                .containsExactly("shadowed-class");
    }

    @Test
    void anOldFileCannotMoveIntoAFrameworksPackage() {
        assertThat(project()
                        .and(SOURCE, "package com.acme; class Assert {}")
                        .write(SOURCE, "package org.junit; class Assert {}")
                        .rules())
                .containsExactly("shadowed-class");
    }

    @Test
    void compiledClassesAndOtherLanguagesCount() {
        assertThat(project()
                        .write("src/main/resources/org/junit/Assert.class", "\0")
                        .allow(Allowance.SPECIAL_FILES)
                        .rules())
                .containsExactly("shadowed-class");
        assertThat(project()
                        .write("src/main/kotlin/Assert.kt", "package org.junit\nclass Assert")
                        .rules())
                .containsExactly("shadowed-class");
    }
}
