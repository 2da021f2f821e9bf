<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynamogen</groupId>
    <artifactId>multi-module</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>multi-module-app</artifactId>
  <description>The statements, and an item type that nests a type of another module</description>

  <dependencies>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>multi-module-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>dynamo-embedded</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
