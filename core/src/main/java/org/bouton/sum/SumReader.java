package org.bouton.sum;

import java.util.ArrayList;
import java.util.List;
import org.bouton.base.BadInputException;
import org.bouton.base.Heaps;
import org.bouton.base.Limit;
import org.bouton.internal.Typed;
import org.bouton.internal.Words;

/** Parts the text of a sum, such as "kayles:11 + nim:7", into its games' names and their heaps. */
final class SumReader {
    private static final String EXAMPLE = ". Write parts GAME:POSITION joined by +, as in kayles:11 + nim:7";

    record Part(String game, Heaps heaps) {}

    private SumReader() {}

    static List<Part> read(String text) {
        String[] pieces = Typed.fold(text).split(":", (int) Limit.SUM_PARTS.value() + 2);
        Limit.SUM_PARTS.check(pieces.length - 1L, "the sum");
        if (pieces.length < 2) {
            throw new BadInputException(Words.quote(text) + " names no game" + EXAMPLE);
        }
        List<Part> parts = new ArrayList<>();
        String game = pieces[0];
        long heaps = 0;
        long bits = 0;
        for (int i = 1; i < pieces.length; i++) {
            // Between two colons stand a position, a plus and the next game.
            String piece = i + 1 < pieces.length ? pieces[i].replace(" xor ", " + ") : pieces[i];
            int plus = i + 1 < pieces.length ? plusBeforeGame(piece) : piece.length();
            if (plus < 0 || game.isBlank()) {
                throw new BadInputException(Words.quote(text)
                        + (plus < 0 ? " lacks a + between two parts" : " has a part with no game")
                        + EXAMPLE);
            }
            Part part = new Part(game.strip(), Heaps.parse(piece.substring(0, plus)));
            parts.add(part);
            heaps += part.heaps().size();
            bits += part.heaps().numbers().stream()
                    .mapToLong(heap -> heap.bitLength())
                    .sum();
            Limit.HEAPS.check(heaps, "the sum");
            Limit.TOTAL_DIGITS.check(bits * 3 / 10, "the sum");
            game = piece.substring(Math.min(piece.length(), plus + 1));
        }
        return parts;
    }

    /** A game's own set may hold a plus, as in take=2^3+1, but only after its equals sign. */
    private static int plusBeforeGame(String piece) {
        int equals = piece.indexOf('=');
        return piece.lastIndexOf('+', equals < 0 ? piece.length() : equals);
    }
}
