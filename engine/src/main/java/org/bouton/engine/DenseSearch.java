package org.bouton.engine;

import static org.bouton.engine.Kernels.SEARCH_CHUNK;
import static org.bouton.engine.Kernels.SEARCH_SLOTS;

import java.util.Arrays;

/**
 * One thread's search for the least value that no move from a heap reaches, without a sparse space. Marking the first
 * splits finds most values. The rest are sought a few at a time, in rising order, by wide compares that go round and
 * round the other splits. A value that lasts a whole round is unreached.
 */
final class DenseSearch {
    private final Moves moves;
    private final KernelSource source;
    private final ScalarKernels scalar = new ScalarKernels();
    private final int[] wanted = new int[SEARCH_SLOTS];
    private final long[] deadline = new long[SEARCH_SLOTS];
    private boolean[] reached = new boolean[0];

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
        Kernels kernels = source.best(Kernels.Loop.FIND, scalar);
        int marks = (heap - known) + 1 + Math.max(32, kernels.marksPerValue() * max / moves.splits.length);
        int unmarked = moves.half(heap - moves.splits[0]) - marks;
        boolean searches = moves.half(heap - moves.reach()) - marks >= SEARCH_CHUNK;
        for (int taken : moves.splits) {
            int beans = heap - taken;
            mark(values, beans, Math.max(1, beans - known + 1), searches ? marks : moves.half(beans), reached);
        }
        if (!searches) {
            return nextMissing(0);
        }
        return search(kernels, heap, values, reversed, marks, (unmarked + SEARCH_CHUNK - 1) / SEARCH_CHUNK);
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

    private int search(Kernels kernels, int heap, short[] values, short[] reversed, int marks, int chunks) {
        long round = (long) chunks * moves.splits.length;
        int mex = reached.length;
        int next = nextMissing(0);
        int busy = 0;
        int place = 0;
        int chunk = 0;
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
            int beans = heap - moves.splits[place];
            // The last chunk steps back, so as to end at the middle.
            int part = Math.min(marks + (chunk + 1) * SEARCH_CHUNK, moves.half(beans));
            busy &= ~kernels.find(values, beans - part, reversed, reversed.length - 1 - part, wanted);
            if (++chunk == chunks) {
                chunk = 0;
                place = (place + 1) % moves.splits.length;
            }
        }
    }
}
