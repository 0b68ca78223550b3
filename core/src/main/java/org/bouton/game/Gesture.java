package org.bouton.game;

import java.util.List;
import org.bouton.document.Board;

/**
 * How a move is made on a drawn board. Two moves may share their clicks, or one's may begin another's; a front end then
 * asks which is meant.
 *
 * @param clicks the cells to point at, in order
 * @param changed the cells that the move changes, to show beforehand
 */
public record Gesture(List<Board.Spot> clicks, List<Board.Spot> changed) {
    public Gesture {
        clicks = List.copyOf(clicks);
        changed = List.copyOf(changed);
    }

    /** Pointing at each of the changed cells in turn. */
    public static Gesture through(Board.Spot... spots) {
        return new Gesture(List.of(spots), List.of(spots));
    }

    /** Pointing at the first of a run of cells in one row, from column {@code from} up to but not {@code to}. */
    public static Gesture along(int row, int from, int to) {
        Board.Spot[] run = new Board.Spot[to - from];
        for (int i = 0; i < run.length; i++) {
            run[i] = new Board.Spot(row, from + i);
        }
        return new Gesture(List.of(run[0]), List.of(run));
    }
}
