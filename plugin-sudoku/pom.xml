<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>unpuzzle</groupId>
    <artifactId>unpuzzle</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>unpuzzle-plugin-sudoku</artifactId>
  <description>Sudoku and Latin squares.</description>

  <dependencies>
    <dependency>
      <groupId>unpuzzle</groupId>
      <artifactId>unpuzzle-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>unpuzzle</groupId>
      <artifactId>unpuzzle-constraints</artifactId>
    </dependency>
    <dependency>
      <groupId>unpuzzle</groupId>
      <artifactId>unpuzzle-algorithms</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>unpuzzle</groupId>
      <artifactId>unpuzzle-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/VectorBandSolver.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <!-- Compiled separately, since javac always warns of an incubating module, and elsewhere warnings are errors. -->
          <execution>
            <id>vector</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>module-info.java</include>
                <include>**/VectorBandSolver.java</include>
              </includes>
              <failOnWarning>false</failOnWarning>
              <compilerArgs combine.children="append">
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=unpuzzle.sudoku=jdk.incubator.vector</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- With 256-bit vectors the scalar solver stays the default, so only its own test uses the vector solver. -->
          <argLine>${test.jvm} --add-modules=jdk.incubator.vector -XX:MaxVectorSize=32</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
