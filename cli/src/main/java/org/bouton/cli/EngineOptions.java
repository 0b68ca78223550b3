package org.bouton.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import org.bouton.base.TaskRunner;
import org.bouton.heap.ValueSolver;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of long runs, and the solvers and task runners that follow from them. */
final class EngineOptions {
    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: all cores).")
    @Nullable
    BigInteger threads;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save the values to this file as they come, and resume from it.")
    @Nullable
    Path checkpoint;

    /** The solver of a command that has none of these options. */
    static ValueSolver defaultSolver() {
        return ValueSolver.plain();
    }

    /** The runner of a command that has none of these options. */
    static TaskRunner defaultRunner() {
        return TaskRunner.SERIAL;
    }

    /** The solver for one game. What it opens is closed when the command ends. */
    ValueSolver solver(Streams streams) {
        return defaultSolver();
    }

    /** A solver on one thread, for games that run side by side on {@link #runner()}. */
    ValueSolver serialSolver() {
        return defaultSolver();
    }

    TaskRunner runner() {
        return defaultRunner();
    }
}
