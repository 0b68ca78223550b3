package org.bouton.bench;

/** The empty program, whose start is the unit J. */
public final class Empty {
    private Empty() {}

    public static void main(String[] args) {}
}
