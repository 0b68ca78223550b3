package org.bouton.worksheet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.bouton.base.Heaps;
import org.bouton.board.Nimble;
import org.bouton.document.Block;
import org.bouton.document.Board;
import org.bouton.document.Document;
import org.bouton.document.Table;
import org.bouton.game.Ending;
import org.bouton.game.HeapsGame;
import org.bouton.game.Outcome;
import org.bouton.heap.HeapGame;
import org.bouton.internal.Lazy;
import org.bouton.internal.Words;
import org.bouton.nim.BinaryColumns;
import org.bouton.nim.Nim;
import org.bouton.nim.NimLike;

/** The exercises on one position of a game. */
final class Exercises<M> {
    private static final int MOST_WINNING_MOVES = 20;

    private final HeapsGame<M> game;

    Exercises(HeapsGame<M> game) {
        this.game = game;
    }

    static Problem binary(Heaps numbers) {
        Table working = BinaryColumns.of(numbers).orElseThrow();
        // The last column spells out the powers of two, or holds all the digits of a long number.
        boolean spaced = working.footer().size() < working.header().size();
        List<String> header = working.header().subList(1, working.footer().size());
        List<List<String>> rows = new ArrayList<>();
        for (BigInteger number : numbers.numbers()) {
            rows.add(blanks(number.toString(), header.size()));
        }
        String task = "Write " + Words.list(numbers.numbers(), "and") + " in binary, and add "
                + (numbers.size() == 1 ? "up " : "") + "each column without carrying. What is the nim-sum?";
        Document.Builder question = Document.builder().paragraph(task);
        if (spaced) {
            question.add(new Table(header, rows, blanks("nim-sum", header.size()), Set.of()));
        }
        Document answer = Document.builder()
                .paragraph(task)
                .paragraph("Answer: the nim-sum is " + numbers.nimSum() + ", or "
                        + numbers.nimSum().toString(2)
                        + " in binary. It has a 1 where a column has an odd number of ones.")
                .add(working)
                .build();
        return new Problem(Problem.Kind.BINARY, question.build(), spaced ? 1 : numbers.size() + 2, answer);
    }

    static List<String> blanks(String label, int columns) {
        List<String> row = new ArrayList<>(Collections.nCopies(columns, ""));
        row.set(0, label);
        return row;
    }

    Problem whoWins(Heaps position) {
        Document question = shown(position, "Would you rather move first or second? Say why.");
        Outcome outcome = game.outcome(position);
        Document.Builder answer = Document.builder().add(question);
        answer.paragraph("Answer: move " + (outcome == Outcome.N ? "first" : "second") + ", since "
                + outcome.verdict() + "."
                + Lazy.first(game.winningMoves(position), 1).stream()
                        .findFirst()
                        .map(move -> " One winning move: " + told(position, move) + ".")
                        .orElse(""));
        return new Problem(
                Problem.Kind.WHO_WINS,
                question,
                3,
                answer.add(working(position)).build());
    }

    boolean hasFewWinningMoves(Heaps position) {
        return Lazy.first(game.winningMoves(position), MOST_WINNING_MOVES + 1).size() <= MOST_WINNING_MOVES;
    }

    Problem winningMoves(Heaps position) {
        Document question = shown(position, "List every winning move, or say that there is none.");
        List<String> moves = new ArrayList<>();
        game.winningMoves(position).forEach(move -> moves.add(told(position, move)));
        Document.Builder answer = Document.builder().add(question);
        if (moves.isEmpty()) {
            answer.paragraph("Answer: there is none"
                    + (game.moves(position).iterator().hasNext() ? ", and " : ". The game is over, and ")
                    + game.outcome(position).verdict() + ".");
        } else {
            answer.items("Answer: " + Words.count(moves.size(), "winning move") + ".", moves);
        }
        return new Problem(
                Problem.Kind.WINNING_MOVES,
                question,
                4,
                answer.add(working(position)).build());
    }

    /** Between Nimble and Nim in either direction, or from another disguise to Nim. */
    Problem translate(Heaps position, boolean toNim) {
        if (game instanceof NimLike) {
            return toNim ? nimbleToNim(position) : nimToNimble(position);
        }
        Document question = shown(position, "Which Nim position is this in disguise? Who wins?");
        Document answer = Document.builder()
                .add(question)
                .paragraph("Answer: the Nim position " + game.asNim(position).orElseThrow() + ", so "
                        + game.outcome(position).verdict() + ".")
                .add(working(position))
                .build();
        return new Problem(Problem.Kind.TRANSLATE, question, 3, answer);
    }

    private Problem nimbleToNim(Heaps coins) {
        Board board = Nimble.normal().draw(coins).orElse(null);
        Document.Builder question = Document.builder()
                .paragraph("Here is a position of Nimble"
                        + (board == null ? ", with " + Nimble.normal().describe(coins) : "")
                        + ". Write down the Nim position that it matches. Who wins?");
        Document asked = (board == null ? question : question.add(board)).build();
        Document.Builder answer = Document.builder()
                .add(asked)
                .paragraph("Answer: Nim with "
                        + Nim.normal().describe(Nimble.normal().toNim(coins)) + ", so "
                        + game.outcome(coins).verdict() + ". A coin on square k is a heap of k.");
        return new Problem(
                Problem.Kind.TRANSLATE, asked, 2, answer.add(nimWorking(coins)).build());
    }

    private Problem nimToNimble(Heaps heaps) {
        Heaps coins = Nimble.normal().fromNim(heaps);
        String task = "Here is a position of Nim, with " + Nim.normal().describe(heaps)
                + ". Show the Nimble position that it matches. Who wins?";
        Document.Builder question = Document.builder().paragraph(task);
        Nim.normal().draw(heaps).ifPresent(question::add);
        Document.Builder answer = Document.builder()
                .paragraph(task)
                .paragraph("Answer: Nimble with " + Nimble.normal().describe(coins) + ", so "
                        + game.outcome(heaps).verdict() + ". A heap of k is a coin on square k.");
        Nimble.normal().draw(coins).ifPresent(board -> {
            question.add(emptied(board));
            answer.add(board);
        });
        return new Problem(
                Problem.Kind.TRANSLATE,
                question.build(),
                1,
                answer.add(nimWorking(heaps)).build());
    }

    private static Board emptied(Board strip) {
        List<Board.Cell> cells = new ArrayList<>();
        for (Board.Cell cell : strip.rows().get(0).cells()) {
            cells.add(new Board.Cell(cell.piece(), 0, cell.label()));
        }
        return new Board(List.of(new Board.Row("", cells)));
    }

    private Document nimWorking(Heaps heaps) {
        return game.ending() == Ending.MISERE ? Nim.misere().explain(heaps) : columns(heaps);
    }

    private static Document columns(Heaps heaps) {
        Document.Builder text = Document.builder();
        BinaryColumns.of(heaps).ifPresent(text::add);
        return text.paragraph(
                        heaps.nimSum().signum() == 0
                                ? "Every column is even, so the nim-sum is 0: this is a P-position."
                                : "The nim-sum is " + heaps.nimSum() + ", not 0: this is an N-position, and a move wins"
                                        + " just when it makes the nim-sum 0.")
                .build();
    }

    private Document shown(Heaps position, String task) {
        Document.Builder text = Document.builder().paragraph("Position: " + game.describe(position) + ". " + task);
        game.draw(position).filter(board -> !board.rows().isEmpty()).ifPresent(text::add);
        return text.build();
    }

    private String told(Heaps position, M move) {
        return game.describe(position, move) + ", leaving " + game.writePosition(game.play(position, move));
    }

    private Document working(Heaps position) {
        if (game instanceof HeapGame heapGame) {
            return valueWorking(heapGame, position);
        }
        if (game.ending() == Ending.NORMAL || game instanceof NimLike) {
            return game.explain(position);
        }
        // A search has no argument but the moves and their replies.
        List<Block> blocks = new ArrayList<>(game.solve(position).explanation().blocks());
        blocks.removeIf(block -> block instanceof Block.Heading);
        return new Document(blocks);
    }

    /** A line for each heap, where the game's own explanation takes a table. */
    private Document valueWorking(HeapGame heapGame, Heaps position) {
        List<String> lines = new ArrayList<>();
        for (BigInteger heap : position.numbers()) {
            lines.add("A heap of " + heap + " " + ValueTables.mexWorking(heapGame, new Heaps(List.of(heap))));
        }
        return Document.builder()
                .items("Each heap acts as a Nim heap of its nim value:", lines)
                .add(columns(heapGame.asNim(position).orElseThrow()))
                .build();
    }
}
