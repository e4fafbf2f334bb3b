package dev.autoresearch.benchmarks;

import dev.autoresearch.io.Folders;
import java.nio.file.Path;

/** The smallest real Maven project, with a deterministic metric, for benchmarks of the loop itself. */
final class CountingProject {
    static final String REF = "refs/autoresearch-sessions/count";

    private CountingProject() {}

    /** The baseline costs 1000. {@code cost} is what each run proposes, as shell arithmetic. */
    static Path create(Bench bench, String name, int runs, String cost) {
        Path root = bench.scratch(name);
        Folders.write(root.resolve("pom.xml"), pom(""));
        Folders.write(root.resolve("src/main/java/Work.java"), "class Work { static int cost() { return 1000; } }\n");
        Folders.write(root.resolve("src/test/java/WorkTest.java"), """
                public class WorkTest {
                    @org.junit.Test public void costs() { org.junit.Assert.assertTrue(Work.cost() > 0); }
                }
                """);
        Folders.write(root.resolve("measure.sh"), "echo METRIC cost=$(tr -cd 0-9 < src/main/java/Work.java)\n");
        Folders.write(root.resolve("agent.sh"), """
                echo "class Work { static int cost() { return $((%s)); } }" > src/main/java/Work.java
                echo "Try $AUTORESEARCH_RUN"
                """.formatted(cost));
        Folders.write(root.resolve("autoresearch.yaml"), """
                goal: Count
                benchmark: {command: [sh, measure.sh], metric: cost, direction: lower}
                agent: {command: [sh, agent.sh]}
                stop: {maxRuns: %1$s, maxDiscards: %1$s}
                forks: {count: 0}
                """.formatted(runs));
        bench.commitAll(root);
        return root;
    }

    static String pom(String more) {
        return """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>subject</groupId><artifactId>count</artifactId><version>1</version>%s
                  <properties>
                    <maven.compiler.release>17</maven.compiler.release>
                    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
                  </properties>
                  <dependencies>
                    <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
                  </dependencies>
                  <build><plugins>
                    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
                    <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.5.6</version></plugin>
                    <plugin><artifactId>maven-jar-plugin</artifactId><version>3.5.1</version></plugin>
                  </plugins></build>
                </project>
                """.formatted(more);
    }

    static Path session(Path root) {
        return root.resolve(".autoresearch/sessions/count");
    }
}
