package org.bouton.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.bouton.base.BadInputException;
import org.bouton.base.LimitException;
import org.bouton.base.SeededRandom;
import org.bouton.nim.Nim;
import org.junit.jupiter.api.Test;

/** A single count below 2^2000 never uses a formula, so these comparisons are between independent methods. */
class FormulaTest {
    private static List<Family> conventions(int heaps) {
        List<Family> families = new ArrayList<>();
        for (int min = 0; min < 2; min++) {
            Family family = Family.ofHeaps(heaps).atLeast(min);
            families.addAll(List.of(
                    family,
                    family.ordered(),
                    family.distinct(),
                    family.ordered().distinct()));
        }
        return families;
    }

    private static List<BigInteger> samples(int heaps) {
        List<BigInteger> samples = new ArrayList<>();
        for (int n = 0; n <= 34; n++) {
            samples.add(BigInteger.valueOf(n));
        }
        SeededRandom random = new SeededRandom(heaps);
        BigInteger least = BigInteger.TEN.pow(99);
        samples.add(least.add(random.below(least)).clearBit(0));
        samples.add(least.add(random.below(least)).setBit(0));
        return samples;
    }

    @Test
    void theFormulaForABoundEqualsTheCount() {
        for (int heaps = 0; heaps <= 12; heaps++) {
            for (Family family : conventions(heaps)) {
                Formula formula = family.formulaForBound();
                for (BigInteger n : samples(heaps)) {
                    assertThat(formula.at(n))
                            .as("%s, n = %s", family, n)
                            .isEqualTo(family.atMost(n).count());
                }
            }
        }
    }

    @Test
    void theFormulaForATotalEqualsTheCount() {
        for (int heaps = 0; heaps <= 7; heaps++) {
            for (Family family : conventions(heaps)) {
                Formula formula = family.formulaForTotal();
                for (BigInteger n : samples(heaps)) {
                    assertThat(formula.at(n))
                            .as("%s, n = %s", family, n)
                            .isEqualTo(family.total(n).count());
                }
            }
        }
    }

    @Test
    void theKnownFormulasAreDerived() {
        assertThat(Family.ofHeaps(3).formulaForBound().text())
                .contains("a(n) = (P^2 - 3 P + 3 m^2 + 3 m + 2) / 6", "0, 0, 1, 1, 2, 4, 7, 7, 8, 10");
        assertThat(Family.ofHeaps(4).formulaForBound().text())
                .contains("a(n) = (B_4(m) + P^3 + 5 P^2 + 6 P m^2 + 30 P m + 26 P - 3 m^2 - 4 m - 9) / 24");
        assertThat(Family.ofHeaps(3).formulaForTotal().text()).contains("a(n) = (3^(h-1) - 1) / 2");
        assertThat(Family.ofHeaps(3).formulaForTotal().latex()).contains("\\frac{3^{h-1} - 1}{2}");
    }

    @Test
    void otherFamiliesAreRefused() {
        Family three = Family.ofHeaps(3);
        for (Family family : List.of(three.atMost(9), three.atLeast(2), three.in(Nim.misere()), Family.ofAnyHeaps())) {
            assertThatThrownBy(family::formulaForBound).isInstanceOf(BadInputException.class);
        }
        assertThatThrownBy(Family.ofHeaps(100_000)::formulaForBound).isInstanceOf(LimitException.class);
        assertThatThrownBy(Family.ofHeaps(500)::formulaForTotal).isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> three.formulaForBound().at(-1)).isInstanceOf(BadInputException.class);
    }
}
