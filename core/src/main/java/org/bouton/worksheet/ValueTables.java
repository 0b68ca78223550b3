package org.bouton.worksheet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.bouton.base.Heaps;
import org.bouton.coupled.Moore;
import org.bouton.document.Document;
import org.bouton.document.Table;
import org.bouton.game.Ending;
import org.bouton.game.HeapsGame;
import org.bouton.game.Layout;
import org.bouton.game.Outcome;
import org.bouton.internal.Lazy;
import org.bouton.internal.Words;
import org.bouton.nim.NimLike;

/**
 * The exercises that fill in a table of small positions: with nim values, or in misère play with outcomes. The second
 * table goes on from the first.
 */
final class ValueTables<M> {
    static final int COUNT = 2;

    private static final int HEAPS = 10;
    private static final int ROWS = 3;
    private static final int COLUMNS = 6;
    private static final int MOST_OPTIONS = 500;
    private static final int MOST_VALUES = 20;

    private final HeapsGame<M> game;
    private final boolean misere;
    private final Map<Heaps, BigInteger> values = new HashMap<>();

    ValueTables(HeapsGame<M> game) {
        this.game = game;
        misere = game.ending() == Ending.MISERE;
    }

    /** How a position whose value the game knows gets it, after its name: "has options of value 0 and 1, so ...". */
    static <M> String mexWorking(HeapsGame<M> game, Heaps position) {
        return new ValueTables<>(game).working(position);
    }

    /** Where one heap alone is just a Nim heap, the table is of pairs. */
    Problem table(int number) {
        boolean plain = game.layout() != Layout.FREE || game instanceof NimLike || game instanceof Moore;
        return plain ? pairs(number) : singles(number);
    }

    private Problem singles(int number) {
        List<String> header = new ArrayList<>(List.of("heap"));
        List<String> row = new ArrayList<>(List.of(misere ? "P or N" : "nim value"));
        List<String> lines = new ArrayList<>();
        for (int heap = number * HEAPS; heap < (number + 1) * HEAPS; heap++) {
            header.add(Integer.toString(heap));
            row.add(cell(Heaps.of(heap)));
            lines.add("A heap of " + heap + " " + working(Heaps.of(heap)));
        }
        return problem("each single heap. ", number, new Table(header, List.of(row)), lines);
    }

    private Problem pairs(int number) {
        int first = game.layout() == Layout.DISTINCT ? 1 : 0;
        List<String> header = new ArrayList<>(List.of("a / b"));
        for (int b = first; b < first + COLUMNS; b++) {
            header.add(Integer.toString(b));
        }
        List<List<String>> rows = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (int a = first + number * ROWS; a < first + (number + 1) * ROWS; a++) {
            List<String> row = new ArrayList<>(List.of(Integer.toString(a)));
            for (int b = first; b < first + COLUMNS; b++) {
                Heaps pair = Heaps.of(a, b);
                row.add(game.isPosition(pair) ? cell(pair) : "-");
                if (game.isPosition(pair) && (b == a - 1 || b == a + 1)) {
                    lines.add("The position " + pair + " " + working(pair));
                }
            }
            rows.add(row);
        }
        String subject = "each position a b, with a down the side and b along the top (1 2 means "
                + game.describe(Heaps.of(1, 2)) + "). ";
        return problem(subject, number, new Table(header, rows), lines);
    }

    private Problem problem(String subject, int number, Table filled, List<String> working) {
        String rule = misere
                ? "A position is N if it has no move, or a move to a P-position; any other is P."
                : "A nim value is the mex: the least number, from 0, that no move leaves as a value."
                        + (filled.rows().size() == 1 ? " The value of several heaps is the nim-sum of theirs." : "");
        String task = (misere ? "Write P or N for " : "Find the nim value of ") + subject;
        List<List<String>> blank = new ArrayList<>();
        for (List<String> row : filled.rows()) {
            List<String> form = Exercises.blanks(row.get(0), row.size());
            for (int column = 1; column < row.size(); column++) {
                form.set(column, row.get(column).equals("-") ? "-" : "");
            }
            blank.add(form);
        }
        Document question = Document.builder()
                .paragraph(task + (number == 0 ? rule : "Go on from the table before."))
                .add(new Table(filled.header(), blank))
                .build();
        Document answer = Document.builder()
                .paragraph(task.strip())
                .add(filled)
                .items(filled.rows().size() == 1 ? "The working:" : "For example:", working)
                .build();
        return new Problem(Problem.Kind.TABLE, question, 0, answer);
    }

    private String cell(Heaps position) {
        return misere ? game.outcome(position).toString() : value(position).toString();
    }

    private String working(Heaps position) {
        List<M> moves = Lazy.first(game.moves(position), MOST_OPTIONS + 1);
        if (moves.isEmpty()) {
            return "has no move, so " + (misere ? "it is N." : "its value is 0.");
        }
        if (misere) {
            return game.outcome(position) == Outcome.P
                    ? "is P: every move leaves an N-position."
                    : "is N: a move leaves "
                            + game.writePosition(game.play(
                                    position, game.advisedMoves(position).get(0)))
                            + ", which is P.";
        }
        SortedSet<BigInteger> reached = moves.size() > MOST_OPTIONS ? new TreeSet<>() : reached(position);
        if (reached.isEmpty() || reached.size() > MOST_VALUES) {
            return "has too many options to list. The mex of their values is " + value(position) + ".";
        }
        return "has moves to the " + (reached.size() == 1 ? "value " : "values ")
                + Words.list(new ArrayList<>(reached), "and") + ", so its value is " + value(position) + ".";
    }

    private SortedSet<BigInteger> reached(Heaps position) {
        SortedSet<BigInteger> reached = new TreeSet<>();
        game.moves(position).forEach(move -> reached.add(value(game.play(position, move))));
        return reached;
    }

    /** By the mex rule where the game has no theory of values, as Wythoff's has none. */
    private BigInteger value(Heaps position) {
        BigInteger value = values.get(position);
        if (value == null) {
            value = game.nimValue(position).orElse(null);
        }
        if (value == null) {
            SortedSet<BigInteger> reached = reached(position);
            value = BigInteger.ZERO;
            while (reached.contains(value)) {
                value = value.add(BigInteger.ONE);
            }
        }
        values.put(position, value);
        return value;
    }
}
