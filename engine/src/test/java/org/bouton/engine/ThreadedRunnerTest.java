package org.bouton.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.bouton.base.TaskRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ThreadedRunnerTest {
    private final TaskRunner runner = Engine.onThreads(3).runner();

    private static List<Integer> upTo(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    @Test
    void handsOnResultsInOrderOnTheCallingThread() {
        Thread caller = Thread.currentThread();
        for (int count : new int[] {0, 1, 2, 5000}) {
            List<Integer> results = new ArrayList<>();
            runner.map(upTo(count), n -> n * n, square -> {
                assertThat(Thread.currentThread()).isSameAs(caller);
                results.add(square);
            });
            assertThat(results).isEqualTo(upTo(count).stream().map(n -> n * n).toList());
        }
    }

    @Test
    void runsExactlyAsManyAtOnceAsItHasThreads() {
        Phaser meeting = new Phaser(3);
        AtomicInteger running = new AtomicInteger();
        List<Integer> counts = new ArrayList<>();
        runner.map(
                upTo(30),
                n -> {
                    int count = running.incrementAndGet();
                    meeting.arriveAndAwaitAdvance();
                    running.decrementAndGet();
                    return count;
                },
                counts::add);
        assertThat(counts).contains(3).allMatch(count -> count <= 3);
    }

    @Test
    void throwsWhatATaskThrewAfterTheEarlierResultsAndReadsLittleFurther() {
        RuntimeException fault = new IllegalStateException();
        AtomicInteger read = new AtomicInteger();
        List<Integer> results = new ArrayList<>();
        assertThatThrownBy(() -> runner.map(
                        () -> IntStream.generate(read::getAndIncrement).boxed().iterator(),
                        (Integer n) -> {
                            if (n == 10) {
                                throw fault;
                            }
                            return n;
                        },
                        results::add))
                .isSameAs(fault);
        assertThat(results).isEqualTo(upTo(10));
        assertThat(read).hasValueLessThan(100);
    }

    @Test
    void tasksMayRunTasks() {
        List<Integer> sums = new ArrayList<>();
        runner.map(
                upTo(20),
                n -> {
                    AtomicInteger sum = new AtomicInteger();
                    runner.map(upTo(n), k -> k, sum::addAndGet);
                    return sum.get();
                },
                sums::add);
        assertThat(sums).isEqualTo(upTo(20).stream().map(n -> n * (n - 1) / 2).toList());
    }
}
