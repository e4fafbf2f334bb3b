package dev.autoresearch.build;

import static dev.autoresearch.build.SampleProject.dependency;
import static dev.autoresearch.loop.CostProject.BRANCH;
import static dev.autoresearch.loop.CostProject.BREAK_THE_TEST;
import static dev.autoresearch.loop.CostProject.WORK;
import static dev.autoresearch.loop.CostProject.cost;
import static org.assertj.core.api.Assertions.assertThat;

import dev.autoresearch.io.Folders;
import dev.autoresearch.loop.CostProject;
import dev.autoresearch.process.Completion;
import dev.autoresearch.process.Invocation;
import dev.autoresearch.process.ProcessRunner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A whole session and its audit, on each Maven, JDK, test framework and kind of project that the docs name. */
@Tag("matrix")
class MatrixTest {
    private static final String LOMBOK = "org.projectlombok:lombok:1.18.48";

    enum Framework {
        JUNIT4("junit:junit:4.13.2", "org.junit.Test"),
        /** Surefire 2.22 finds no tests in the latest of this line. */
        JUNIT5("org.junit.jupiter:junit-jupiter:5.9.3", "org.junit.jupiter.api.Test"),
        JUNIT6("org.junit.jupiter:junit-jupiter:6.1.3", "org.junit.jupiter.api.Test"),
        TESTNG("org.testng:testng:7.13.0", "org.testng.annotations.Test");

        final String artifact;
        final String annotation;

        Framework(String artifact, String annotation) {
            this.artifact = artifact;
            this.annotation = annotation;
        }
    }

    private final ProcessRunner runner = new ProcessRunner();

    @TempDir
    Path home;

    @AfterEach
    void endChildren() {
        runner.close();
    }

    @ParameterizedTest(name = "Maven {0}, JDK {1}, {2}, Surefire {3}, {4}")
    @CsvSource({
        "3.8.7,      17, JUNIT4, 2.22.2, accents",
        "3.8.7,      25, JUNIT5, 3.5.6,  module jmh",
        "3.9.16,     17, JUNIT5, 2.22.2, wrapper",
        "3.9.16,     25, JUNIT6, 3.7.0,  lombok",
        "3.10.3,     17, TESTNG, 3.7.0,  module",
        "3.10.3,     25, JUNIT4, 3.7.0,  packaged",
        "4.0.0-rc-7, 17, TESTNG, 2.22.2, lombok",
        "4.0.0-rc-7, 25, JUNIT6, 3.7.0,  accents jmh"
    })
    void aLossAndABrokenTestAreDiscardedAndAGainIsKept(
            String maven, int jdk, Framework framework, String surefire, String traits) {
        CostProject project = CostProject.create(home.resolve(traits.contains("accents") ? "Größe é dit" : "plain"));
        write(project, framework, surefire, traits);
        Path mvn = mavenHome(maven).resolve("bin/mvn");
        if (traits.contains("wrapper")) {
            run(project, jdk, mvn, "org.apache.maven.plugins:maven-wrapper-plugin:3.3.4:wrapper");
            mvn = project.root().resolve("mvnw");
        }
        project.commit();

        String printed =
                run(project, jdk, mvn, ThisPlugin.goal("run"), ThisPlugin.goal("status"), ThisPlugin.goal("report"));

        assertThat(printed)
                .contains("Apache Maven " + maven, "Java version: " + jdk, "Stopped: max-runs", ", confirmed");
        assertThat(project.outcomes()).containsExactly("no-gain", "tests-failed", "gain");
        project.assertKept("Make the cost 300");
        project.git("switch", "-q", BRANCH);
        run(project, jdk, mvn, ThisPlugin.goal("audit"), "-Dautoresearch.base=main");
        assertThat(project.root().resolve("target/autoresearch/audit.json"))
                .content()
                .contains("\"pass\"");
    }

    private static void write(CostProject project, Framework framework, String surefire, String traits) {
        SampleProject sources = project.sources();
        String dependencies = (traits.contains("lombok") ? dependency(LOMBOK, "provided") : "")
                + (traits.contains("jmh") ? dependency("org.openjdk.jmh:jmh-core:1.37", "test") : "");
        String processors = """
                <plugins><plugin><artifactId>maven-compiler-plugin</artifactId><configuration><annotationProcessorPaths>
                  %s
                </annotationProcessorPaths></configuration></plugin></plugins>""".formatted(dependency(LOMBOK, "").replace("<scope></scope>", ""));
        sources.pom("sample", dependencies, traits.contains("lombok") ? processors : "")
                .edit(
                        "pom.xml",
                        dependency("org.junit.jupiter:junit-jupiter:5.13.4", "test"),
                        dependency(framework.artifact, "test"))
                .edit("pom.xml", "<version>3.5.6</version>", "<version>" + surefire + "</version>")
                .write("src/test/java/demo/WorkTest.java", """
                        package demo;

                        public class WorkTest {
                            @%s public void answers() { if (Work.answer() != 42) throw new AssertionError("wrong"); }
                        }
                        """.formatted(framework.annotation))
                .write("src/test/java/demo/Measure.java", """
                        package demo;

                        public class Measure {
                            public static void main(String[] args) { System.out.println("METRIC cost=" + Work.cost()); }
                        }
                        """);
        if (traits.contains("lombok")) {
            sources.main("Box", "@lombok.Getter private final int size = 1;")
                    .edit(
                            WORK,
                            "public static int answer",
                            "static int size() { return new Box().getSize(); }\npublic static int answer");
        }
        if (traits.contains("module")) {
            sources.write("src/main/java/module-info.java", "module demo { exports demo; }\n");
        }
        project.agent(cost(3000), cost(200) + "; " + BREAK_THE_TEST, cost(300))
                .policy("stop: {maxRuns: 3, onFailure: discard, maxNoise: 60%}"
                        + (traits.contains("packaged") ? "\nbuild: {goals: [verify]}" : ""));
        sources.edit("autoresearch.yaml", "agent.sh]", "agent.sh], repairs: 0");
        if (traits.contains("packaged")) {
            project.measuring("java -cp target/sample-1.jar:target/test-classes demo.Measure");
        }
        if (traits.contains("jmh")) {
            sources.edit(
                            "autoresearch.yaml",
                            "command: [sh, tools/measure.sh]\n  metric: cost\n  direction: lower",
                            "jmh: Spin")
                    .write("src/test/java/demo/Spin.java", """
                            package demo;

                            public class Spin {
                                @org.openjdk.jmh.annotations.Benchmark
                                public void spin() { org.openjdk.jmh.infra.Blackhole.consumeCPU(Work.cost()); }
                            }
                            """);
        }
    }

    private String run(CostProject project, int jdk, Path mvn, String... arguments) {
        List<String> command = new ArrayList<>(List.of(mvn.toString(), "-B", "-V", "-ntp"));
        command.addAll(InstalledPlugin.options());
        command.addAll(List.of(arguments));
        Completion ended = runner.run(Invocation.of(command, project.root(), Duration.ofMinutes(15))
                .withEnvironment(Map.of(
                        "JAVA_HOME",
                        jdk(jdk).toString(),
                        "LC_ALL",
                        "C.UTF-8",
                        "MAVEN_OPTS",
                        "-Dautoresearch.lockFile=" + home.resolve("lock"),
                        "MAVEN_USER_HOME",
                        home.resolve("wrapper").toString())));
        assertThat(ended.succeeded()).as(ended.tail(40)).isTrue();
        return ended.output();
    }

    private Path mavenHome(String version) {
        Path archive = SampleProject.LOCAL_ARTIFACTS.file("org.apache.maven:apache-maven:tar.gz:bin:" + version);
        Completion unpacked =
                runner.run(Invocation.of(List.of("tar", "xzf", archive.toString()), home, Duration.ofMinutes(1)));
        assertThat(unpacked.succeeded()).as(unpacked.tail(5)).isTrue();
        return home.resolve("apache-maven-" + version);
    }

    /** One that is installed beside the JDK of this build. */
    private static Path jdk(int version) {
        Path folder = Path.of(System.getProperty("java.home")).getParent();
        return Folders.list(folder).stream()
                .filter(jdk -> Files.exists(jdk.resolve("release"))
                        && Folders.read(jdk.resolve("release")).contains("JAVA_VERSION=\"" + version))
                .findFirst()
                .orElseThrow(() -> new AssertionError("Install a JDK " + version + " in " + folder));
    }
}
