package org.bouton.base;

import java.math.BigInteger;
import java.util.List;

/** A state of some game: immutable, and equal to another exactly when it is the same state. */
public interface Position {
    /** The heaps, squares or columns that make up the position, in their order. */
    List<BigInteger> numbers();

    /** The same numbers, in one list for each part of a sum. Together they tell one position from another. */
    default List<List<BigInteger>> parts() {
        return List.of(numbers());
    }
}
