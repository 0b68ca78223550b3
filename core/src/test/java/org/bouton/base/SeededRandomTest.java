package org.bouton.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeededRandomTest {
    @Test
    void isTheSplitMixOfTheJdk() {
        SeededRandom ours = new SeededRandom(1901);
        SplittableRandom theirs = new SplittableRandom(1901);
        for (int i = 0; i < 100; i++) {
            assertThat(ours.nextLong()).isEqualTo(theirs.nextLong());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 255, 256, 257})
    void drawsEveryNumberBelowTheBoundAboutEquallyOften(int bound) {
        SeededRandom random = new SeededRandom(bound);
        int[] counts = new int[bound];
        for (int i = 0; i < 400 * bound; i++) {
            counts[random.below(bound)]++;
        }
        // Five standard deviations.
        assertThat(Arrays.stream(counts)).allMatch(count -> Math.abs(count - 400) < 100);
    }
}
