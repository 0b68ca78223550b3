package org.bouton.base;

import java.math.BigInteger;
import org.bouton.internal.Lazy;
import org.bouton.internal.Words;

/** The primes, by a segmented sieve of Eratosthenes. No probable-prime test: it would not be a proof. */
final class Primes extends NumberSet {
    private static final int SEGMENT = 1 << 16;

    @Override
    public Iterable<BigInteger> members() {
        return Lazy.from(() -> new Lazy.Source<BigInteger>() {
            private boolean[] composite = new boolean[0];
            private int next = 0;

            @Override
            public BigInteger next() {
                while (true) {
                    if (next % SEGMENT == 0) {
                        // Past the limit by a segment, so that the prime after the limit is still found.
                        Limit.SIEVE.check((long) next - SEGMENT, "the next prime");
                        composite = sieve(next);
                    }
                    if (!composite[next++ % SEGMENT]) {
                        return BigInteger.valueOf(next - 1L);
                    }
                }
            }
        });
    }

    /** Marks the numbers from start on that are not prime. The limit keeps start + 2 SEGMENT within an int. */
    private static boolean[] sieve(int start) {
        boolean[] composite = new boolean[SEGMENT];
        composite[0] = true;
        composite[1] = start == 0;
        for (int d = 2; d * d < start + SEGMENT; d += d == 2 ? 1 : 2) {
            if (d < 9 || (d % 3 != 0 && d % 5 != 0 && d % 7 != 0)) {
                for (int i = Math.max(d * d - start, (d - start % d) % d); i < SEGMENT; i += d) {
                    composite[i] = true;
                }
            }
        }
        return composite;
    }

    @Override
    public boolean contains(BigInteger n) {
        int value = checked(n);
        for (int d = 2; d * d <= value; d++) {
            if (value % d == 0) {
                return false;
            }
        }
        return value >= 2;
    }

    @Override
    public BigInteger countUpTo(BigInteger bound) {
        int last = checked(bound);
        long count = 0;
        for (int start = 0; start <= last; start += SEGMENT) {
            boolean[] composite = sieve(start);
            for (int i = Math.min(SEGMENT - 1, last - start); i >= 0; i--) {
                count += composite[i] ? 0 : 1;
            }
        }
        return BigInteger.valueOf(count);
    }

    private static int checked(BigInteger n) {
        return (int) Limit.SIEVE.check(n.max(BigInteger.ZERO), "sieving the primes up to " + Words.brief(n));
    }

    @Override
    public String toString() {
        return "primes";
    }
}
