package org.bouton.game;

/** What the last move does. */
public enum Ending {
    /** The last move wins, so a position with no move is P. */
    NORMAL,
    /** The last move loses, so a position with no move is N. */
    MISERE;

    /** "last move wins" or "last move loses". */
    public String rule() {
        return this == NORMAL ? "last move wins" : "last move loses";
    }
}
