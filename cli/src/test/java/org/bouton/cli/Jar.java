package org.bouton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The packaged jar as a process of its own, for the tests named *IT. */
final class Jar {
    static final Path ROOT = Path.of(System.getProperty("bouton.root"));

    private Jar() {}

    /** The process for a command, with options for the JVM such as "-Xmx128m". */
    static ProcessBuilder process(String jvmOptions, String command) {
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of(Run.words(jvmOptions)));
        words.addAll(List.of("-jar", ROOT.resolve("cli/target/bouton.jar").toString()));
        words.addAll(List.of(Run.words(command)));
        return new ProcessBuilder(words);
    }

    static Run run(String jvmOptions, String command) throws IOException, InterruptedException {
        return run(process(jvmOptions, command));
    }

    /** Runs any process to its end. The time allowed only guards against a hang. */
    static Run run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path out = Files.createTempFile("bouton", ".out");
        Path err = Files.createTempFile("bouton", ".err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", builder.command())
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
        }
    }
}
