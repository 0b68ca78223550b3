package org.bouton.bench;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.bouton.base.SeededRandom;

/** The processes and input files that the benchmarks share. */
final class Workload {
    private Workload() {}

    static ProcessBuilder bouton(String javaOptions, String arguments) {
        ProcessBuilder process = Timing.bouton(arguments);
        process.environment().put("JAVA_OPTS", javaOptions);
        return process;
    }

    /** A temporary file of seeded pieces of text. */
    static Path file(int pieces, Function<SeededRandom, String> piece) throws IOException {
        Path file = Files.createTempFile("bouton-bench", ".txt");
        file.toFile().deleteOnExit();
        SeededRandom random = new SeededRandom(1901);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            for (int i = 0; i < pieces; i++) {
                out.write(piece.apply(random));
            }
        }
        return file;
    }

    static Path threeHeapLines(int count) throws IOException {
        return file(
                count,
                random ->
                        random.below(1_000_000) + " " + random.below(1_000_000) + " " + random.below(1_000_000) + "\n");
    }

    /** The command for a table, without the name of its temporary file. */
    static String shown(String arguments) {
        return "`" + arguments.replaceAll("\\S*bouton-bench\\S*", "FILE") + "`";
    }
}
