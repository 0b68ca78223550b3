package org.bouton.cli;

import org.bouton.base.Resources;
import org.bouton.catalogue.Catalogue;
import org.bouton.game.Ending;
import org.bouton.game.HeapsGame;
import picocli.CommandLine.Option;

/** The choice of a game and its ending. */
final class GameOptions {
    @Option(
            names = "--game",
            paramLabel = "GAME",
            description = "The game, such as kayles, 0.137 or take=1,3,4 (default: nim). 'bouton games' lists them.")
    String name = "nim";

    @Option(names = "--misere", description = "The last move loses.")
    boolean misere;

    Ending ending() {
        return misere ? Ending.MISERE : Ending.NORMAL;
    }

    HeapsGame<?> game(Catalogue catalogue) {
        return catalogue.game(name, ending());
    }

    HeapsGame<?> game(Resources resources) {
        return game(catalogue(resources));
    }

    /** The games with the default solver. */
    static Catalogue catalogue(Resources resources) {
        return new Catalogue(EngineOptions.defaultSolver(), resources);
    }
}
