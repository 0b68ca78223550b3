package org.bouton.page;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouton.base.Heaps;
import org.bouton.base.LimitException;
import org.bouton.base.Position;
import org.bouton.document.Board;
import org.bouton.game.Game;
import org.bouton.game.Gesture;
import org.bouton.internal.Lazy;

/** The clicks that make each move in a position, and the cells that each changes. A cell is written "row,column". */
final class Gestures<P extends Position, M> {
    /** Moore's Nim can have millions of moves on a small board. Those are typed. */
    private static final int MOST_MOVES = 10_000;

    private final Game<P, M> game;
    private final P position;
    private final boolean drawn;
    private final Optional<Heaps> nimHeaps;

    /** With {@code alongside}, a move also says what it changes in the Nim heaps. */
    Gestures(Game<P, M> game, P position, boolean alongside) {
        this.game = game;
        this.position = position;
        drawn = game.draw(position).isPresent();
        nimHeaps = alongside ? asNim() : Optional.empty();
    }

    private Optional<Heaps> asNim() {
        try {
            return game.asNim(position);
        } catch (LimitException outOfReach) {
            // The game can still be played.
            return Optional.empty();
        }
    }

    Optional<Heaps> nimHeaps() {
        return nimHeaps;
    }

    /** Every gesture, or none if the moves have to be typed. */
    List<Json> all() {
        List<Json> all = new ArrayList<>();
        for (M move : moves()) {
            for (Gesture gesture : game.gestures(position, move)) {
                all.add(changes(new Json(), gesture, move)
                        .put("move", game.writeMove(position, move))
                        .put("words", game.describe(position, move))
                        .texts("clicks", cells(gesture.clicks())));
            }
        }
        return all;
    }

    private List<M> moves() {
        BigInteger count = drawn ? game.moveCount(position).orElse(BigInteger.ZERO) : BigInteger.ZERO;
        if (!drawn || count.compareTo(BigInteger.valueOf(MOST_MOVES)) > 0) {
            return List.of();
        }
        List<M> moves = Lazy.first(game.moves(position), MOST_MOVES + 1);
        return moves.size() > MOST_MOVES ? List.of() : moves;
    }

    /** Adds the cells that a move changes, if the position is drawn. */
    Json addChanges(Json json, M move) {
        List<Gesture> own = drawn ? game.gestures(position, move) : List.of();
        if (!own.isEmpty()) {
            return changes(json, own.get(0), move);
        }
        // Of moves that look alike, only one has a gesture.
        String words = game.describe(position, move);
        for (M twin : moves()) {
            if (game.describe(position, twin).equals(words)
                    && !game.gestures(position, twin).isEmpty()) {
                return changes(json, game.gestures(position, twin).get(0), move);
            }
        }
        return json;
    }

    private Json changes(Json json, Gesture gesture, M move) {
        nimHeaps.ifPresent(before -> game.asNim(game.play(position, move))
                .ifPresent(after -> json.texts("nimChanged", cells(beansTaken(before, after)))));
        return json.texts("changed", cells(gesture.changed()));
    }

    /** The beans that leave the Nim heaps, where one heap shrinks and the others stay, perhaps in another order. */
    private static List<Board.Spot> beansTaken(Heaps before, Heaps after) {
        List<BigInteger> gone = new ArrayList<>(before.sortedNonempty().numbers());
        List<BigInteger> come = new ArrayList<>();
        for (BigInteger heap : after.sortedNonempty().numbers()) {
            if (!gone.remove(heap)) {
                come.add(heap);
            }
        }
        if (gone.size() != 1 || come.size() > 1 || !Board.fits(before.size(), before.largest())) {
            return List.of();
        }
        BigInteger from = gone.get(0);
        BigInteger to = come.isEmpty() ? BigInteger.ZERO : come.get(0);
        int row = before.numbers().lastIndexOf(from);
        for (int i = Math.min(row, after.size()) - 1; i >= 0; i--) {
            row = before.get(i).equals(from) && !after.get(i).equals(from) ? i : row;
        }
        return to.compareTo(from) < 0
                ? Gesture.along(row, to.intValue(), from.intValue()).changed()
                : List.of();
    }

    private static Iterable<String> cells(List<Board.Spot> spots) {
        return Lazy.map(spots, spot -> spot.row() + "," + spot.column());
    }
}
