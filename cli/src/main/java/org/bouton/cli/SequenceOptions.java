package org.bouton.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bouton.base.BadInputException;
import org.bouton.base.Range;
import org.bouton.count.Family;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that gives a sequence: its range, its format, and what to do with its terms. */
final class SequenceOptions {
    /** Hands over the term of each n of a range, in order, on the calling thread. */
    interface Terms {
        void stream(Range range, Consumer<BigInteger> sink);
    }

    @Option(names = "--n", paramLabel = "RANGE", description = "Give a term for each n, as in 1..100.")
    @Nullable
    Range range;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), plain, csv or json; for a sequence also bfile or oeis.")
    String format = "text";

    @Option(
            names = "--check",
            paramLabel = "FILE",
            description = "Compare with a b-file or an OEIS entry. The exit code is 1 if a term differs.")
    @Nullable
    Path check;

    @Option(
            names = "--lookup",
            paramLabel = "FILE",
            description = "Find the terms, also shifted, in the OEIS's file stripped or stripped.gz.")
    @Nullable
    Path lookup;

    @Option(names = "--plot", paramLabel = "FILE", description = "Draw the terms, as SVG or PNG by the file's name.")
    @Nullable
    Path plot;

    /** Whether any option asks for a sequence. */
    boolean isWanted() {
        return range != null || check != null || lookup != null || plot != null;
    }

    /** Answers with the count of each family, and returns the exit code. */
    int writeCounts(Subcommand.Answering command, String description, Function<BigInteger, Family> families) {
        return write(command, description, (indices, sink) -> Family.sequence(indices, families, sink));
    }

    /** Answers with a sequence that the catalogue cannot hold, and returns the exit code. */
    int write(Subcommand.Answering command, String description, Terms terms) {
        Format chosen = Format.parse(format, Format.TEXT, Format.PLAIN, Format.BFILE, Format.CSV, Format.JSON);
        Range indices = range;
        if (indices == null) {
            throw new BadInputException("--n is missing. Give the range of the terms, as in --n 1..100");
        }
        BigInteger[] n = {indices.first()};
        command.answer(out -> terms.stream(indices, term -> {
            if (chosen != Format.PLAIN) {
                out.number(n[0]).write(' ');
                n[0] = n[0].add(BigInteger.ONE);
            }
            out.number(term).endLine();
        }));
        return Main.ANSWERED;
    }
}
