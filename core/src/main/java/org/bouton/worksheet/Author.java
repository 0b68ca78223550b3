package org.bouton.worksheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.bouton.base.Heaps;
import org.bouton.base.SeededRandom;
import org.bouton.board.Disguise;
import org.bouton.game.HeapsGame;
import org.bouton.game.Layout;
import org.bouton.game.Outcome;
import org.bouton.heap.HeapGame;
import org.bouton.nim.NimLike;
import org.bouton.worksheet.Problem.Kind;

/** Chooses the problems of one sheet: their kinds, their outcomes and their positions. */
final class Author<M> {
    private final HeapsGame<M> game;
    private final Positions positions;
    private final SeededRandom random;
    private final Exercises<M> exercises;
    private final Set<Heaps> sums = new HashSet<>();

    Author(HeapsGame<M> game, Positions positions, SeededRandom random) {
        this.game = game;
        this.positions = positions;
        this.random = random;
        exercises = new Exercises<>(game);
    }

    List<Problem> write(int count) {
        Map<Kind, Integer> shares = shares(count);
        List<Outcome> verdicts = alternating(shares.getOrDefault(Kind.WHO_WINS, 0));
        List<Outcome> lists = new ArrayList<>();
        // A list of no moves is a fair question, but only now and then.
        for (int i = 0; i < shares.getOrDefault(Kind.WINNING_MOVES, 0); i++) {
            lists.add(i % 4 == 3 ? Outcome.P : Outcome.N);
        }
        random.shuffle(lists);
        if (verdicts.size() == 1 && !lists.isEmpty()) {
            verdicts.set(0, Outcome.P);
        }
        // These draw first, since an outcome that is rare matters most to them.
        List<Problem> problems = new ArrayList<>();
        verdicts.forEach(outcome -> problems.add(exercises.whoWins(positions.next(outcome, any -> true))));
        lists.forEach(outcome ->
                problems.add(exercises.winningMoves(positions.next(outcome, exercises::hasFewWinningMoves))));
        for (Outcome outcome : alternating(shares.getOrDefault(Kind.TRANSLATE, 0))) {
            problems.add(exercises.translate(positions.next(outcome, any -> true), problems.size() % 2 == 0));
        }
        for (Outcome outcome : alternating(shares.getOrDefault(Kind.BINARY, 0))) {
            problems.add(Exercises.binary(
                    game instanceof NimLike ? positions.next(outcome, heaps -> heaps.size() > 0) : threeNumbers()));
        }
        ValueTables<M> tables = new ValueTables<>(game);
        for (int i = 0; i < shares.getOrDefault(Kind.TABLE, 0); i++) {
            problems.add(tables.table(i));
        }
        problems.sort((a, b) -> a.kind().compareTo(b.kind()));
        return problems;
    }

    /** The kinds that suit the game take turns, the chief ones first. */
    private Map<Kind, Integer> shares(int count) {
        List<Kind> kinds = new ArrayList<>(List.of(Kind.WHO_WINS, Kind.WINNING_MOVES));
        if (game instanceof NimLike || game instanceof HeapGame || game instanceof Disguise) {
            kinds.addAll(List.of(Kind.BINARY, Kind.TRANSLATE));
        }
        // Northcott's game can loop, so the mex rule does not give its values.
        if (game.layout() != Layout.ROWS) {
            kinds.add(Kind.TABLE);
        }
        Map<Kind, Integer> shares = new EnumMap<>(Kind.class);
        for (int turn = 0, left = count; left > 0; turn++) {
            Kind kind = kinds.get(turn % kinds.size());
            if (kind != Kind.TABLE || shares.getOrDefault(kind, 0) < ValueTables.COUNT) {
                shares.merge(kind, 1, Integer::sum);
                left--;
            }
        }
        return shares;
    }

    /** As many P as N, give or take one, in no order. */
    private List<Outcome> alternating(int count) {
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = random.below(2); outcomes.size() < count; i++) {
            outcomes.add(i % 2 == 0 ? Outcome.P : Outcome.N);
        }
        random.shuffle(outcomes);
        return outcomes;
    }

    /** For a game whose own numbers are not the ones to add. There are 455 such sets, more than any sheet takes. */
    private Heaps threeNumbers() {
        while (true) {
            List<Integer> drawn = new ArrayList<>(List.of(random.below(15), random.below(15), random.below(15)));
            Collections.sort(drawn);
            Heaps numbers = Heaps.of(drawn.get(0) + 1L, drawn.get(1) + 1L, drawn.get(2) + 1L);
            if (new HashSet<>(drawn).size() == 3 && sums.add(numbers)) {
                return numbers;
            }
        }
    }
}
