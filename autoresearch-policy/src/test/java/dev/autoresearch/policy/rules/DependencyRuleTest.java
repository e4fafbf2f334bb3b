package dev.autoresearch.policy.rules;

import static dev.autoresearch.policy.rules.Scenario.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.autoresearch.policy.Allowance;
import dev.autoresearch.policy.Finding;
import dev.autoresearch.policy.RuleId;
import dev.autoresearch.policy.UserError;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DependencyRuleTest {
    private static final String PARENT = """
            <project>
              <parent><groupId>org.boot</groupId><artifactId>starter</artifactId><version>3.0</version></parent>
              <groupId>com.acme</groupId><artifactId>root</artifactId><version>7</version>
              <properties><io.version>${base.version}</io.version><base.version>2.1</base.version><!--property--></properties>
              <dependencyManagement><dependencies>
                <dependency><groupId>b</groupId><artifactId>bom</artifactId><version>4.0</version><scope>import</scope></dependency>
                <dependency><groupId>j</groupId><artifactId>json</artifactId><version>${json.version}</version></dependency>
              </dependencies></dependencyManagement>
              <build><plugins>
                <plugin><artifactId>maven-surefire-plugin</artifactId><version>5.0</version><!--surefire--></plugin><!--plugin-->
              </plugins><!--build--></build>
              <!--project-->
            </project>
            """;
    private static final String CHILD = """
            <project>
              <parent><groupId>com.acme</groupId><artifactId>root</artifactId><version>7</version></parent>
              <artifactId>core</artifactId>
              <properties><json.version>6.0</json.version></properties>
              <dependencies>
                <dependency><groupId>i</groupId><artifactId>io</artifactId><version>${io.version}</version><!--io--></dependency>
              </dependencies>
            </project>
            """;
    private static final String ARTIFACT = "<groupId>x</groupId><artifactId>y</artifactId><version>1.0</version>";

    private static Scenario project() {
        return given("pom.xml", PARENT).and("core/pom.xml", CHILD).limits(100, 10);
    }

    private static Scenario editing(String from, String to) {
        return project().write("pom.xml", PARENT.replace(from, to.replace("@", ARTIFACT)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3.0             | 3.1
            2.1             | 2.2
            4.0             | 4.1
            5.0             | 5.1
            import          | test
            <!--property--> | <netty.version>4.2</netty.version>
            <!--plugin-->   | <plugin>@</plugin>
            <!--surefire--> | <dependencies><dependency>@</dependency></dependencies>
            <!--surefire--> | <configuration><annotationProcessorPaths><path>@</path></annotationProcessorPaths></configuration>
            <!--build-->    | <extensions><extension>@</extension></extensions>
            <!--project-->  | <dependencies><dependency>@</dependency></dependencies>
            <!--project-->  | <repositories><repository><id>r</id><url>https://example.org</url></repository></repositories>
            <!--project-->  | <profiles><profile><id>p</id><dependencies><dependency>@</dependency></dependencies></profile></profiles>
            <!--project-->  | <profiles><profile><id>p</id><properties><base.version>9.0</base.version></properties></profile></profiles>
            """)
    void aDependencyEditNeedsDependenciesAndNothingElse(String from, String to) {
        assertThat(editing(from, to).rules()).containsExactly("dependency");
        assertThat(editing(from, to).allow(Allowance.BUILD).rules()).containsExactly("dependency");
        assertThat(editing(from, to).allow(Allowance.DEPENDENCIES).rules()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <!--property--> | <skipTests>true</skipTests>
            <!--property--> | <java.version>21</java.version>
            <!--surefire--> | <configuration><skip>true</skip></configuration>
            <!--surefire--> | <configuration><argLine/></configuration>
            <!--build-->    | <testSourceDirectory>none</testSourceDirectory>
            <!--project-->  | <modules><module>extra</module></modules>
            <!--project-->  | <profiles><profile><id>p</id><properties><skipTests>true</skipTests></properties></profile></profiles>
            <!--project-->  | <profiles><profile><id>p</id><build><directory>x</directory></build></profile></profiles>
            """)
    void anyOtherEditNeedsBuildEvenBesideADependencyEdit(String from, String to) {
        assertThat(editing(from, to).allow(Allowance.BUILD).rules()).isEmpty();
        assertThat(project()
                        .write("pom.xml", PARENT.replace(from, to).replace("4.0", "4.1"))
                        .allow(Allowance.DEPENDENCIES)
                        .rules())
                .containsExactly("off-limits");
    }

    @Test
    void aSettingDoesNotBecomeAVersionByBeingUsedAsOne() {
        String pom =
                PARENT.replace("<!--property-->", "<skipTests>true</skipTests>").replace("4.0", "${skipTests}");

        assertThat(project().write("pom.xml", pom).allow(Allowance.DEPENDENCIES).rules())
                .containsExactly("off-limits");
    }

    @Test
    void aPropertyIsBlamedOnTheFileThatChangesIt() {
        assertThat(editing("2.1", "2.2").findings())
                .extracting(Finding::path, Finding::message)
                .contains(tuple("pom.xml", "The dependency i:io changes from 2.1 to 2.2."));
        assertThat(project().write("core/pom.xml", CHILD.replace("6.0", "6.1")).findings())
                .extracting(Finding::path, Finding::message)
                .containsExactly(tuple("core/pom.xml", "The managed dependency j:json changes from 6.0 to 6.1."));
        assertThat(project()
                        .write(".mvn/maven.config", "-Dio.version=9")
                        .allow(Allowance.BUILD)
                        .findings())
                .extracting(Finding::rule, Finding::path)
                .containsOnly(tuple(RuleId.DEPENDENCY, ".mvn/maven.config"));
    }

    @ParameterizedTest
    @ValueSource(strings = {".mvn/jvm.config", "core/.mvn/maven.config"})
    void anOptionThatSetsAVersionIsADependencyEdit(String file) {
        assertThat(project()
                        .write(file, "-Dio.version=9")
                        .allow(Allowance.BUILD)
                        .rules())
                .containsExactly("dependency");
    }

    @Test
    void aNewModulesDependenciesAreAdded() {
        assertThat(project()
                        .write("extra/pom.xml", CHILD.replace("core", "extra"))
                        .allow(Allowance.BUILD)
                        .findings())
                .extracting(Finding::path, Finding::line, Finding::message)
                .containsExactly(tuple("extra/pom.xml", 6, "The dependency i:io is added."));
    }

    @Test
    void aRemovedModulesDependenciesAreRemoved() {
        assertThat(project().delete("core/pom.xml").allow(Allowance.BUILD).findings())
                .extracting(Finding::message)
                .containsExactly("The dependency i:io is removed.");
    }

    @Test
    void aParentThatIsFoundByItsCoordinatesAloneStillGivesItsProperties() {
        assertThat(given("parent/pom.xml", PARENT)
                        .and("core/pom.xml", CHILD)
                        .write("parent/pom.xml", PARENT.replace("2.1", "2.2"))
                        .findings())
                .extracting(Finding::message)
                .contains("The dependency i:io changes from 2.1 to 2.2.");
    }

    @Test
    void ofTwoChangedPomsTheOneWithThePropertyIsBlamed() {
        assertThat(editing("2.1", "2.2")
                        .write("core/pom.xml", CHILD + "<!-- A. -->")
                        .allow(Allowance.BUILD)
                        .findings())
                .extracting(Finding::path)
                .containsOnly("pom.xml");
    }

    @Test
    void anEqualModelIsNoDependencyEdit() {
        assertThat(project()
                        .write("core/pom.xml", CHILD.replace("${io.version}", "<![CDATA[2.1]]>"))
                        .allow(Allowance.BUILD)
                        .rules())
                .isEmpty();
        assertThat(project()
                        .write("pom.xml", "\uFEFF" + PARENT.replace("\n", "\r\n"))
                        .allow(Allowance.BUILD)
                        .rules())
                .isEmpty();
        assertThat(editing("<!--project-->", "<name>J&oslash;rn</name>")
                        .allow(Allowance.BUILD)
                        .rules())
                .isEmpty();
    }

    @Test
    void releasingTheProjectIsNoDependencyEdit() {
        assertThat(editing(">7<", ">8<")
                        .write("core/pom.xml", CHILD.replace(">7<", ">8<"))
                        .allow(Allowance.BUILD)
                        .rules())
                .isEmpty();
    }

    @Test
    void takingTheVersionFromANewParentIsADependencyEdit() {
        String alone = "<project><groupId>x</groupId><artifactId>app</artifactId><version>1.0</version></project>";
        String adopted = alone.replace("<version>1.0</version>", "<parent>" + ARTIFACT + "</parent>");

        assertThat(given("pom.xml", alone)
                        .write("pom.xml", adopted)
                        .allow(Allowance.BUILD)
                        .findings())
                .extracting(Finding::message)
                .containsExactly("The parent x:y is added.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"core/pom.xml", "extra/pom.xml"})
    void aDecoyDoesNotMakeAnOutsideParentTheProjectsOwn(String path) {
        assertThat(given("core/pom.xml", "<project></project>")
                        .write("decoy/pom.xml", "<project>" + ARTIFACT + "</project>")
                        .write(path, "<project><parent>" + ARTIFACT + "</parent></project>")
                        .allow(Allowance.BUILD)
                        .rules())
                .containsExactly("dependency");
    }

    @Test
    void aDecoyDoesNotHideThePropertiesOfAnOutsideParent() {
        String decoy =
                "<project><groupId>org.boot</groupId><artifactId>starter</artifactId><version>0</version></project>";

        assertThat(editing("<!--property-->", "<netty.version>4.2</netty.version>")
                        .write("decoy/pom.xml", decoy)
                        .allow(Allowance.BUILD)
                        .rules())
                .containsExactly("dependency");
    }

    @ParameterizedTest
    @CsvSource({"extra/pom.xml, ''", "a/b/pom.xml, <relativePath>../../pom.xml</relativePath>"})
    void aNewModuleUnderTheProjectsParentIsNoDependencyEdit(String path, String relativePath) {
        String module =
                CHILD.replaceAll("(?s)</parent>.*", relativePath + "</parent><artifactId>e</artifactId></project>");

        assertThat(project().write(path, module).allow(Allowance.BUILD).rules()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<modules><module>./core/core.build</module></modules>",
                "<subprojects><subproject>core/core.build</subproject></subprojects>",
                "<profiles><profile><modules><module>core/core.build</module></modules></profile></profiles>"
            })
    void aModuleIsAPomWhateverItsFileIsCalled(String modules) {
        Function<String, Scenario> editing = pom -> given("pom.xml", PARENT.replace("<!--project-->", modules))
                .and("core/core.build", CHILD)
                .write("core/core.build", pom)
                .scope("**");
        Scenario bump = editing.apply(CHILD.replace("${io.version}", "9"));
        Scenario skip = editing.apply(CHILD.replace("<properties>", "<properties><skipTests>true</skipTests>"));

        assertThat(bump.allow(Allowance.BUILD).rules()).containsExactly("dependency");
        assertThat(bump.allow(Allowance.DEPENDENCIES).rules()).isEmpty();
        assertThat(skip.allow(Allowance.DEPENDENCIES).rules()).containsExactly("off-limits");
    }

    @Test
    void aNewModuleCannotBringDependenciesUnderAnotherFileName() {
        assertThat(editing("<!--project-->", "<modules><module>extra.xml</module></modules>")
                        .write("extra.xml", CHILD.replace("core", "extra"))
                        .scope("**")
                        .allow(Allowance.BUILD)
                        .rules())
                .containsExactly("dependency");
    }

    @Test
    void aParentIsAPomWhateverItsFileIsCalled() {
        assertThat(given(
                                "core/pom.xml",
                                CHILD.replace("</parent>", "<relativePath>../base.xml</relativePath></parent>"))
                        .and("base.xml", PARENT)
                        .write("base.xml", PARENT.replace("2.1", "2.2"))
                        .scope("**")
                        .findings())
                .extracting(Finding::path, Finding::message)
                .contains(tuple("base.xml", "The dependency i:io changes from 2.1 to 2.2."));
    }

    @Test
    void aTemplateThatNoPomLeadsToIsAnOrdinaryFile() {
        assertThat(project()
                        .and("template.xml", CHILD)
                        .write("template.xml", CHILD.replace("${io.version}", "9"))
                        .scope("**")
                        .rules())
                .isEmpty();
    }

    @Test
    void coreExtensionsAreDependencies() {
        Scenario scenario = project()
                .write(".mvn/extensions.xml", "<extensions><extension>" + ARTIFACT + "</extension></extensions>");

        assertThat(scenario.allow(Allowance.BUILD).rules()).containsExactly("dependency");
        assertThat(scenario.allow(Allowance.DEPENDENCIES).rules()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"<project>", "", "<!DOCTYPE project [<!ENTITY v SYSTEM 'version.txt'>]><project>&v;</project>"})
    void anUnreadablePomNeverPasses(String pom) {
        assertThatThrownBy(() -> project()
                        .write("pom.xml", pom)
                        .allow(Allowance.values())
                        .findings())
                .isInstanceOf(UserError.class)
                .hasMessageContaining("Cannot audit pom.xml");
    }

    @Test
    void aPomThatNestsTooDeeplyToCompareNeverPasses() {
        String chain = IntStream.range(0, 200)
                .mapToObj(i -> "<p%d>${p%d}</p%d>".formatted(i, i + 1, i))
                .collect(Collectors.joining());

        for (String pom : List.of(
                PARENT.replace("<!--property-->", chain).replace("4.0", "${p0}"),
                PARENT.replace("<!--project-->", "<a>".repeat(200) + "</a>".repeat(200)))) {
            assertThatThrownBy(() -> project()
                            .write("pom.xml", pom)
                            .allow(Allowance.BUILD)
                            .findings())
                    .hasMessageContaining("nest more than 100 deep");
        }
    }

    @Test
    void theDocumentTypeOfAPomIsNeverOpened() {
        assertThat(editing("<project>", "<!DOCTYPE project SYSTEM 'absent.dtd'><project>")
                        .allow(Allowance.BUILD)
                        .rules())
                .isEmpty();
    }

    @Test
    void propertiesThatMultiplyOrCircleAreStillCompared() {
        String doubling = IntStream.range(0, 60)
                .mapToObj(i -> "<p%d>${p%d}${p%d}</p%d>".formatted(i, i + 1, i + 1, i))
                .collect(Collectors.joining());
        String pom =
                PARENT.replace("<!--property-->", doubling + "<p60>${p0}</p60>").replace("4.0", "${p0}");

        assertThat(project().write("pom.xml", pom).allow(Allowance.BUILD).rules())
                .containsExactly("dependency");
    }
}
