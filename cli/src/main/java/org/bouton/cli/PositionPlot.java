package org.bouton.cli;

import java.nio.file.Path;
import java.util.Iterator;
import org.bouton.base.BadInputException;
import org.bouton.base.Heaps;

/** Draws positions of two or three heaps as points. */
final class PositionPlot {
    private PositionPlot() {}

    /**
     * Draws the positions into an SVG or PNG file, and returns how many there were. It refuses a bad file name before
     * it takes a position, and a position of another number of heaps.
     *
     * @param ordered whether heaps are told apart by their place; if not, each position is drawn in every order
     */
    @SuppressWarnings("DoNotCallSuggester")
    static long draw(Streams streams, Path file, String description, boolean ordered, Iterator<Heaps> positions) {
        throw new BadInputException("--plot is not available yet");
    }
}
