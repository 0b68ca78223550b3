package org.bouton.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.IntRange;
import org.bouton.internal.Roots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberSetTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4, 1 and 3 | 1,3,4 | [1, 3, 4]
            \\{1,2,3, 7\\} | 1..3,7 | [1, 2, 3, 7]
            5 .. 6; 2^{3} 6 | 5,6,8 | [5, 6, 8]
            {} | {} | []
            SQUARES | squares | [1, 4, 9, 16, 25]
            cubes | cubes | [1, 8, 27]
            {primes} | primes | [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]
            Fibonacci | fibonacci | [1, 2, 3, 5, 8, 13, 21]
            factorials | factorials | [1, 2, 6, 24]
            powers of 3 | powers-of-3 | [1, 3, 9, 27]
            """)
    void everyViewOfASetAgrees(String typed, String name, String upToThirty) {
        NumberSet set = NumberSet.parse(typed);
        int[] members = set.toArray(30);
        assertThat(set).hasToString(name).isEqualTo(NumberSet.parse(name));
        assertThat(Arrays.toString(members)).isEqualTo(upToThirty);
        assertThat(IntStream.rangeClosed(0, 30)
                        .filter(n -> set.contains(BigInteger.valueOf(n)))
                        .toArray())
                .isEqualTo(members);
        for (int i = 0; i < members.length; i++) {
            assertThat(set.member(BigInteger.valueOf(i))).isEqualTo(members[i]);
            assertThat(set.countUpTo(BigInteger.valueOf(members[i]))).isEqualTo(i + 1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2-5 | 2..5
            1, 2 – 5 | 2..5
            1,-2 | negative
            1,2,…,9 | the dots
            sqares | Did you mean squares?
            powers-of-1 | at least 2
            1,000 | leading zero
            1,,2 | not a member
            {1,2 | not closed
            """)
    void refusesWithTheCause(String typed, String cause) {
        assertThatThrownBy(() -> NumberSet.parse(typed))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theSieveAgreesWithTrialDivisionAcrossItsSegments() {
        NumberSet primes = NumberSet.parse("primes");
        int[] byDivision = IntStream.rangeClosed(0, 200_000)
                .filter(n -> primes.contains(BigInteger.valueOf(n)))
                .toArray();
        assertThat(primes.toArray(200_000)).isEqualTo(byDivision);
        assertThat(primes.countUpTo(BigInteger.valueOf(200_000))).isEqualTo(byDivision.length);
    }

    @Property(seed = "1901", tries = 300)
    void rootsAreExactOnEitherSideOfAPower(
            @ForAll @BigRange(min = "1", max = "1e60") BigInteger root,
            @ForAll @IntRange(min = 2, max = 3) int degree) {
        assertThat(Roots.floor(root.pow(degree), degree)).isEqualTo(root);
        assertThat(Roots.floor(root.pow(degree).subtract(BigInteger.ONE), degree))
                .isEqualTo(root.subtract(BigInteger.ONE));
    }
}
