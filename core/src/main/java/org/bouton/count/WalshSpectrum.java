package org.bouton.count;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The spectrum of any histogram of nim values, by the fast Walsh-Hadamard transform. Cost: O(b 2^b) for values of b
 * bits. Values that are large but few are first written in a basis of their span, so that b is its rank.
 */
final class WalshSpectrum {
    private static final int MOST_BITS = 30;
    private static final int FEW_VALUES = 5_000;

    private WalshSpectrum() {}

    /** For a histogram that counts {@code sizes} sizes at most. A lead's values are among the histogram's. */
    static Spectrum of(Histogram histogram, BigInteger sizes, BigInteger nimSum, @Nullable Histogram lead) {
        if (histogram.bits() <= 10 || histogram.size() > FEW_VALUES) {
            return nimSum.bitLength() > histogram.bits()
                    ? none()
                    : transform(histogram, sizes, histogram.bits(), BigInteger::intValue, nimSum, lead);
        }
        Span span = new Span();
        for (Map.Entry<BigInteger, BigInteger> entry : histogram.entries()) {
            span.add(entry.getKey());
            if (span.rank() > MOST_BITS) {
                return Spectrum.TOO_LARGE;
            }
        }
        if (span.coordinates(nimSum) == null) {
            return none();
        }
        return transform(histogram, sizes, span.rank(), value -> span.add(value).intValue(), nimSum, lead);
    }

    private static Spectrum none() {
        return new Spectrum(0, 0, i -> Map.of(), 0, 0, 0);
    }

    private static Spectrum transform(
            Histogram histogram,
            BigInteger sizes,
            int bits,
            Function<BigInteger, Integer> index,
            BigInteger nimSum,
            @Nullable Histogram lead) {
        if (bits > MOST_BITS) {
            return Spectrum.TOO_LARGE;
        }
        double length = Math.pow(2, bits);
        boolean small = sizes.bitLength() < 62;
        // The squares of the sums average the squares of the counts, so most sums lie in a narrow band.
        double spread = sizes.doubleValue() / Math.sqrt(Math.max(1, histogram.size()));
        double sums = Math.min(length, 20 * spread + 20);
        double cell = small ? 8 : 60 + sizes.bitLength() / 8.0;
        int tables = lead == null ? 1 : 2;
        return new Spectrum(
                bits,
                1,
                unused -> {
                    IntFunction<BigInteger> sum = transform(histogram, bits, index, small);
                    IntFunction<BigInteger> factor = lead == null ? u -> ONE : transform(lead, bits, index, small);
                    int target = index.apply(nimSum);
                    Map<BigInteger, BigInteger> weights = new HashMap<>();
                    for (int u = 0; u < 1 << bits; u++) {
                        BigInteger weight = factor.apply(u);
                        weights.merge(
                                sum.apply(u),
                                Integer.bitCount(u & target) % 2 == 0 ? weight : weight.negate(),
                                BigInteger::add);
                    }
                    return weights;
                },
                sums,
                tables * (histogram.steps() + length * (60 + bits * cell / 4)),
                tables * length * cell + sums * (150 + cell));
    }

    private static IntFunction<BigInteger> transform(
            Histogram histogram, int bits, Function<BigInteger, Integer> index, boolean small) {
        int length = 1 << bits;
        if (small) {
            // No partial sum is larger than the number of sizes.
            long[] sums = new long[length];
            for (Map.Entry<BigInteger, BigInteger> entry : histogram.entries()) {
                sums[index.apply(entry.getKey())] += entry.getValue().longValue();
            }
            for (int half = 1; half < length; half *= 2) {
                for (int block = 0; block < length; block += 2 * half) {
                    for (int i = block; i < block + half; i++) {
                        long other = sums[i + half];
                        sums[i + half] = sums[i] - other;
                        sums[i] += other;
                    }
                }
            }
            return u -> BigInteger.valueOf(sums[u]);
        }
        BigInteger[] sums = new BigInteger[length];
        Arrays.fill(sums, ZERO);
        for (Map.Entry<BigInteger, BigInteger> entry : histogram.entries()) {
            sums[index.apply(entry.getKey())] = entry.getValue();
        }
        for (int half = 1; half < length; half *= 2) {
            for (int i = 0; i < length; i++) {
                if ((i & half) == 0) {
                    BigInteger other = sums[i + half];
                    sums[i + half] = sums[i].subtract(other);
                    sums[i] = sums[i].add(other);
                }
            }
        }
        return u -> sums[u];
    }
}
