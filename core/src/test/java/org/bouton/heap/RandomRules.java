package org.bouton.heap;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouton.base.SeededRandom;

/** Seeded names of octal codes, hexadecimal codes, take sets and all-but sets. */
public final class RandomRules {
    private RandomRules() {}

    public static Stream<String> names(int count) {
        SeededRandom random = new SeededRandom(1956);
        return IntStream.range(0, count).mapToObj(i -> name(i % 5, random));
    }

    private static String name(int kind, SeededRandom random) {
        boolean code = kind < 3;
        StringBuilder name = new StringBuilder(
                code
                        ? "0004008C".charAt(random.below(kind == 2 ? 8 : 6)) + "."
                        : kind == 3 ? "take=" : "take-all-but=");
        for (int left = 1 + random.below(4); left > 0; left--) {
            name.append(
                    code
                            ? Integer.toHexString(random.below(kind == 2 ? 16 : 8))
                            : (1 + random.below(9)) + (left > 1 ? "," : ""));
        }
        return name.toString();
    }
}
