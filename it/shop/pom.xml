<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.dynamogen</groupId>
    <artifactId>dynamogen</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>shop</artifactId>
  <description>An online shop in one table: nine types, two overloaded indexes and a checkout transaction</description>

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
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>servers</id>
      <activation>
        <property>
          <name>servers</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>dynalite</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <excludedGroups>${tags.needing.data},no-server,own-engine,not-dynalite</excludedGroups>
                  <reportNameSuffix>dynalite</reportNameSuffix>
                  <systemPropertyVariables>
                    <dynamo.server>dynalite</dynamo.server>
                  </systemPropertyVariables>
                </configuration>
              </execution>
              <execution>
                <id>moto</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <excludedGroups>${tags.needing.data},no-server,own-engine,not-moto</excludedGroups>
                  <reportNameSuffix>moto</reportNameSuffix>
                  <systemPropertyVariables>
                    <dynamo.server>moto</dynamo.server>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
