<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.pcipg</groupId>
    <artifactId>pcipg-parent</artifactId>
    <version>0.4.0</version>
  </parent>
  <artifactId>pcipg-bench</artifactId>
  <description>Benchmarks. Never shipped.</description>

  <properties>
    <shaded.name>bench</shaded.name>
    <shaded.main>org.pcipg.bench.Bench</shaded.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.pcipg</groupId>
      <artifactId>pcipg-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.pcipg</groupId>
      <artifactId>pcipg-experiments</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
