package org.bouton.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouton.engine.Tables.plain;
import static org.bouton.engine.Tables.resumed;
import static org.bouton.engine.Tables.tuned;
import static org.bouton.engine.Tables.values;

import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.bouton.base.Resources;
import org.bouton.engine.TunedTable.Choice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the tuned solver equal to the plain one. */
class TunedTableTest {
    @Provide
    Arbitrary<String> splittingGames() {
        Arbitrary<String> digits =
                Arbitraries.strings().withCharRange('0', '7').ofMinLength(1).ofMaxLength(5);
        Arbitrary<String> gap = Arbitraries.of(0, 0, 0, 0, 1, 130, 300).map("0"::repeat);
        return Combinators.combine(
                        Arbitraries.of("0.", "0.", "4."),
                        digits,
                        gap,
                        Arbitraries.integers().between(0, 7))
                .as((first, middle, zeros, last) -> first + middle + zeros + last)
                .filter(code -> code.matches(".*[4-7].*"));
    }

    @Property(tries = 120, seed = "1901", shrinking = ShrinkingMode.OFF)
    void randomCodesGrownInRandomSteps(
            @ForAll("splittingGames") String game,
            @ForAll @IntRange(min = 1, max = 4) int threads,
            @ForAll boolean vectors,
            @ForAll Choice choice,
            @ForAll long seed) {
        Random random = new Random(seed);
        int size = choice == Choice.SPARSE ? 1800 : 8000;
        TunedTable table = tuned(game, threads, vectors, choice);
        while (table.size() < size) {
            table.extendTo(table.size() + 1 + random.nextInt(1 << random.nextInt(12)), Resources.standard());
        }
        assertThat(values(table, size)).isEqualTo(values(plain(game), size));
    }

    /** These games have rare heaps well past the size at which guessing starts, and so in the middle of batches. */
    @ParameterizedTest
    @CsvSource({
        "0.6, 24000, 1000", "grundy, 24000, 1000", "0.161, 24000, 300", "0.127, 30000, 300", "0.376, 16000, 200",
        "0.354, 16000, 30", "0.104, 16000, 0", "0.454, 16000, 0", "4.064, 16000, 1", "0.106, 16000, 0"
    })
    void rollsBackAtNewRareHeaps(String game, int size, int leastRollbacks) {
        int[] expected = values(plain(game), size);
        for (int threads : new int[] {1, 3}) {
            for (boolean vectors : new boolean[] {false, true}) {
                TunedTable table = tuned(game, threads, vectors, Choice.SPARSE);
                assertThat(values(table, size)).isEqualTo(expected);
                assertThat(table.rollbacks()).isGreaterThanOrEqualTo(leastRollbacks);
            }
        }
    }

    /** The rule only looks back, so any start is a fair test, and some starts reach what no small game does. */
    @Property(tries = 40, seed = "1956", shrinking = ShrinkingMode.OFF)
    void madeUpStartsWithValuesOfEveryWidth(
            @ForAll("splittingGames") String game,
            @ForAll @IntRange(min = 1, max = 17) int bits,
            @ForAll @IntRange(min = 1, max = 3) int threads,
            @ForAll boolean vectors,
            @ForAll Choice choice,
            @ForAll long seed) {
        Random random = new Random(seed);
        int[] start = random.ints(5500, 0, 1 << bits).toArray();
        start[0] = 0;
        assertThat(values(resumed(tuned(game, threads, vectors, choice), start), 5700))
                .isEqualTo(values(resumed(plain(game), start), 5700));
    }

    @ParameterizedTest
    @CsvSource({"255, SPARSE", "4095, SPARSE", "32767, DENSE", "65535, DENSE"})
    void outgrowsEachWidth(int max, Choice choice) {
        // With these, the splits of the next heap of 4.0 reach every value up to max.
        int[] start = new int[2 * max + 4];
        for (int value = 0; value <= max; value++) {
            start[value + 1] = value;
        }
        int size = start.length + 40;
        int[] expected = values(resumed(plain("4.0"), start), size);
        assertThat(expected[start.length]).isEqualTo(max + 1);
        for (int threads : new int[] {1, 2}) {
            assertThat(values(resumed(tuned("4.0", threads, false, choice), start), size))
                    .isEqualTo(expected);
        }
    }

    @Test
    void longDenseSearchesOnSeveralThreads() {
        int[] expected = values(plain("0.007"), 30_000);
        assertThat(values(tuned("0.007", 4, true, Choice.DENSE), 30_000)).isEqualTo(expected);
        assertThat(values(tuned("0.007", 2, false, Choice.DENSE), 30_000)).isEqualTo(expected);
    }

    /** Rare heaps that lie too far back for the planes are read from the table. */
    @Test
    void rareHeapsBeyondThePlanes() {
        // One value of 4,000 makes so many planes that each may span only about 33,000 heaps.
        int[] start = values(tuned("0.161", 1, false, Choice.CHEAPER), 50_000);
        start[40_000] = 4000;
        start[45_000] = 1;
        start[49_999] = 0;
        assertThat(values(resumed(tuned("0.161", 2, true, Choice.SPARSE), start), 52_000))
                .isEqualTo(values(resumed(plain("0.161"), start), 52_000));
    }

    @ParameterizedTest
    @EnumSource(Choice.class)
    void cancelledWorkLeavesOnlyTrueValues(Choice choice) {
        TunedTable table = tuned("0.161", 2, false, choice);
        Resources impatient = Resources.standard().withProgress((unit, done, total) -> {
            if (done > 3000) {
                throw new CancellationException();
            }
        });
        assertThatThrownBy(() -> table.extendTo(9000, impatient)).isInstanceOf(CancellationException.class);
        assertThat(table.size()).isBetween(3001, 8999);
        assertThat(values(table, 9000)).isEqualTo(values(plain("0.161"), 9000));
    }

    @Test
    void costDependsOnWhatTheTableHasSeen() {
        TunedTable sparse = tuned("0.454", 1, false, Choice.CHEAPER);
        TunedTable dense = tuned("0.007", 1, false, Choice.CHEAPER);
        sparse.extendTo(20_000, Resources.standard());
        dense.extendTo(20_000, Resources.standard());
        assertThat(sparse.cost(100_000_000).steps()).isBetween(500_000_000L, 20_000_000_000L);
        assertThat(sparse.cost(100_000_000).bytes()).isBetween(100_000_000L, 130_000_000L);
        assertThat(Resources.standard().allows(dense.cost(100_000_000))).isFalse();
        assertThat(dense.cost(20_000).steps()).isZero();
    }
}
