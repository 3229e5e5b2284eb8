<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>unpuzzle</groupId>
    <artifactId>unpuzzle</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>unpuzzle-plugin-blocks</artifactId>
  <description>Sliding blocks, Klotski and Rush Hour.</description>

  <dependencies>
    <dependency>
      <groupId>unpuzzle</groupId>
      <artifactId>unpuzzle-engine</artifactId>
      <scope>provided</scope>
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
</project>
