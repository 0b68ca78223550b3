package org.bouton.page;

import org.bouton.base.Range;
import org.bouton.catalogue.Catalogue;
import org.bouton.document.Document;
import org.bouton.heap.HeapGame;
import org.bouton.internal.Words;

/** The nim value of each single heap in a range. */
record ValuesQuestion(Request request, Catalogue catalogue) implements Question {
    @Override
    public Json answer() {
        HeapGame game = catalogue.heapGame(request.game());
        Range range = request.require("n", "Heaps", Range::parse, "0..200");
        Terms terms = new Terms(range);
        game.values(range, terms);
        Document words = Document.builder()
                .paragraph(game.title() + ". " + game.rule() + " These are the nim values of the heaps from "
                        + Words.brief(range.first()) + " to " + Words.brief(range.last()) + ".")
                .build();
        return terms.addTo(new Json().put("html", words), "heap", "values");
    }

    @Override
    public Command command() {
        return new Command("values", request).word(request.game()).options("n");
    }
}
