package org.bouton.engine;

import static org.bouton.engine.Kernels.SEARCH_CHUNK;
import static org.bouton.engine.Kernels.SEARCH_SLOTS;

import java.util.Arrays;

/**
 * One thread's search for the least value that no move from a heap reaches, without a sparse space. Marking some of the
 * splits finds most values. The rest are sought a few at a time, in rising order, by wide compares that go round and
 * round the other splits. A value that lasts a whole round is unreached.
 *
 * <p>The splits are taken in chunks, and the chunks in a scattered order. Values drift as the heaps grow, so one that
 * is hard to reach is often reached from only one stretch of the table.
 */
final class DenseSearch {
    /** The splits with the smallest parts, which are always marked. */
    private static final int HEAD = 64;

    private static final double GOLDEN_SECTION = 0.381966;

    private final Moves moves;
    private final KernelSource source;
    private final ScalarKernels scalar = new ScalarKernels();
    private final int[] wanted = new int[SEARCH_SLOTS];
    private final long[] deadline = new long[SEARCH_SLOTS];
    private boolean[] reached = new boolean[0];

    /** How many chunks to mark. It follows the number of values that recent heaps left to the search. */
    private double markedChunks = 1;

    /** The chunks of each splitting move, and the step between them, which is prime to their number. */
    private int chunks;

    private int stride;

    DenseSearch(Moves moves, KernelSource source) {
        this.moves = moves;
        this.source = source;
    }

    /**
     * The mex over those moves that leave only heaps below {@code known}.
     *
     * @param values the values of the heaps below {@code known}
     * @param reversed the same from the array's end backwards, for at least the first half of the heaps
     * @param max none of those values is larger
     */
    int mex(int heap, int known, short[] values, short[] reversed, int max) {
        int limit = Moves.limitAbove(max);
        if (reached.length == limit) {
            Arrays.fill(reached, false);
        } else {
            reached = new boolean[limit];
        }
        reached[0] = moves.takesWhole(heap);
        for (int taken : moves.singles) {
            if (taken < heap && heap - taken < known) {
                reached[values[heap - taken]] = true;
            }
        }
        int head = heap - known + HEAD;
        boolean searches = moves.half(heap - moves.reach()) - head >= 2 * SEARCH_CHUNK;
        for (int taken : moves.splits) {
            int beans = heap - taken;
            mark(values, beans, Math.max(1, beans - known + 1), searches ? head : moves.half(beans), reached);
        }
        if (!searches) {
            return nextMissing(0);
        }
        setChunks((moves.half(heap - moves.splits[0]) - head + SEARCH_CHUNK - 1) / SEARCH_CHUNK);
        return markAndSearch(heap, head, values, reversed);
    }

    private static void mark(short[] values, int beans, int first, int last, boolean[] reached) {
        // The mask changes nothing, but spares the bounds check.
        int mask = reached.length - 1;
        for (int part = first; part <= last; part++) {
            reached[(values[part] ^ values[beans - part]) & mask] = true;
        }
    }

    private int nextMissing(int value) {
        while (value < reached.length && reached[value]) {
            value++;
        }
        return value;
    }

    private void setChunks(int count) {
        if (count != chunks) {
            chunks = count;
            stride = Math.max(1, (int) (count * GOLDEN_SECTION));
            while (gcd(stride, count) > 1) {
                stride++;
            }
        }
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    private int markAndSearch(int heap, int head, short[] values, short[] reversed) {
        int marked = (int) Math.min(markedChunks, chunks - 1);
        int chunk = 0;
        for (int i = 0; i < marked; i++, chunk = after(chunk)) {
            for (int taken : moves.splits) {
                int last = lastPart(heap - taken, head, chunk);
                mark(values, heap - taken, last - SEARCH_CHUNK + 1, last, reached);
            }
        }
        Kernels kernels = source.best(Kernels.Loop.FIND, scalar);
        int mex = search(kernels, heap, head, values, reversed, chunk, chunks - marked);
        int sought = 0;
        for (int value = nextMissing(0); value < mex; value = nextMissing(value + 1)) {
            sought++;
        }
        double excess = Math.min(4, (double) sought / kernels.searchesPerMark() - 1);
        markedChunks = Math.max(0, Math.min(chunks, markedChunks + (markedChunks + 1) * excess / 64));
        return mex;
    }

    private int after(int chunk) {
        return chunk + stride < chunks ? chunk + stride : chunk + stride - chunks;
    }

    /** The largest small part in a chunk. The last chunk steps back, so as to end at the middle. */
    private int lastPart(int beans, int head, int chunk) {
        return Math.min(head + (chunk + 1) * SEARCH_CHUNK, moves.half(beans));
    }

    /** Goes round the {@code round} chunks from {@code first} on, until no missing value below the mex is left. */
    private int search(Kernels kernels, int heap, int head, short[] values, short[] reversed, int first, int round) {
        int mex = reached.length;
        int next = nextMissing(0);
        int busy = 0;
        int chunk = first;
        for (long step = 0; ; step++) {
            for (int slot = 0; slot < SEARCH_SLOTS; slot++) {
                int bit = 1 << slot;
                if ((busy & bit) != 0 && (deadline[slot] == step || wanted[slot] > mex)) {
                    mex = Math.min(mex, wanted[slot]);
                    busy ^= bit;
                }
                if ((busy & bit) == 0 && next < mex) {
                    wanted[slot] = next;
                    deadline[slot] = step + round;
                    busy |= bit;
                    next = nextMissing(next + 1);
                }
            }
            if (busy == 0) {
                return mex;
            }
            for (int taken : moves.splits) {
                int part = lastPart(heap - taken, head, chunk);
                busy &= ~kernels.find(values, heap - taken - part, reversed, reversed.length - 1 - part, wanted);
            }
            chunk = after(chunk);
            // The order starts at chunk 0, so the round ends on coming back to it.
            chunk = chunk == 0 ? first : chunk;
        }
    }
}
