<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>distribution</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>src/main/scripts</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
  <!-- Names without versions, so that a new build replaces the old jars and leaves a user's own alone. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <excludes>
        <exclude>unpuzzle:unpuzzle-algorithms</exclude>
        <exclude>unpuzzle:unpuzzle-plugin-*</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>plugins</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.jar</outputFileNameMapping>
      <includes>
        <include>unpuzzle:unpuzzle-algorithms</include>
        <include>unpuzzle:unpuzzle-plugin-*</include>
      </includes>
    </dependencySet>
  </dependencySets>
</assembly>
