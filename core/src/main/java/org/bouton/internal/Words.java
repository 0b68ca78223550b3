package org.bouton.internal;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Small pieces of English for messages and explanations, the same in every locale. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;

    private Words() {}

    /** "1 heap", "2 heaps": for nouns whose plural adds an s. */
    public static String count(BigInteger count, String noun) {
        return count + " " + noun + (count.equals(BigInteger.ONE) ? "" : "s");
    }

    public static String count(long count, String noun) {
        return count(BigInteger.valueOf(count), noun);
    }

    /** "1,000,000". */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    public static String join(Iterable<?> items, String separator) {
        StringBuilder text = new StringBuilder();
        String before = "";
        for (Object item : items) {
            text.append(before).append(item);
            before = separator;
        }
        return text.toString();
    }

    /** "a", "a and b", "a, b and c", with the given conjunction. */
    public static String list(List<?> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? join(items, "")
                : join(items.subList(0, last), ", ") + " " + conjunction + " " + items.get(last);
    }

    /** A user's text for a message: {@linkplain #brief brief}, and in quotes. */
    public static String quote(String text) {
        return '"' + brief(text) + '"';
    }

    /** The text of a value for a message: {@linkplain #printable printable}, and without its middle if it is long. */
    public static String brief(Object value) {
        String text = value.toString();
        return printable(
                text.length() <= LONGEST_QUOTE
                        ? text
                        : text.substring(0, 40) + "..." + text.substring(text.length() - 12));
    }

    /** A user's text with no character that could steer a terminal. */
    public static String printable(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = chars[i] == '\t' ? ' ' : Character.isISOControl(chars[i]) ? '?' : chars[i];
        }
        return new String(chars);
    }

    /** The candidate that a mistyped word most likely stands for, if one is close. */
    public static Optional<String> closest(String typed, Iterable<String> candidates) {
        String best = null;
        int least = Math.min(3, (typed.length() + 2) / 3) + 1;
        for (String candidate : candidates) {
            if (Math.abs(typed.length() - candidate.length()) < least) {
                int distance = editDistance(typed, candidate);
                if (distance < least) {
                    least = distance;
                    best = candidate;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Insertions, deletions, replacements and swaps of neighbours each cost 1. */
    private static int editDistance(String a, String b) {
        int[][] d = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    d[i][j] = i + j;
                    continue;
                }
                int replace = d[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                d[i][j] = Math.min(replace, Math.min(d[i - 1][j], d[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
                }
            }
        }
        return d[a.length()][b.length()];
    }
}
