package org.bouton.page;

import java.util.List;
import org.bouton.base.Position;
import org.bouton.base.Progress;
import org.bouton.base.Resources;
import org.bouton.base.SeededRandom;
import org.bouton.base.TaskRunner;
import org.bouton.catalogue.Catalogue;
import org.bouton.document.Document;
import org.bouton.game.HeapsGame;
import org.bouton.game.HeapwiseGame;
import org.bouton.game.Setup;
import org.bouton.game.Solution;
import org.bouton.heap.ValueSolver;
import org.bouton.internal.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * Answers the page's questions, in JSON. A request says everything that its answer depends on, so the page can end a
 * worker at any moment and lose nothing. This runs on the JVM too, where tests compare the two.
 */
public final class Bridge {
    /** The most memory that the page's work may be estimated to need. */
    public static final long MAX_BYTES = 256L << 20;

    /** Five seconds on the JVM, which can be minutes in a browser, where a long is a BigInt. */
    private static final long MAX_STEPS = 5_000_000_000L;

    private static final int MOST_MOVES = 200;

    private final Resources resources;
    private final Catalogue catalogue;

    /** The last position that was read. Its game remembers a misère search from move to move. */
    private @Nullable Setup<?, ?> setup;

    private List<Object> setupKey = List.of();

    Bridge(Progress progress) {
        resources = new Resources(TaskRunner.SERIAL, progress, MAX_STEPS, MAX_BYTES);
        catalogue = new Catalogue(ValueSolver.plain(), resources);
    }

    String answer(Request request) {
        return dispatch(request).toString();
    }

    private Json dispatch(Request request) {
        return switch (request.text("ask")) {
            case "games" -> new Json().objects("games", Lazy.map(Catalogue.entries(), this::entry));
            case "count" -> explore(new CountQuestion(request, catalogue, resources));
            case "list" -> explore(new ListQuestion(request, catalogue, resources));
            case "formula" -> explore(new FormulaQuestion(request, resources));
            case "fractal" -> explore(new FractalQuestion(request, catalogue, resources));
            case "values" -> explore(new ValuesQuestion(request, catalogue));
            case "period" -> explore(new PeriodQuestion(request, catalogue));
            case "solve" -> Refusals.guard(() -> solve(request), () -> solveCommand(request));
            case "random" -> Refusals.guard(() -> random(request), () -> new Command("play", request).game());
            default ->
                Refusals.guard(
                        () -> new Play<>(setup(request).start(), request).answer(),
                        () -> new Command("solve", request).game().word(request.text("now")));
        };
    }

    private static Json explore(Question question) {
        return Refusals.guard(
                () -> question.answer().put("command", question.command().toString()), question::command);
    }

    private Json entry(Catalogue.Entry entry) {
        HeapsGame<?> game = catalogue.game(entry.example());
        return new Json()
                .put("name", entry.example())
                .put("title", game.title())
                .put("position", entry.position())
                .put("varies", !entry.form().equals(entry.example()))
                .put("heapwise", game instanceof HeapwiseGame);
    }

    private Setup<?, ?> setup(Request request) {
        List<Object> key = List.of(request.game(), request.ending(), request.text("position"));
        if (setup == null || !key.equals(setupKey)) {
            setup = catalogue.read(catalogue.game(request.game(), request.ending()), request.text("position"));
            setupKey = key;
        }
        return setup;
    }

    private Json random(Request request) {
        SeededRandom random = new SeededRandom(Long.parseLong(request.text("seed")));
        return new Json().put("position", written(Setup.random(catalogue.game(request.game()), random)));
    }

    private static <P extends Position> String written(Setup<P, ?> setup) {
        return setup.game().writePosition(setup.position());
    }

    private Json solve(Request request) {
        Solution<?, ?> solution = setup(request).solve();
        Document.Builder report = Document.builder().add(solution.report(MOST_MOVES));
        if (request.has("all")) {
            report.add(solution.allMoves(MOST_MOVES));
        }
        return new Json()
                .put("verdict", Refusals.sentence(solution.outcome().verdict()))
                .put("report", report.build())
                .put("working", solution.explanation())
                .put("command", solveCommand(request).toString());
    }

    private static Command solveCommand(Request request) {
        Command command = new Command("solve", request)
                .game()
                .word(request.text("position"))
                .word("--explain");
        return request.has("all") ? command.word("--moves") : command;
    }
}
