package org.bouton.heap;

import java.util.Optional;

/**
 * The end of a search for a period.
 *
 * @param period absent unless it is proved
 * @param heapsComputed the size of the table; 0 where a formula, or the lack of any theorem, made one needless
 */
public record PeriodSearch(Optional<Period> period, long heapsComputed) {
    @Override
    public String toString() {
        return period.map(Period::toString).orElse("no period proved");
    }
}
