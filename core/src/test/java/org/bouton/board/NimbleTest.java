package org.bouton.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.BigRange;
import net.jqwik.api.constraints.Size;
import org.bouton.base.Heaps;
import org.bouton.game.HeapMove;
import org.bouton.nim.Nim;

class NimbleTest {
    @Property(seed = "1901", tries = 200)
    void isNimMoveForMove(
            @ForAll @Size(max = 6) List<@BigRange(min = "0", max = "12") BigInteger> squares, @ForAll boolean misere) {
        Nimble nimble = misere ? Nimble.misere() : Nimble.normal();
        Nim nim = misere ? Nim.misere() : Nim.normal();
        Heaps coins = new Heaps(squares);
        Heaps heaps = nimble.toNim(coins);
        assertThat(nimble.fromNim(heaps)).isEqualTo(coins);
        assertThat(nimble.moves(coins)).containsExactlyElementsOf(nim.moves(heaps));
        assertThat(nimble.winningMoves(coins)).containsExactlyElementsOf(nim.winningMoves(heaps));
        for (HeapMove move : nim.moves(heaps)) {
            Nimble.Slide slide = nimble.fromNim(move);
            assertThat(nimble.play(coins, nimble.toNim(coins, slide)).sortedNonempty())
                    .isEqualTo(nimble.fromNim(nim.play(heaps, move)).sortedNonempty())
                    .isEqualTo(coins.with(squares.indexOf(slide.from()), slide.to())
                            .sortedNonempty());
        }
    }
}
