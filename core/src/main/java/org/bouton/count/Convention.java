package org.bouton.count;

import org.bouton.internal.Words;

/** Which rows of so many Nim heaps a {@link Formula} counts. */
record Convention(int heaps, boolean ordered, boolean distinct, boolean allowsEmpty) {
    /** "P-positions of Nim with 3 heaps BOUND (unordered, ...)". */
    String describe(String bound) {
        return "P-positions of Nim with " + Words.count(heaps, "heap") + " " + bound + " ("
                + (ordered ? "ordered" : "unordered") + (distinct ? ", distinct" : ", repeats allowed")
                + (allowsEmpty ? ", empty heaps allowed" : ", no empty heaps") + ")";
    }
}
