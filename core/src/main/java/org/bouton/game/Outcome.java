package org.bouton.game;

/** Who wins with best play. */
public enum Outcome {
    /** The previous player: the player to move loses. */
    P,
    /** The next player: the player to move wins. */
    N;

    /** "the player to move wins (N)" or "the player to move loses (P)". */
    public String verdict() {
        return this == P ? "the player to move loses (P)" : "the player to move wins (N)";
    }
}
