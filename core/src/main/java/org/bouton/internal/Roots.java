package org.bouton.internal;

import java.math.BigInteger;

/** Integer roots. */
public final class Roots {
    private Roots() {}

    /**
     * The largest r with r^degree at most n, for n of at least 0. Newton's method starts just above the root, from the
     * root of n's upper half, so it needs only a few full-size divisions; {@code BigInteger.sqrt} needs many.
     */
    public static BigInteger floor(BigInteger n, int degree) {
        if (n.signum() == 0) {
            return n;
        }
        int shift = n.bitLength() / (2 * degree);
        BigInteger root = shift == 0
                ? BigInteger.valueOf(4)
                : floor(n.shiftRight(shift * degree), degree)
                        .add(BigInteger.ONE)
                        .shiftLeft(shift);
        while (true) {
            BigInteger next = root.multiply(BigInteger.valueOf(degree - 1L))
                    .add(n.divide(root.pow(degree - 1)))
                    .divide(BigInteger.valueOf(degree));
            if (next.compareTo(root) >= 0) {
                return root;
            }
            root = next;
        }
    }
}
