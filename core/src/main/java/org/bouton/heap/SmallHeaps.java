package org.bouton.heap;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.bouton.base.Heaps;

/**
 * Shrinks positions for a search, in ways that hold in either ending. A heap with no move plays no part. A heap that
 * every move finishes is a Nim heap of 1, and two of those cancel: the winner answers a move in one with the other.
 */
final class SmallHeaps {
    /** Sets of the heaps below 64, as bits. */
    private long dead;

    private long single;

    SmallHeaps(HeapRule rule) {
        for (int heap = 0; heap < Long.SIZE; heap++) {
            boolean moves = false;
            boolean finishes = true;
            for (List<BigInteger> to : rule.options(BigInteger.valueOf(heap))) {
                moves = true;
                finishes = finishes && to.stream().allMatch(part -> isIn(dead, part));
            }
            dead |= moves ? 0 : 1L << heap;
            single |= moves && finishes ? 1L << heap : 0;
        }
    }

    private static boolean isIn(long set, BigInteger heap) {
        return heap.bitLength() < 7 && (set >> heap.intValue() & 1) != 0;
    }

    Heaps reduce(Heaps position) {
        List<BigInteger> live = new ArrayList<>(position.size());
        boolean odd = false;
        for (BigInteger heap : position.numbers()) {
            if (isIn(single, heap)) {
                odd = !odd;
            } else if (!isIn(dead, heap)) {
                live.add(heap);
            }
        }
        if (odd) {
            live.add(BigInteger.valueOf(Long.numberOfTrailingZeros(single)));
        }
        live.sort(null);
        return new Heaps(live);
    }
}
