<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.bouton</groupId>
    <artifactId>bouton-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>bouton-engine</artifactId>
  <name>Bouton engine</name>

  <dependencies>
    <dependency>
      <groupId>org.bouton</groupId>
      <artifactId>bouton-core</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
