package org.bouton.page;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.bouton.base.BadInputException;
import org.bouton.base.Expression;
import org.bouton.base.Heaps;
import org.bouton.base.Resources;
import org.bouton.catalogue.Catalogue;
import org.bouton.count.Family;
import org.bouton.document.Document;
import org.bouton.internal.Words;

/** A stretch of the list of a family. With three heaps of at most 15, it is Bouton's table of 1901. */
record ListQuestion(Request request, Catalogue catalogue, Resources resources) implements Question {
    private static final int MOST_POSITIONS = 1_000;

    @Override
    public Json answer() {
        FamilyForm form = new FamilyForm(request, catalogue, resources);
        if (form.usesN()) {
            throw new BadInputException("n has no value in a table. Give numbers, or count a sequence under Counts");
        }
        Family family = form.at(BigInteger.ZERO);
        BigInteger skip = request.read("skip", "Skip", Expression::number).orElse(BigInteger.ZERO);
        List<Heaps> positions = new ArrayList<>();
        StringBuilder lines = new StringBuilder();
        Iterator<Heaps> rest = family.listFrom(skip).iterator();
        while (positions.size() < MOST_POSITIONS && rest.hasNext()) {
            Heaps position = rest.next();
            positions.add(position);
            PageLimitException.checkLength(lines.append(position).append('\n'));
        }
        BigInteger end = skip.add(BigInteger.valueOf(positions.size()));
        String extent = skip.signum() == 0 && !rest.hasNext()
                ? "There " + (positions.size() == 1 ? "is " : "are ") + positions.size() + "."
                : positions.isEmpty()
                        ? "None is left after " + Words.brief(skip) + "."
                        : "These are numbers " + Words.brief(skip.add(BigInteger.ONE)) + " to " + Words.brief(end)
                                + ".";
        Json answer = new Json()
                .put(
                        "html",
                        Document.builder()
                                .paragraph("The " + family + ". " + extent)
                                .build())
                .texts("positions", positions)
                .objects("files", List.of(Terms.file("CSV", "positions.csv", csv(positions))));
        return rest.hasNext() ? answer.put("next", end.toString()) : answer;
    }

    /** A column for each heap of the longest position. */
    static String csv(List<Heaps> positions) {
        int width = 1;
        for (Heaps position : positions) {
            width = Math.max(width, position.size());
        }
        StringBuilder csv = new StringBuilder();
        for (int heap = 1; heap <= width; heap++) {
            csv.append("heap").append(heap).append(heap < width ? ',' : '\n');
        }
        for (Heaps position : positions) {
            csv.append(Words.join(position.numbers(), ","));
            csv.append(",".repeat(width - Math.max(1, position.size()))).append('\n');
        }
        return csv.toString();
    }

    @Override
    public Command command() {
        return FamilyForm.command("list", request).options("skip");
    }
}
