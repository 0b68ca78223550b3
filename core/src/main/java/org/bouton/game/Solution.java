package org.bouton.game;

import java.math.BigInteger;
import java.util.Optional;
import org.bouton.base.Position;
import org.bouton.document.Document;

/**
 * Who wins a position, and how.
 *
 * @param nimValue absent where it is undefined, as in misère play, or not known
 * @param moveCount absent where it is not known
 * @param winningMoves computed one at a time: there may be 10^100 of them
 */
public record Solution<P extends Position, M>(
        Game<P, M> game,
        P position,
        Outcome outcome,
        Optional<BigInteger> nimValue,
        Optional<BigInteger> moveCount,
        Iterable<M> winningMoves) {

    /** What was asked, a drawing, the outcome, and at most {@code limit} winning moves. */
    public Document report(long limit) {
        return new Report<>(this).summary(limit);
    }

    /** At most {@code limit} legal moves, each with the outcome and nim value that it leaves. */
    public Document allMoves(long limit) {
        return new Report<>(this).allMoves(limit);
    }

    /** The working: the game's own argument, and for a P-position a reply to each of the first hundred moves. */
    public Document explanation() {
        return new Report<>(this).explanation();
    }
}
