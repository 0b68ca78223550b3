package org.bouton.board;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.bouton.base.BadInputException;
import org.bouton.base.Heaps;
import org.bouton.document.Board;
import org.bouton.internal.Words;

/** What the games on one strip of squares, numbered from 1, have in common. */
final class Strip {
    private static final int SHORTEST = 8;

    private Strip() {}

    /** Draws squares 1 to the last that is named, after any cells that stand before them. */
    static Optional<Board> draw(Heaps squares, List<Board.Cell> before, IntFunction<Board.Piece> pieceForCount) {
        if (!Board.fits(1, squares.largest())) {
            return Optional.empty();
        }
        int[] counts = new int[Math.max(SHORTEST, squares.largest().intValue()) + 1];
        for (BigInteger square : squares.numbers()) {
            counts[square.intValue()]++;
        }
        List<Board.Cell> cells = new ArrayList<>(before);
        for (int square = 1; square < counts.length; square++) {
            cells.add(new Board.Cell(pieceForCount.apply(counts[square]), counts[square], Integer.toString(square)));
        }
        return Optional.of(new Board(List.of(new Board.Row("", cells))));
    }

    /** Refuses a square 0, and a square that is named twice. */
    static Heaps distinct(Heaps squares, String noun) {
        Set<BigInteger> seen = new HashSet<>();
        for (BigInteger square : squares.numbers()) {
            if (square.signum() == 0) {
                throw new BadInputException("there is no " + noun + " 0: they are numbered from 1, as in 2 5 9");
            }
            if (!seen.add(square)) {
                throw new BadInputException(noun + " " + Words.brief(square)
                        + " is named twice, but it holds one coin. Name" + " different ones, as in 2 5 9");
            }
        }
        return squares;
    }

    static String coins(Heaps squares) {
        return squares.size() == 0
                ? "no coins"
                : (squares.size() == 1 ? "a coin on square " : "coins on squares ") + squares;
    }
}
