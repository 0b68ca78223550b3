package org.bouton.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.bouton.base.BadInputException;
import org.bouton.base.Heaps;
import org.bouton.base.Position;
import org.bouton.base.SeededRandom;
import org.bouton.document.Block;
import org.bouton.document.Board;
import org.bouton.document.Document;
import org.bouton.document.Table;
import org.bouton.game.Game;
import org.bouton.game.Match;
import org.bouton.game.Strength;
import org.bouton.nim.BinaryColumns;

/** A match, replayed from its start and its moves, and one question about it. */
final class Play<P extends Position, M> {
    private final Match<P, M> match;
    private final Game<P, M> game;
    private final Request request;
    private final List<Json> history = new ArrayList<>();
    private String problem = "";

    /** Replays the moves up to the first that is illegal, which only a damaged link can hold. */
    Play(Match<P, M> match, Request request) {
        this.match = match;
        this.request = request;
        game = match.game();
        try {
            for (String text :
                    request.has("moves") ? List.of(request.text("moves").split(";", -1)) : List.<String>of()) {
                M move = game.readMove(match.position(), text);
                history.add(words(move));
                match.play(move);
            }
        } catch (BadInputException e) {
            problem = Refusals.sentence(
                    "the game stops before move " + (history.size() + 1) + " of the link: " + e.getMessage());
        }
    }

    Json answer() {
        return switch (request.text("ask")) {
            case "state" -> state();
            case "move" -> typed();
            case "reply" -> reply();
            case "hint" -> hint();
            case "strategy" -> strategy();
            default -> throw new IllegalArgumentException("no such question: " + request.text("ask"));
        };
    }

    private Json words(M move) {
        return new Json()
                .put("move", game.writeMove(match.position(), move))
                .put("words", game.describe(match.position(), move));
    }

    private Json typed() {
        try {
            return words(game.readMove(match.position(), request.text("move")));
        } catch (BadInputException e) {
            return new Json().put("problem", Refusals.sentence(String.valueOf(e.getMessage())));
        }
    }

    private Json state() {
        Json state = new Json()
                .put("title", game.title())
                .put("rule", game.rule() + " The " + game.ending().rule() + ".")
                .put("syntax", game.moveSyntax())
                .put("position", game.writePosition(match.position()))
                .put("description", Refusals.sentence(game.describe(match.position())))
                .put("toMove", match.toMove())
                .put("problem", problem)
                .objects("history", history);
        match.winner().ifPresent(winner -> state.put("winner", winner));
        match.board().ifPresent(board -> state.put("board", alone(board)));
        Gestures<P, M> gestures = gestures();
        if (request.has("nim")) {
            state.put("nim", nimHeaps(gestures.nimHeaps()));
        }
        return state.objects("gestures", gestures.all());
    }

    private Gestures<P, M> gestures() {
        return new Gestures<>(game, match.position(), request.has("nim"));
    }

    private static Document nimHeaps(Optional<Heaps> heaps) {
        if (heaps.isEmpty()) {
            return alone(new Block.Paragraph("No Nim position is known to stand for this one."));
        }
        Optional<Board> board = Board.ofHeaps("heap", heaps.get().numbers())
                .filter(drawn -> !drawn.rows().isEmpty());
        return alone(board.isPresent() ? board.get() : new Block.Paragraph("In Nim this is " + heaps.get() + "."));
    }

    private Json reply() {
        Strength strength = Strength.valueOf(request.text("opponent").toUpperCase(Locale.ROOT));
        SeededRandom random = new SeededRandom(Long.parseLong(request.text("seed")));
        M move = strength.choose(game, match.position(), random);
        return gestures().addChanges(words(move), move);
    }

    private Json hint() {
        Json hint = new Json().put("words", match.hint());
        List<M> advised = game.advisedMoves(match.position());
        return advised.isEmpty() ? hint : gestures().addChanges(hint, advised.get(0));
    }

    /** The columns, with the working apart; or, for a game that has no Nim heaps, its own argument. */
    private Json strategy() {
        P position = match.position();
        Document.Builder text = Document.builder()
                .paragraph("With best play, " + game.outcome(position).verdict() + ".");
        Optional<Table> columns = game.asNim(position).flatMap(BinaryColumns::of);
        Document working = game.explain(position);
        return columns.isPresent()
                ? new Json().put("html", text.add(columns.get()).build()).put("working", working)
                : new Json().put("html", text.add(working).build());
    }

    private static Document alone(Block block) {
        return new Document(List.of(block));
    }
}
