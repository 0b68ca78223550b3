package org.bouton.count;

import java.math.BigInteger;
import org.bouton.base.BadInputException;
import org.bouton.internal.Lazy;
import org.bouton.internal.Words;

/**
 * An exact formula a(n) for a number of P-positions of Nim, from {@link Family#formulaForBound} or
 * {@link Family#formulaForTotal}. It is derived when asked for. Each text is ASCII and ends in a line feed.
 */
public abstract sealed class Formula permits BoundFormula, TotalFormula {
    private static final int FIRST_TERMS = 16;

    Formula() {}

    /**
     * The value a(n), in a number of big-number steps that is at most linear in the length of n.
     *
     * @throws BadInputException if n is negative
     */
    public final BigInteger at(BigInteger n) {
        if (n.signum() < 0) {
            throw new BadInputException("the formula is for n from 0 on, not " + Words.brief(n));
        }
        return evaluate(n);
    }

    public final BigInteger at(long n) {
        return at(BigInteger.valueOf(n));
    }

    /** The formula for people, with its symbols defined and its first terms. */
    public final String text() {
        return "a(n) counts the " + subject() + ".\n\n" + body(Notation.TEXT) + "\na(1), a(2), ... = "
                + Words.join(Lazy.map(Lazy.indices(FIRST_TERMS), i -> at(i + 1L)), ", ") + ", ...\n";
    }

    /** A LaTeX paragraph, for a document that uses amsmath. */
    public final String latex() {
        return "% a(n) counts the " + subject() + ".\n" + body(Notation.LATEX);
    }

    /** A PARI/GP program that defines a(n). */
    public final String pari() {
        return "\\\\ a(n) counts the " + subject() + ".\n" + body(Notation.PARI);
    }

    /** A Python 3 program that defines a(n), and imports nothing. */
    public final String python() {
        return "# a(n) counts the " + subject() + ".\n" + body(Notation.PYTHON);
    }

    /** The same as {@link #text}. */
    @Override
    public final String toString() {
        return text();
    }

    abstract BigInteger evaluate(BigInteger n);

    /** About the work of {@link #at}. */
    abstract double steps(BigInteger n);

    abstract String subject();

    abstract String body(Notation notation);
}
