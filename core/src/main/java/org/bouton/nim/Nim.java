package org.bouton.nim;

import org.bouton.base.Heaps;
import org.bouton.base.Resources;
import org.bouton.document.Document;
import org.bouton.game.Ending;
import org.bouton.internal.Words;

/** Nim: a move takes some or all of one heap. */
public final class Nim extends NimLike {
    private static final Nim NORMAL = new Nim(Ending.NORMAL);
    private static final Nim MISERE = new Nim(Ending.MISERE);

    private Nim(Ending ending) {
        super(ending);
    }

    /** The last move wins. */
    public static Nim normal() {
        return NORMAL;
    }

    /** The last move loses. */
    public static Nim misere() {
        return MISERE;
    }

    @Override
    public Nim misere(Resources resources) {
        return MISERE;
    }

    @Override
    public String name() {
        return "nim";
    }

    @Override
    public String title() {
        return "Nim";
    }

    @Override
    public String rule() {
        return "A move takes any positive number from one heap.";
    }

    @Override
    public Document explain(Heaps position) {
        return ending() == Ending.NORMAL ? NimWorking.normal(position) : NimWorking.misere(position);
    }

    /** The end of the working for any game that has been shown to be these Nim heaps in disguise, in normal play. */
    public static Document explainDisguise(Heaps heaps) {
        return Document.builder()
                .paragraph("So this is really the Nim position " + Words.brief(heaps)
                        + ". A move that raises a Nim heap changes"
                        + " nothing in the argument, since the opponent can lower it again; it wins if it leaves a nim-sum of 0."
                        + " The rest is about those Nim heaps.")
                .add(NORMAL.explain(heaps))
                .build();
    }
}
