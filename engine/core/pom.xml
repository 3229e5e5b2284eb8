<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>unpuzzle</groupId>
    <artifactId>unpuzzle-engine-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>unpuzzle-engine</artifactId>
  <description>The plugin API, discovery, matching, limits and replay.</description>

  <dependencies>
    <!-- These are optional, because the engine's jar holds its own copies: see below. -->
    <dependency>
      <groupId>com.grack</groupId>
      <artifactId>nanojson</artifactId>
      <version>1.10</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <!--
    A program needs no jar but the engine's, so FastCSV and nanojson are copied into it, under unpuzzle.engine. The copy is made
    before compiling. Shading the finished jar instead would drop the module descriptor.
  -->
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/relocated-libraries.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <excludes>
                  <exclude>unpuzzle:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>de.siegmar.fastcsv</pattern>
                  <shadedPattern>unpuzzle.engine.fastcsv</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.grack.nanojson</pattern>
                  <shadedPattern>unpuzzle.engine.nanojson</shadedPattern>
                </relocation>
              </relocations>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <unzip src="${project.build.directory}/relocated-libraries.jar" dest="${project.build.outputDirectory}">
                  <patternset includes="unpuzzle/**"/>
                </unzip>
                <unzip src="${project.build.directory}/relocated-libraries.jar" dest="${project.build.outputDirectory}">
                  <patternset includes="META-INF/LICENSE"/>
                  <globmapper from="*" to="*-FastCSV"/>
                </unzip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
