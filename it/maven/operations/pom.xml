<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynamogen</groupId>
    <artifactId>dynamogen</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>operations</artifactId>
  <description>The export and report goals, configured in the POM, on every kind of statement</description>

  <dependencies>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>dynamo-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>dynamo-test-servers</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.dynamogen</groupId>
        <artifactId>dynamo-maven-plugin</artifactId>
        <configuration>
          <tablePrefix>prod-</tablePrefix>
          <tableNames>
            <parcel>parcels-8f21c</parcel>
          </tableNames>
          <region>eu-west-1</region>
          <account>111122223333</account>
          <itemOperations>
            <depot>read, query, scan, write, verify</depot>
          </itemOperations>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
          <execution>
            <id>export-and-report</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>export</goal>
              <goal>report</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
