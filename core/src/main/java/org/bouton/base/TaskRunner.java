package org.bouton.base;

import java.util.function.Consumer;
import java.util.function.Function;

/** Runs independent tasks. The library starts no thread, so a caller who wants several cores passes one of these. */
public interface TaskRunner {
    /** Runs each task in turn on the calling thread. */
    TaskRunner SERIAL = new TaskRunner() {
        @Override
        public int parallelism() {
            return 1;
        }

        @Override
        public <T, R> void map(Iterable<T> inputs, Function<? super T, ? extends R> task, Consumer<? super R> sink) {
            for (T input : inputs) {
                sink.accept(task.apply(input));
            }
        }
    };

    /** How many tasks may run at once. */
    int parallelism();

    /**
     * Applies a task to each input, and hands the results to the sink in the inputs' order. The inputs are read and
     * the sink is called on the calling thread, and only a few results are held at once. An exception from a task or
     * from the sink ends the run, and is thrown on unchanged.
     */
    <T, R> void map(Iterable<T> inputs, Function<? super T, ? extends R> task, Consumer<? super R> sink);
}
