package org.bouton.nim;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.Size;
import org.bouton.base.Heaps;
import org.bouton.game.Exhaustive;
import org.bouton.game.HeapMove;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NimTest {
    private static final Exhaustive<Heaps, HeapMove> NORMAL = new Exhaustive<>(Nim.normal());
    private static final Exhaustive<Heaps, HeapMove> MISERE = new Exhaustive<>(Nim.misere());

    @Property(seed = "1901", tries = 500)
    void agreesWithExhaustiveSearchInBothEndings(
            @ForAll @Size(max = 5) List<@BigRange(min = "0", max = "9") BigInteger> sizes) {
        Heaps heaps = new Heaps(sizes);
        assertThat(Nim.normal().outcome(heaps)).isEqualTo(NORMAL.outcome(heaps));
        assertThat(Nim.normal().winningMoves(heaps)).containsExactlyElementsOf(NORMAL.winningMoves(heaps));
        assertThat(Nim.misere().outcome(heaps)).isEqualTo(MISERE.outcome(heaps));
        assertThat(Nim.misere().winningMoves(heaps)).containsExactlyElementsOf(MISERE.winningMoves(heaps));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 0 9 | take it all
            false | 5 5 | copy the opponent
            false | 13 12 8 | 8 + 4 + 1
            false | 13 12 8 | 12 XOR 9 = 5, which is smaller: take 7
            false | 3 4 5 | 4 XOR 2 = 6, which is larger
            false | 4 3 7 | take 7 from heap 3 4 3 0 take 1 from heap 1 3 3 0
            false | 2^70+1 5 | = 2^70 + 1
            true | 1 1 2 | leave 1 in it
            true | 1 7 | take it all
            true | 1 1 1 | the last falls to the player to move
            """)
    void theWorkingSays(boolean misere, String position, String phrase) {
        String working = (misere ? Nim.misere() : Nim.normal())
                .solve(Heaps.parse(position))
                .explanation()
                .toString();
        assertThat(working.replaceAll("\\s+", " ")).contains(phrase);
    }
}
