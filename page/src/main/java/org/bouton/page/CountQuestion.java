package org.bouton.page;

import java.math.BigInteger;
import java.util.Optional;
import org.bouton.base.Expression;
import org.bouton.base.Range;
import org.bouton.base.Resources;
import org.bouton.catalogue.Catalogue;
import org.bouton.count.Family;
import org.bouton.document.Document;
import org.bouton.internal.Words;

/** One count, or a sequence of them if a field uses n. */
record CountQuestion(Request request, Catalogue catalogue, Resources resources) implements Question {
    @Override
    public Json answer() {
        FamilyForm form = new FamilyForm(request, catalogue, resources);
        Optional<BigInteger> modulus = request.read("mod", "Modulo", Expression::number);
        String reduced = modulus.map(m -> ", modulo " + Words.brief(m)).orElse("");
        if (!form.usesN()) {
            Family family = form.at(BigInteger.ZERO);
            BigInteger count = modulus.isPresent() ? family.countModulo(modulus.get()) : family.count();
            return new Json()
                    .put("html", line("The number of " + family + reduced + ":"))
                    .put("count", count.toString());
        }
        Range range = request.require("n", "Range of n", Range::parse, "1..64");
        Terms terms = new Terms(range);
        if (modulus.isPresent()) {
            Family.sequenceModulo(range, form::at, n -> modulus.get(), terms);
        } else {
            Family.sequence(range, form::at, terms);
        }
        String last = "The last, for n = " + Words.brief(range.last()) + ", is the number of " + form.at(range.last());
        return terms.addTo(
                new Json().put("html", line("One count for each n. " + last + reduced + ".")), "n", "counts");
    }

    private static Document line(String text) {
        return Document.builder().paragraph(text).build();
    }

    @Override
    public Command command() {
        Command command = FamilyForm.command("count", request).options("mod");
        return new FamilyForm(request, catalogue, resources).usesN() ? command.options("n") : command;
    }
}
