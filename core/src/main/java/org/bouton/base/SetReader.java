package org.bouton.base;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.bouton.internal.Typed;
import org.bouton.internal.Words;

/** Reads a {@link NumberSet}. Each member is written as a heap is. */
final class SetReader {
    private static final List<String> NAMES =
            List.of("squares", "cubes", "primes", "fibonacci", "factorials", "powers-of-2");
    private static final String EXAMPLE = "Write a set as in 1,3,4 or 1..3, or name one: " + Words.list(NAMES, "or");
    private static final String POWERS = "powersof";

    private SetReader() {}

    static NumberSet read(String text) {
        Cursor in = new Cursor(text);
        if (in.atEnd()) {
            throw new BadInputException("the set is blank. " + EXAMPLE);
        }
        if (in.text.contains("...")) {
            throw in.error(0, in.text.length(), ": the dots leave members unsaid. " + EXAMPLE);
        }
        while (in.open()) {
            in.skipSpaces();
        }
        NumberSet set = in.isLetter(0) ? named(in) : listed(in);
        while (in.inBrackets() || in.atClosing()) {
            in.close();
            in.skipSpaces();
        }
        in.take('.');
        if (!in.atEnd()) {
            throw in.error(0, in.text.length(), " is not one set. " + EXAMPLE);
        }
        return set;
    }

    private static NumberSet named(Cursor in) {
        int start = in.at;
        while (!in.atEnd() && !in.atClosing()) {
            in.at++;
        }
        String typed = in.text.substring(start, in.at).strip();
        String name = typed.replace("-", "").replace("_", "").replace(" ", "");
        if (name.startsWith(POWERS)) {
            String after = typed.substring(typed.indexOf('f') + 1).replaceFirst("^[-_ ]", "");
            BigInteger base = after.equals("two") ? BigInteger.TWO : Expression.number(after);
            if (base.compareTo(BigInteger.TWO) < 0) {
                throw in.error(start, in.at, " needs a base of at least 2, as in powers-of-2");
            }
            return SparseSet.powersOf(base);
        }
        return switch (name) {
            case "squares", "square" -> SparseSet.squares();
            case "cubes", "cube" -> SparseSet.cubes();
            case "primes", "prime" -> new Primes();
            case "fibonacci" -> SparseSet.fibonacci();
            case "factorials", "factorial" -> SparseSet.factorials();
            default ->
                throw in.error(
                        start,
                        in.at,
                        " is not a set. "
                                + Words.closest(typed, NAMES)
                                        .map(near -> "Did you mean " + near + "?")
                                        .orElse(EXAMPLE));
        };
    }

    private static NumberSet listed(Cursor in) {
        List<Range> ranges = new ArrayList<>();
        long bits = 0;
        while (!in.atEnd() && !in.atClosing()) {
            Limit.ITEMS.check(ranges.size() + 1L, "the set");
            String item = item(in);
            int dots = item.indexOf("..");
            BigInteger first = member(dots < 0 ? item : item.substring(0, dots));
            BigInteger last = dots < 0 ? first : member(item.substring(dots + 2));
            ranges.add(new Range(first, last));
            bits += first.bitLength() + (dots < 0 ? 0 : last.bitLength());
            Limit.TOTAL_DIGITS.check(bits * 3 / 10, "the set");
            if (!in.takeSpaced(',')) {
                in.takeSpaced(';');
            }
            if (in.takeWord("and") || in.takeWord("or")) {
                in.skipSpaces();
            }
        }
        return new FiniteSet(ranges);
    }

    /** One member or range, without the spaces around its signs. */
    private static String item(Cursor in) {
        StringBuilder item = new StringBuilder();
        int depth = 0;
        while (!in.atEnd() && in.peek() != ',' && in.peek() != ';' && (depth > 0 || !in.atClosing())) {
            // A thin space may part digit groups; the reader of heaps decides.
            if (in.peek() == ' ' || (in.peek() == Typed.THIN && in.digits(1) != 3)) {
                char before = in.peek(-1);
                in.skipSpaces();
                if (".-+^".indexOf(before) < 0 && ".-+^".indexOf(in.peek()) < 0) {
                    break;
                }
            } else {
                depth += in.atOpening() ? 1 : in.atClosing() ? -1 : 0;
                item.append(in.text.charAt(in.at++));
            }
        }
        return item.toString();
    }

    private static BigInteger member(String text) {
        Range.refuseDash(text);
        if (text.startsWith("-")) {
            throw new BadInputException("a set cannot hold the negative number " + Words.brief(text));
        }
        List<BigInteger> numbers =
                text.isEmpty() || !Character.isDigit(text.charAt(0)) ? List.of() : PositionReader.read(text, false);
        if (numbers.size() != 1) {
            throw new BadInputException(Words.quote(text) + " is not a member of a set. " + EXAMPLE);
        }
        return numbers.get(0);
    }
}
