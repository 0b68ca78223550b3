package org.bouton.cli;

import java.math.BigInteger;
import java.util.List;
import org.bouton.base.BadInputException;
import org.bouton.base.Range;
import org.bouton.catalogue.Catalogue;
import org.bouton.heap.HeapGame;
import org.bouton.heap.Summary;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Give the nim value of each single heap of a game (default: heaps 0 to 99).",
            "--format summary gives only their number, sum, largest and zeros, as JSON."
        },
        footer = {
            "  bouton values kayles --n 0..100",
            "  bouton values take=squares --n 0..10^6 --format summary",
            "  bouton values 0.137 --check b002187.txt",
            "  bouton values grundy --n 0..10000 --plot grundy.png"
        })
final class ValuesCommand extends Subcommand.Computing {
    private static final Range DEFAULT_HEAPS = Range.of(0, 99);

    @Parameters(paramLabel = "GAME", arity = "1..*", description = "A heap game, such as kayles, 0.137 or take=1,3,4.")
    List<String> words;

    @Mixin
    SequenceOptions sequence;

    @Option(names = "--misere", description = "The last move loses. Give 0 for a P-heap and 1 for an N-heap.")
    boolean misere;

    @Mixin
    EngineOptions engine;

    @Override
    int run() {
        HeapGame game = new Catalogue(engine.solver(streams()), resources()).heapGame(String.join(" ", words));
        Range heaps = sequence.range == null ? DEFAULT_HEAPS : sequence.range;
        if (sequence.format.equalsIgnoreCase("summary")) {
            if (sequence.check != null || sequence.lookup != null || sequence.plot != null) {
                throw new BadInputException("--format summary gives no terms to check, look up or plot. Leave it out");
            }
            answer(out -> write(
                    misere ? Summary.of(heaps, sink -> game.misereValues(heaps, sink)) : game.summary(heaps), out));
            return Main.ANSWERED;
        }
        sequence.range = heaps;
        return sequence.write(this, game.title(), misere ? game::misereValues : game::values);
    }

    private static void write(Summary summary, Output out) {
        out.json(json -> {
            json.writeStartObject();
            json.writeStringField("heaps", summary.heaps().toString());
            json.writeStringField("sum", summary.sum().toString());
            json.writeStringField("max", summary.max().toString());
            json.writeStringField("zeros", summary.zeros().toString());
            BigInteger lastZero = summary.lastZero().orElse(null);
            if (lastZero != null) {
                json.writeStringField("lastZero", lastZero.toString());
            }
            json.writeEndObject();
        });
    }
}
