<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynamogen</groupId>
    <artifactId>dynamogen</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>dynamo-it</artifactId>
  <packaging>pom</packaging>
  <description>
    Builds the projects that use the plugin. They stand outside the reactor, which could not otherwise
    run early phases before the plugin exists.
  </description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <skipTests>false</skipTests>
    <skipProjects>${skipTests}</skipProjects>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>dynamo-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.dynamogen</groupId>
      <artifactId>dynamo-test-servers</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <skipInstallation>${skipProjects}</skipInstallation>
          <skipInvocation>${skipProjects}</skipInvocation>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <environmentVariables>
            <AWS_EC2_METADATA_DISABLED>true</AWS_EC2_METADATA_DISABLED>
          </environmentVariables>
          <properties>
            <dynamo.data>${dynamo.data}</dynamo.data>
          </properties>
        </configuration>
        <executions>
          <execution>
            <id>install</id>
            <goals>
              <goal>install</goal>
            </goals>
          </execution>
          <execution>
            <id>projects</id>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <projectsDirectory>${project.basedir}</projectsDirectory>
              <pomIncludes>
                <pomInclude>*/pom.xml</pomInclude>
              </pomIncludes>
              <pomExcludes>
                <pomExclude>servers/pom.xml</pomExclude>
              </pomExcludes>
              <goals>
                <goal>clean</goal>
                <goal>verify</goal>
              </goals>
              <streamLogs>true</streamLogs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
