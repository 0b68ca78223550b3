package org.bouton.game;

/** Which rows of numbers are a game's positions, and which of them are the same position. */
public enum Layout {
    /** Any heaps; their order does not matter to the game. */
    FREE,
    /** Any numbers, each with a meaning of its own by its place: staircase Nim. */
    ORDERED,
    /** Different squares, from 1, in any order: the silver dollar game, turning turtles. */
    DISTINCT,
    /** Two different columns for each row, in order: Northcott's game. */
    ROWS,
    /** Exactly two heaps, in either order: Wythoff's game. */
    PAIR;

    /** Whether reordering the numbers makes another position. */
    public boolean isOrdered() {
        return this == ORDERED || this == ROWS;
    }
}
