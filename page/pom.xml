<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bouton</groupId>
    <artifactId>bouton-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>bouton-page</artifactId>
  <name>Bouton web page</name>
  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bouton</groupId>
      <artifactId>bouton-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
