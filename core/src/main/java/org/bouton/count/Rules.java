package org.bouton.count;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import org.bouton.base.BadInputException;
import org.bouton.base.Heaps;
import org.bouton.base.Resources;
import org.bouton.coupled.Wythoff;
import org.bouton.game.Ending;
import org.bouton.game.HeapsGame;
import org.bouton.game.Outcome;
import org.bouton.internal.Lazy;
import org.jspecify.annotations.Nullable;

/** The test for a game that is no sum of heap values, so that its positions must be judged one by one. */
record Rules(
        HeapsGame<?> game,
        @Nullable Outcome outcome,
        @Nullable BigInteger nimSum) {
    private static final double LONG_SEARCH = 1e8;

    /** A search remembers each position in about 120 bytes, and gives its memory a third of the JVM's. */
    private static final double SEARCH_BYTES = 360;

    /** About the steps of one {@link #test}. */
    double steps() {
        return game.ending() == Ending.MISERE ? 20_000 : game instanceof Wythoff ? 3_000 : 600;
    }

    boolean test(Heaps position) {
        if (!game.isPosition(position)) {
            return false;
        }
        if (nimSum == null) {
            return outcome == null || game.outcome(position) == outcome;
        }
        return game.nimValue(position)
                .orElseThrow(() -> new BadInputException(
                        "Bouton has no nim values for " + game.title() + ". Ask for an outcome, P or N"))
                .equals(nimSum);
    }

    /** Whether {@link #partner} applies: each heap of Wythoff's game is in one P-position. */
    boolean hasPartners() {
        return game instanceof Wythoff && outcome == Outcome.P;
    }

    /** The second heap of the P-position with this first one, or {@code most} if it is no smaller than that. */
    BigInteger partner(BigInteger first, BigInteger most) {
        for (Heaps reached : winningOptions(game, new Heaps(List.of(first, most)))) {
            if (reached.get(0).equals(first)) {
                return reached.get(1);
            }
        }
        return most;
    }

    private static <M> Iterable<Heaps> winningOptions(HeapsGame<M> game, Heaps position) {
        return Lazy.map(game.winningMoves(position), move -> game.play(position, move));
    }

    /** The count of a selection that has these rules. */
    Plan count(Selection selection, Planner planner) {
        Resources resources = planner.resources();
        if (Planner.simplify(selection.query()) == null) {
            return Plan.ZERO;
        }
        if (game instanceof Wythoff && outcome == Outcome.N) {
            Rules opposite = new Rules(game, Outcome.P, null);
            Plan losses = Walk.plan(new Selection(selection.query(), selection.reachesTop(), false, false, opposite));
            return selection.shape().count(planner, null).plus(losses.times(ONE.negate()));
        }
        Plan walk = Walk.plan(selection);
        if (game.ending() == Ending.NORMAL || walk.steps() < LONG_SEARCH || !walk.fits(resources)) {
            return walk;
        }
        // The search goes through the positions below each one, which the walk has mostly met already. Where heaps
        // split there are many more, so the last position is tried first, and the search's own refusal comes at once.
        BigInteger size = selection.shape().count(planner, null).run(resources);
        if (size.signum() > 0) {
            Heaps last = new Ranking(selection.shape(), planner).unrank(size.subtract(ONE));
            if (splits(game, last)) {
                var unused = test(last);
            }
        }
        return new Plan(walk.steps(), walk.bytes() + SEARCH_BYTES * size.doubleValue(), walk.work());
    }

    private static <M> boolean splits(HeapsGame<M> game, Heaps position) {
        return game.isPosition(position)
                && Lazy.first(game.moves(position), 200).stream()
                        .anyMatch(move -> game.play(position, move).size() > position.size());
    }
}
