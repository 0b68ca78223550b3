package org.bouton.game;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.bouton.base.Limit;
import org.bouton.base.Position;
import org.bouton.base.Resources;
import org.bouton.internal.Words;

/**
 * Depth-first search for misère outcomes, with a memory that lasts from one request to the next. It keeps its own
 * stack, since a game may be a million moves long. The game must end.
 */
final class Search<P extends Position, M> {
    private static final int ENTRY_BYTES = 100;
    private static final int FRAME_BYTES = 700;
    private static final int NUMBER_BYTES = 16;

    private final Game<P, M> game;
    private final Resources resources;
    private final Map<String, Outcome> known = new HashMap<>();
    private long knownBytes;
    private long stackBytes;
    private long steps;

    Search(Game<P, M> game, Resources resources) {
        this.game = game;
        this.resources = resources;
    }

    synchronized Outcome outcome(P position) {
        begin();
        return search(position);
    }

    synchronized List<M> winningMoves(P position, int most) {
        begin();
        List<M> winning = new ArrayList<>();
        for (Iterator<M> moves = game.moves(position).iterator(); winning.size() < most && moves.hasNext(); ) {
            M move = moves.next();
            if (search(game.play(position, move)) == Outcome.P) {
                winning.add(move);
            }
        }
        return List.copyOf(winning);
    }

    private void begin() {
        steps = 0;
        stackBytes = 0;
        if (knownBytes > resources.maxBytes() / 3) {
            known.clear();
            knownBytes = 0;
        }
    }

    private final class Frame {
        final P position;
        final String key;
        final Iterator<M> moves;
        final long bytes;
        boolean moved;

        Frame(P position, String key) {
            this.position = position;
            this.key = key;
            moves = game.moves(position).iterator();
            bytes = FRAME_BYTES + (long) NUMBER_BYTES * key.length();
            stackBytes += bytes;
            // A deep stack costs the collector about as much as the moves do.
            steps += 16;
        }
    }

    private Outcome search(P start) {
        Deque<Frame> stack = new ArrayDeque<>();
        Outcome last = visit(start, stack);
        while (!stack.isEmpty()) {
            Frame top = stack.element();
            if (last != Outcome.P && top.moves.hasNext()) {
                top.moved = true;
                last = visit(game.play(top.position, top.moves.next()), stack);
            } else {
                last = last == Outcome.P || !top.moved ? Outcome.N : Outcome.P;
                known.put(top.key, last);
                knownBytes += ENTRY_BYTES + top.key.length();
                stackBytes -= stack.pop().bytes;
            }
        }
        return last;
    }

    /** Returns a known outcome, or else starts on the position and returns N, which decides nothing. */
    private Outcome visit(P position, Deque<Frame> stack) {
        P canonical = game.canonical(position);
        String key = key(canonical);
        long before = steps;
        steps += 2 + position.numbers().size() + key.length() / 4;
        if (steps > Limit.SEARCH.value() && !resources.isForced()) {
            throw Limit.SEARCH.exceededBy("misere play of " + game.title() + " has to be searched, and this position");
        }
        if (knownBytes + stackBytes > resources.maxBytes() / 3 * 2) {
            throw Limit.MEMORY.refusal("the misere search of this position is past the limit of "
                    + Words.grouped(resources.maxBytes() >> 20) + " MB of memory");
        }
        if (before >> 16 != steps >> 16) {
            resources.progress().report("steps", steps, Math.max(2 * steps, Limit.SEARCH.value()));
        }
        Outcome outcome = known.get(key);
        if (outcome == null) {
            stack.push(new Frame(canonical, key));
        }
        return outcome == null ? Outcome.N : outcome;
    }

    /** The numbers in six bits a character, which takes a tenth of the position's memory. */
    private static String key(Position position) {
        StringBuilder key = new StringBuilder();
        for (List<BigInteger> part : position.parts()) {
            for (BigInteger number : part) {
                if (number.bitLength() > 30) {
                    for (byte b : number.toByteArray()) {
                        key.append((char) (128 + (b & 15))).append((char) (128 + ((b >> 4) & 15)));
                    }
                    key.append((char) 254);
                    continue;
                }
                int rest = number.intValue();
                for (; rest >= 64; rest >>= 6) {
                    key.append((char) (64 + (rest & 63)));
                }
                key.append((char) rest);
            }
            key.append((char) 255);
        }
        return key.toString();
    }
}
