package org.bouton.base;

import java.math.BigInteger;
import java.util.List;

/**
 * SplitMix64 (Steele, Lea and Flood, 2014). A seed gives the same draws on every JVM and in the browser, where
 * {@code java.util.Random} does not. It is neither for secrets nor for several threads.
 */
public final class SeededRandom {
    private long state;

    public SeededRandom(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += 0x9e3779b97f4a7c15L;
        long z = state;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** A uniform integer from 0 to bound - 1, for a positive bound. */
    public int below(int bound) {
        return below(BigInteger.valueOf(bound)).intValue();
    }

    /** A uniform integer from 0 to bound - 1, for a positive bound. By rejection, in under two tries on average. */
    public BigInteger below(BigInteger bound) {
        if (bound.signum() <= 0) {
            throw new IllegalArgumentException("the bound must be positive, not " + bound);
        }
        int bits = bound.subtract(BigInteger.ONE).bitLength();
        byte[] bytes = new byte[bits / 8 + 1];
        while (true) {
            long word = 0;
            for (int i = 0; i < bytes.length; i++) {
                word = i % 8 == 0 ? nextLong() : word >>> 8;
                bytes[i] = (byte) word;
            }
            bytes[0] = (byte) (bytes[0] & ((1 << (bits % 8)) - 1));
            BigInteger drawn = new BigInteger(1, bytes);
            if (drawn.compareTo(bound) < 0) {
                return drawn;
            }
        }
    }

    /** A uniform member of a list that is not empty. */
    public <T> T pick(List<T> items) {
        return items.get(below(items.size()));
    }

    /** Puts a list in a uniform order (Fisher and Yates). */
    public <T> void shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            items.set(i, items.set(below(i + 1), items.get(i)));
        }
    }
}
