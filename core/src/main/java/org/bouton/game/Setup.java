package org.bouton.game;

import org.bouton.base.Position;
import org.bouton.base.SeededRandom;

/** A game with one of its positions, for a caller who does not know the game's types. */
public record Setup<P extends Position, M>(Game<P, M> game, P position) {
    public static <P extends Position, M> Setup<P, M> read(Game<P, M> game, String position) {
        return new Setup<>(game, game.readPosition(position));
    }

    public static <P extends Position, M> Setup<P, M> random(Game<P, M> game, SeededRandom random) {
        return new Setup<>(game, game.randomPosition(random));
    }

    public Outcome outcome() {
        return game.outcome(position);
    }

    public Solution<P, M> solve() {
        return game.solve(position);
    }

    /** A new match from this position. */
    public Match<P, M> start() {
        return new Match<>(game, position);
    }
}
