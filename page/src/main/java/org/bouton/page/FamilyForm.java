package org.bouton.page;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.bouton.base.Expression;
import org.bouton.base.NumberSet;
import org.bouton.base.Resources;
import org.bouton.catalogue.Catalogue;
import org.bouton.count.Family;
import org.bouton.game.HeapsGame;
import org.bouton.game.Outcome;

/** The fields that describe a family of positions. Each has the name of its option on the command line. */
final class FamilyForm {
    private record Bound(Expression number, BiFunction<Family, BigInteger, Family> condition) {}

    private final Request request;
    private final Resources resources;
    private final HeapsGame<?> game;
    private final Optional<Expression> heaps;
    private final Optional<NumberSet> sizes;
    private final List<Bound> bounds = new ArrayList<>();

    FamilyForm(Request request, Catalogue catalogue, Resources resources) {
        this.request = request;
        this.resources = resources;
        game = catalogue.game(request.game(), request.ending());
        heaps = request.text("heaps").equalsIgnoreCase("any")
                ? Optional.empty()
                : Optional.of(request.require("heaps", "Heaps", Expression::parse, "3, or any"));
        sizes = request.read("sizes", "Sizes", NumberSet::parse);
        bound("min", "At least", Family::atLeast);
        bound("max", "At most", Family::atMost);
        bound("total", "Total", Family::total);
    }

    private void bound(String name, String label, BiFunction<Family, BigInteger, Family> condition) {
        request.read(name, label, Expression::parse).ifPresent(number -> bounds.add(new Bound(number, condition)));
    }

    static Command command(String name, Request request) {
        return new Command(name, request)
                .game()
                .options("heaps", "min", "max", "total", "sizes", "outcome")
                .flags("ordered", "distinct");
    }

    boolean usesN() {
        return heaps.filter(Expression::usesN).isPresent() || bounds.stream().anyMatch(bound -> bound.number.usesN());
    }

    Family at(BigInteger n) {
        Family family = heaps.isPresent() ? Family.ofHeaps(heaps.get().at(n)) : Family.ofAnyHeaps();
        family = family.in(game).using(resources);
        family = switch (request.text("outcome")) {
            case "N" -> family.outcome(Outcome.N);
            case "any" -> family.anyOutcome();
            default -> family;
        };
        family = request.has("ordered") ? family.ordered() : family;
        family = request.has("distinct") ? family.distinct() : family;
        family = sizes.isPresent() ? family.sizes(sizes.get()) : family;
        for (Bound bound : bounds) {
            family = bound.condition.apply(family, bound.number.at(n));
        }
        return family;
    }
}
