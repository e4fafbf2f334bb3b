<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.autoresearch</groupId>
    <artifactId>autoresearch-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>autoresearch-cli</artifactId>
  <name>Autoresearch command line</name>
  <description>The audit as one jar for plain java, with no Maven around it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.autoresearch</groupId>
      <artifactId>autoresearch-maven-plugin</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <finalName>autoresearch-cli</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- Otherwise a second build shades the first one's jar, whose old classes would win. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <includes>
                  <include>dev.autoresearch:autoresearch-maven-plugin</include>
                  <include>dev.autoresearch:autoresearch-policy</include>
                  <include>com.github.javaparser:javaparser-core</include>
                  <include>com.google.code.gson:gson</include>
                  <include>com.google.re2j:re2j</include>
                  <include>com.googlecode.javaewah:JavaEWAH</include>
                  <include>commons-codec:commons-codec</include>
                  <include>org.eclipse.jgit:org.eclipse.jgit</include>
                  <include>org.slf4j:*</include>
                  <include>org.snakeyaml:snakeyaml-engine</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>dev.autoresearch:autoresearch-maven-plugin</artifact>
                  <includes>
                    <include>dev/autoresearch/audit/**</include>
                    <include>dev/autoresearch/build/Artifacts.class</include>
                    <include>dev/autoresearch/git/**</include>
                    <include>dev/autoresearch/io/**</include>
                    <include>dev/autoresearch/process/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/*.SF</exclude>
                    <exclude>META-INF/*.RSA</exclude>
                    <exclude>**/module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.autoresearch.cli.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <!-- The tests start the shaded jar, which exists only after packaging. -->
            <id>default-test</id>
            <phase>integration-test</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
