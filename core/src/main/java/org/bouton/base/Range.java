package org.bouton.base;

import java.math.BigInteger;
import java.util.Iterator;
import org.bouton.internal.Lazy;
import org.bouton.internal.Typed;
import org.bouton.internal.Words;

/** The integers from {@code first} to {@code last}, both included. A range is never empty. */
public record Range(BigInteger first, BigInteger last) implements Iterable<BigInteger> {
    public Range {
        if (first.compareTo(last) > 0) {
            throw new BadInputException("the range " + Words.brief(first) + ".." + Words.brief(last)
                    + " runs backwards. Write " + Words.brief(last) + ".." + Words.brief(first));
        }
    }

    public static Range of(long first, long last) {
        return new Range(BigInteger.valueOf(first), BigInteger.valueOf(last));
    }

    /** Reads {@code A..B}, or one number as the range that holds it alone. Each end is an {@link Expression}. */
    public static Range parse(String text) {
        String folded = Typed.fold(text);
        int dots = folded.indexOf("..");
        if (dots < 0) {
            refuseDash(folded);
            BigInteger only = Expression.number(folded);
            return new Range(only, only);
        }
        if (dots == 0 || folded.endsWith("..") || folded.indexOf("..", dots + 1) >= 0) {
            throw new BadInputException(
                    Words.quote(text) + " is not a range. Write both ends with two dots between them, as in 1..100");
        }
        return new Range(Expression.number(folded.substring(0, dots)), Expression.number(folded.substring(dots + 2)));
    }

    /** After a plain number, a dash could be a range or a difference. */
    static void refuseDash(String folded) {
        int dash = folded.indexOf('-', 1);
        if (dash > 0 && folded.substring(0, dash).chars().allMatch(c -> c == ' ' || c == ',' || Character.isDigit(c))) {
            throw new BadInputException(
                    Words.quote(folded) + " is ambiguous: a range, or a difference? For a range write "
                            + Words.brief(folded.substring(0, dash).strip() + ".."
                                    + folded.substring(dash + 1).strip())
                            + "; for a difference, its value");
        }
    }

    public BigInteger size() {
        return last.subtract(first).add(BigInteger.ONE);
    }

    public boolean contains(BigInteger n) {
        return first.compareTo(n) <= 0 && n.compareTo(last) <= 0;
    }

    @Override
    public Iterator<BigInteger> iterator() {
        return Lazy.range(first, last).iterator();
    }

    @Override
    public String toString() {
        return first + ".." + last;
    }
}
