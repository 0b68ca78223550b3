package org.bouton.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouton.base.Position;
import org.bouton.document.Board;

/** One game being played, with its turns and undo. Player 0 moves first, then player 1. Not for several threads. */
public final class Match<P extends Position, M> {
    private final Game<P, M> game;
    private final List<P> positions = new ArrayList<>();
    private final List<M> moves = new ArrayList<>();

    public Match(Game<P, M> game, P start) {
        this.game = game;
        positions.add(start);
    }

    public Game<P, M> game() {
        return game;
    }

    public P position() {
        return positions.get(moves.size());
    }

    /** The moves made so far. */
    public List<M> history() {
        return List.copyOf(moves);
    }

    /** The player whose turn it is: 0 or 1. */
    public int toMove() {
        return moves.size() % 2;
    }

    public boolean isOver() {
        return !game.moves(position()).iterator().hasNext();
    }

    /** The player who has won, by the ending in force, once no move is left. */
    public Optional<Integer> winner() {
        return isOver() ? Optional.of(game.ending() == Ending.MISERE ? toMove() : 1 - toMove()) : Optional.empty();
    }

    /** Makes a move, and returns its description. An illegal one is refused, and changes nothing. */
    public String play(M move) {
        P after = game.play(position(), move);
        String description = game.describe(position(), move);
        positions.add(after);
        moves.add(move);
        return description;
    }

    /** Takes back the last {@code count} moves, if that many were made. */
    public boolean undo(int count) {
        if (count > moves.size()) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            positions.remove(moves.size());
            moves.remove(moves.size() - 1);
        }
        return true;
    }

    /** The drawing, in which each player keeps their colour from turn to turn. */
    public Optional<Board> board() {
        return game.draw(position()).map(board -> toMove() == 0 ? board : board.withSidesSwapped());
    }

    /** Advice for the player to move, in a sentence. */
    public String hint() {
        List<M> advised = game.advisedMoves(position());
        if (advised.isEmpty()) {
            return isOver()
                    ? "The game is over."
                    : "No move wins against best play. Make a small one, and hope for a mistake.";
        }
        return "A winning move: " + game.describe(position(), advised.get(0)) + ".";
    }
}
