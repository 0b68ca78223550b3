package org.bouton.base;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.bouton.internal.Typed;

/** Recursive descent for {@link Expression}. Only brackets nest, so the limit on them bounds the stack. */
final class ExpressionReader {
    private static final String EXAMPLE = ". Write a number as in 15, 1,000,000, 10^18 or 2^64-1";

    interface Term {
        BigInteger at(BigInteger n, Arithmetic arithmetic);
    }

    private final Cursor in;
    private final LiteralReader literals;
    private boolean usesN;
    private int atoms;

    private ExpressionReader(String text) {
        in = new Cursor(text);
        literals = new LiteralReader(in, new Arithmetic(in.text), true);
    }

    static Expression read(String text) {
        return new ExpressionReader(text).readAll();
    }

    private Expression readAll() {
        Term term = sum();
        if (in.atClosing()) {
            in.close();
        }
        if (!in.atEnd()) {
            throw unexpected();
        }
        String plain =
                in.text.replace(Typed.THIN, ' ').replace(Typed.TIMES, '*').replace(Typed.DOT, '*');
        return new Expression(plain, term, usesN);
    }

    private Term sum() {
        List<Term> terms = new ArrayList<>();
        boolean minus = in.takeSpaced('-');
        if (!minus) {
            in.takeSpaced('+');
        }
        do {
            Term term = product();
            terms.add(minus ? (n, arithmetic) -> term.at(n, arithmetic).negate() : term);
            minus = in.takeSpaced('-');
        } while (minus || in.takeSpaced('+'));
        return (n, arithmetic) -> {
            BigInteger value = terms.get(0).at(n, arithmetic);
            for (int i = 1; i < terms.size(); i++) {
                value = arithmetic.add(value, terms.get(i).at(n, arithmetic));
            }
            return value;
        };
    }

    private Term product() {
        List<Term> factors = new ArrayList<>();
        do {
            factors.add(power());
        } while (in.takeSpaced('*')
                || in.takeSpaced(Typed.TIMES)
                || in.takeSpaced(Typed.DOT)
                || (!in.text.startsWith("xor", in.at + (in.peek() == ' ' ? 1 : 0)) && in.takeSpaced('x'))
                || startsFactor());
        return (n, arithmetic) -> {
            BigInteger value = factors.get(0).at(n, arithmetic);
            for (int i = 1; i < factors.size(); i++) {
                value = arithmetic.multiply(value, factors.get(i).at(n, arithmetic));
            }
            return value;
        };
    }

    /** A factor with no sign before it, as in 2n or 2(n+1). */
    private boolean startsFactor() {
        in.skipSpaces();
        return in.peek() == 'n' || in.atOpening();
    }

    private Term power() {
        int start = in.at;
        List<Term> tower = new ArrayList<>();
        do {
            tower.add(atom());
        } while (in.takeSpaced('^'));
        if (tower.size() > 1 && ")]}".indexOf(in.peek(-1)) < 0 && startsFactor()) {
            throw in.error(start, in.wordEnd(), " is ambiguous: where does the exponent end? Write 2^(2n) or (2^2)n");
        }
        return (n, arithmetic) -> {
            BigInteger value = tower.get(tower.size() - 1).at(n, arithmetic);
            for (int i = tower.size() - 2; i >= 0; i--) {
                value = arithmetic.power(tower.get(i).at(n, arithmetic), value);
            }
            return value;
        };
    }

    private Term atom() {
        Limit.ITEMS.check(++atoms, "the expression");
        if (in.isDigit(0)) {
            BigInteger value = literals.read();
            return (n, arithmetic) -> value;
        }
        if (in.takeWord("n")) {
            usesN = true;
            return (n, arithmetic) -> n;
        }
        if (!in.open()) {
            throw unexpected();
        }
        in.skipSpaces();
        Term inner = sum();
        if (!in.atClosing() && !in.atEnd()) {
            throw unexpected();
        }
        in.close();
        return inner;
    }

    private BadInputException unexpected() {
        String problem;
        if (in.atEnd()) {
            problem = " lacks a number at its end";
        } else if ((in.peek() == ',' || in.peek() == '.' || in.peek() == '/') && in.isDigit(1)) {
            problem = " is not a whole number";
        } else if (in.peek() == '-' && in.peek(-1) == '^') {
            problem = " is not a whole number: it has a negative exponent";
        } else if (in.isDigit(0) && in.peek(-1) == ' ') {
            problem = " is more than one number";
        } else {
            problem = " is not a number";
        }
        return in.error(0, in.text.length(), problem + EXAMPLE);
    }
}
