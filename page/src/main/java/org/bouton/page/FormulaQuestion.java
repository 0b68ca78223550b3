package org.bouton.page;

import org.bouton.base.Expression;
import org.bouton.base.Range;
import org.bouton.base.Resources;
import org.bouton.count.Family;
import org.bouton.count.Formula;

/** The formula for a number of P-positions of Nim, with its values for a graph. */
record FormulaQuestion(Request request, Resources resources) implements Question {
    @Override
    public Json answer() {
        Family family = Family.ofHeaps(request.require("heaps", "Heaps", Expression::number, "3"))
                .atLeast(request.has("empty") ? 0 : 1)
                .using(resources);
        family = request.has("ordered") ? family.ordered() : family;
        family = request.has("distinct") ? family.distinct() : family;
        Range range = request.require("n", "Range of n", Range::parse, "1..256");
        Terms terms = new Terms(range);
        Formula formula = request.has("by") ? family.formulaForTotal() : family.formulaForBound();
        String text = formula.text();
        range.forEach(n -> terms.accept(formula.at(n)));
        return terms.addTo(new Json().put("formula", text), "n", "formula");
    }

    @Override
    public Command command() {
        Command command = new Command("formula", request).options("heaps").flags("ordered", "distinct");
        command = request.has("empty") ? command.word("--min").word("0") : command;
        return request.has("by") ? command.word("--total").word("n") : command;
    }
}
