package org.bouton.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.bouton.base.BadInputException;
import org.bouton.base.LimitException;
import org.bouton.base.Resources;
import org.bouton.heap.HeapGame;
import org.bouton.heap.Period;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final Engine ENGINE = Engine.onThreads(2);

    /** Flammenkamp's figures. 0.376 has a rare heap at 1,140,540, which only step 2 finds. */
    @ParameterizedTest
    @CsvSource({
        "0.16, 105351, 149459",
        "0.56, 326640, 144",
        "0.127, 46578, 4",
        "4.064, 94272, 16132",
        "0.376, 2268248, 4"
    })
    void provesPublishedPeriods(String code, long preperiod, long period) {
        Period proved = HeapGame.octal(code)
                .using(ENGINE, Resources.standard())
                .period(10_000_000)
                .period()
                .orElseThrow();
        assertThat(proved.preperiod()).isEqualTo(preperiod);
        assertThat(proved.period()).isEqualTo(period);
    }

    /** The sums are those of a separate program in C. */
    @ParameterizedTest
    @CsvSource({
        "0.6, 1048576, 119235220",
        "grundy, 1048576, 67475283",
        "0.161, 262144, 11405017",
        "0.007, 65536, 15001829"
    })
    void sumsOfLongTables(String game, int size, long sum) {
        assertThat(IntStream.of(Tables.values(ENGINE.table(Tables.rule(game)), size))
                        .asLongStream()
                        .sum())
                .isEqualTo(sum);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.3F", "8.7", "0.333", "0.0"})
    void leavesOtherRulesToThePlainSolver(String game) {
        assertThat(Tables.values(ENGINE.table(Tables.rule(game)), 200))
                .isEqualTo(Tables.values(Tables.plain(game), 200));
    }

    @Test
    void refusesImpossibleThreadCounts() {
        assertThatThrownBy(() -> Engine.onThreads(0)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> Engine.onThreads(100_000)).isInstanceOf(LimitException.class);
    }

    @Test
    void smallTablesNeverAskForTheVectorModule() throws InterruptedException {
        CountDownLatch asked = new CountDownLatch(1);
        Engine engine = Engine.onThreads(2).withVectorLoader(asked::countDown);
        HeapGame.grundy().using(engine, Resources.standard()).value(10_000);
        assertThat(asked.await(100, TimeUnit.MILLISECONDS)).isFalse();
        HeapGame.grundy().using(engine, Resources.standard()).value(1_000_000);
        assertThat(asked.await(1, TimeUnit.MINUTES)).isTrue();
    }
}
