<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynamogen</groupId>
    <artifactId>multi-module</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>multi-module-model</artifactId>
  <description>The item types</description>

  <dependencies>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>dynamo-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>multi-module-plain</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
