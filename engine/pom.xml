<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>unpuzzle</groupId>
    <artifactId>unpuzzle</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>unpuzzle-engine-parent</artifactId>
  <description>The engine, its test kit and its general algorithms.</description>
  <packaging>pom</packaging>

  <modules>
    <module>core</module>
    <module>testkit</module>
    <module>algorithms</module>
    <module>constraints</module>
    <module>pieces</module>
  </modules>

  <profiles>
    <!-- For .ci/compatibility, which gives the folder of the released jars. -->
    <profile>
      <id>compatibility</id>
      <activation>
        <property>
          <name>released</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${released}/${project.artifactId}.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <!-- Packages that are not exported are no part of the API. -->
                <excludes>
                  <exclude>unpuzzle.engine.cache</exclude>
                  <exclude>unpuzzle.engine.discovery</exclude>
                  <exclude>unpuzzle.engine.fastcsv</exclude>
                  <exclude>unpuzzle.engine.generation</exclude>
                  <exclude>unpuzzle.engine.heuristic</exclude>
                  <exclude>unpuzzle.engine.isolation</exclude>
                  <exclude>unpuzzle.engine.limits</exclude>
                  <exclude>unpuzzle.engine.matching</exclude>
                  <exclude>unpuzzle.engine.nanojson</exclude>
                  <exclude>unpuzzle.engine.records</exclude>
                  <exclude>unpuzzle.engine.rules</exclude>
                  <exclude>unpuzzle.engine.search</exclude>
                  <exclude>unpuzzle.engine.subtree</exclude>
                  <exclude>unpuzzle.engine.tablestore</exclude>
                  <!-- These are only in release 1.0.0. -->
                  <exclude>unpuzzle.engine.guided</exclude>
                  <exclude>unpuzzle.engine.run</exclude>
                  <!-- New methods of sealed interfaces. No plugin implements those, but japicmp does not know that. -->
                  <exclude>unpuzzle.engine.plugin.Run#keep(java.util.List,boolean)</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#attempt(unpuzzle.engine.plugin.Attempt)</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#best()</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#bestCost()</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#countTree(unpuzzle.engine.plugin.SearchTree,java.util.function.LongConsumer)</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#searchTree(unpuzzle.engine.plugin.SearchTree,long)</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#lowerBound()</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#mayReorder()</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#nodesLeft()</exclude>
                  <exclude>unpuzzle.engine.plugin.Run#raiseLowerBound(long)</exclude>
                  <exclude>unpuzzle.engine.plugin.Trace#assign(int[],long,unpuzzle.engine.placement.Assignment)</exclude>
                  <exclude>unpuzzle.engine.plugin.Budget#freeMemory()</exclude>
                  <exclude>unpuzzle.engine.plugin.Budget#hasTable(java.lang.String,java.util.function.Supplier)</exclude>
                  <exclude>unpuzzle.engine.plugin.Budget#shared(java.lang.Class,java.util.function.Supplier)</exclude>
                </excludes>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
                <ignoreMissingOldVersion>false</ignoreMissingOldVersion>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Sources and Javadoc for those who compile against the engine and its test kit. -->
    <profile>
      <id>reference</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <quiet>true</quiet>
              <detectOfflineLinks>false</detectOfflineLinks>
              <additionalJOptions>
                <additionalJOption>-J-XX:TieredStopAtLevel=1</additionalJOption>
                <additionalJOption>-J-XX:+UseSerialGC</additionalJOption>
              </additionalJOptions>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
