package org.bouton.base;

/** Hears how far long work has come. An exception thrown from {@link #report} cancels the work. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = (unit, done, total) -> {};

    /**
     * Called now and then, from any thread that does the work.
     *
     * @param unit what is counted, in the plural: "heaps", "terms"
     */
    void report(String unit, long done, long total);
}
