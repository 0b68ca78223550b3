package org.bouton.catalogue;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bouton.base.BadInputException;
import org.bouton.base.Expression;
import org.bouton.base.NumberSet;
import org.bouton.base.Position;
import org.bouton.base.Resources;
import org.bouton.board.Nimble;
import org.bouton.board.Northcott;
import org.bouton.board.SilverDollar;
import org.bouton.board.Staircase;
import org.bouton.board.Turtles;
import org.bouton.coupled.Moore;
import org.bouton.coupled.Wythoff;
import org.bouton.game.Ending;
import org.bouton.game.Game;
import org.bouton.game.HeapsGame;
import org.bouton.game.HeapwiseGame;
import org.bouton.game.Setup;
import org.bouton.heap.HeapGame;
import org.bouton.heap.ValueSolver;
import org.bouton.internal.Lazy;
import org.bouton.internal.Words;
import org.bouton.nim.Nim;
import org.bouton.sum.Sum;

/**
 * Every game, by the names that people type, in any letter case: "Kayles", ".137", "S(1,3,4)". A catalogue keeps the
 * games that it made lately, so that they share their tables. It is safe for several threads.
 */
public final class Catalogue {
    private static final int REMEMBERED = 64;

    /**
     * One line of the catalogue.
     *
     * @param form how the game is named: "take=SET"
     * @param example a game of that form: "take=1,3,4"
     * @param position a position of that game
     */
    public record Entry(String form, String example, String position) {}

    private record Line(Entry entry, Function<String, HeapsGame<?>> maker) {
        String key() {
            return GameName.read(entry.example()).key();
        }
    }

    private static final List<Line> LINES = List.of(
            plain("nim", "3 4 5", Nim::normal),
            plain("nimble", "1 4 4 5", Nimble::normal),
            plain("staircase", "2 1 3 4", Staircase::new),
            plain("silver-dollar", "2 5 7 10", SilverDollar::new),
            plain("turtles", "THTTHTTH", Turtles::new),
            line(
                    "northcott, northcott=W",
                    "northcott",
                    "2 6 1 4 3 8",
                    w -> w.isEmpty() ? new Northcott() : new Northcott(Expression.number(w))),
            line("moore=K", "moore=2", "5 8 10", k -> new Moore(Expression.number(k))),
            plain("wythoff", "7 10", Wythoff::new),
            line("take=SET", "take=1,3,4", "9 12", Catalogue::take),
            line("take=divisors", "take=divisors", "12 18", Catalogue::take),
            line("take=coprime", "take=coprime", "9 14", Catalogue::take),
            line("take-all-but=SET", "take-all-but=2,3", "7 10", set -> HeapGame.takeAllBut(NumberSet.parse(set))),
            line("0.137, 4.7, 0.3F, ...", "0.16", "9 14", HeapGame::octal),
            plain("kayles", "4 11", () -> HeapGame.octal("0.77")),
            plain("dawson", "6 11", () -> HeapGame.octal("0.137")),
            plain("dawson-kayles", "7 12", () -> HeapGame.octal("0.07")),
            plain("officers", "5 11", () -> HeapGame.octal("0.6")),
            plain("grundy", "5 8 13", HeapGame::grundy),
            plain("lasker", "2 5 7", HeapGame::lasker));

    private final ValueSolver solver;
    private final Resources resources;
    private final Map<String, HeapsGame<?>> made = new LinkedHashMap<>();

    /** A catalogue whose heap games use the given solver, and whose games keep to the given limits. */
    public Catalogue(ValueSolver solver, Resources resources) {
        this.solver = solver;
        this.resources = resources;
    }

    /** A catalogue with the plain solver and the standard limits. */
    public static Catalogue standard() {
        return new Catalogue(ValueSolver.plain(), Resources.standard());
    }

    public static List<Entry> entries() {
        return Lazy.first(Lazy.map(LINES, Line::entry), LINES.size());
    }

    private static Line line(String form, String example, String position, Function<String, HeapsGame<?>> maker) {
        return new Line(new Entry(form, example, position), maker);
    }

    private static Line plain(String name, String position, Supplier<HeapsGame<?>> maker) {
        return line(name, name, position, argument -> {
            if (!argument.isEmpty()) {
                throw new BadInputException("the game " + name + " takes nothing after its name, but "
                        + Words.quote(argument) + " follows. Write just " + name);
            }
            return maker.get();
        });
    }

    private static HeapGame take(String set) {
        return switch (set) {
            case "divisors" -> HeapGame.takeDivisors();
            case "coprime" -> HeapGame.takeCoprime();
            default -> {
                Words.closest(set, List.of("divisors", "coprime"))
                        .filter(near -> !set.startsWith("prime"))
                        .ifPresent(near -> {
                            throw new BadInputException(
                                    Words.quote(set) + " is not a set. Did you mean take=" + near + "?");
                        });
                yield HeapGame.take(NumberSet.parse(set));
            }
        };
    }

    /**
     * The game of a name, in normal play.
     *
     * @throws BadInputException if there is none; the message suggests the nearest
     */
    public synchronized HeapsGame<?> game(String name) {
        HeapsGame<?> game = made.get(name);
        if (game == null) {
            game = make(name);
            game = game instanceof HeapGame heapGame ? heapGame.using(solver, resources) : game;
            if (made.size() == REMEMBERED) {
                made.remove(made.keySet().iterator().next());
            }
            made.put(name, game);
        }
        return game;
    }

    public HeapsGame<?> game(String name, Ending ending) {
        return ending == Ending.MISERE ? game(name).misere(resources) : game(name);
    }

    private static HeapsGame<?> make(String text) {
        GameName name = GameName.read(text);
        List<String> known = new ArrayList<>();
        for (Line line : LINES) {
            if (line.key().equals(name.key())) {
                if (name.argument().isEmpty()
                        && !GameName.read(line.entry.example()).argument().isEmpty()) {
                    throw new BadInputException(
                            Words.quote(text) + " is not a whole game. Write it as in " + line.entry.example());
                }
                return line.maker.apply(name.argument());
            }
            known.add(line.key());
        }
        throw new BadInputException(Words.quote(text) + " is not a game. "
                + Words.closest(name.key(), known)
                        .map(near -> "Did you mean " + near + "?")
                        .orElse("Name one such as nim, kayles, 0.137 or take=1,3,4"));
    }

    /** The game of a name, if a single heap of it has a nim value. */
    public HeapGame heapGame(String name) {
        return part(name) instanceof HeapGame game ? game : HeapGame.nim().using(solver, resources);
    }

    private HeapwiseGame part(String name) {
        HeapsGame<?> game = game(name);
        if (game instanceof HeapwiseGame heapwise) {
            return heapwise;
        }
        throw new BadInputException(
                game.name() + " is not a heap game, in which a move changes one heap on its own. Name one such"
                        + " as nim, kayles, 0.137 or take=1,3,4");
    }

    /** Whether a text is written as a sum, which names its own games. */
    public static boolean isSum(String position) {
        return position.indexOf(':') >= 0 || position.indexOf('：') >= 0;
    }

    /** Reads a sum with its position, as in "kayles:11 + nim:7". */
    public Setup<?, ?> sum(String text, Ending ending) {
        Setup<?, ?> normal = Sum.parse(text, this::part);
        return ending == Ending.MISERE ? misere(normal) : normal;
    }

    private <P extends Position, M> Setup<P, M> misere(Setup<P, M> normal) {
        Game<P, M> game = normal.game().misere(resources);
        return new Setup<>(game, normal.position());
    }

    /** Reads a position of a game, or a sum. A sum stands on its own, so the game must then be Nim, the default. */
    public Setup<?, ?> read(HeapsGame<?> game, String position) {
        if (!isSum(position)) {
            return Setup.read(game, position);
        }
        if (!(game instanceof Nim)) {
            throw new BadInputException(
                    Words.quote(position) + " is a sum, which names its own games, but the game is given as "
                            + game.name() + ". Leave one of the two out");
        }
        return sum(position, game.ending());
    }
}
