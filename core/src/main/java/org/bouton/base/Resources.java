package org.bouton.base;

import org.bouton.internal.Words;

/**
 * What a computation may use, and who hears of its progress.
 *
 * @param maxSteps the most estimated {@linkplain Cost#steps() steps} that one request may take
 * @param maxBytes the most estimated memory that it may hold
 */
public record Resources(TaskRunner runner, Progress progress, long maxSteps, long maxBytes) {
    private static final long STEPS_A_SECOND = 1_000_000_000;

    /** One thread, no reports, {@link Limit#TIME}, and the JVM's memory. */
    public static Resources standard() {
        return new Resources(
                TaskRunner.SERIAL,
                Progress.NONE,
                Limit.TIME.value() * STEPS_A_SECOND,
                Runtime.getRuntime().maxMemory());
    }

    public Resources withRunner(TaskRunner runner) {
        return new Resources(runner, progress, maxSteps, maxBytes);
    }

    public Resources withProgress(Progress progress) {
        return new Resources(runner, progress, maxSteps, maxBytes);
    }

    /** The same with no limit on time or on searches, as {@code --force} gives. */
    public Resources forced() {
        return new Resources(runner, progress, Long.MAX_VALUE, maxBytes);
    }

    public boolean isForced() {
        return maxSteps == Long.MAX_VALUE;
    }

    public boolean allows(Cost cost) {
        return cost.bytes() <= maxBytes && cost.steps() <= maxSteps && cost.steps() < Long.MAX_VALUE;
    }

    /**
     * Refuses work that would take too long or too much memory.
     *
     * @param work names the work, as the subject of a sentence: "this count"
     * @throws LimitException if the cost is not {@linkplain #allows allowed}
     */
    public void require(Cost cost, String work) {
        if (cost.steps() == Long.MAX_VALUE) {
            throw new LimitException(
                    Limit.TIME, work + " would take centuries, which is past the time limit whatever the options");
        }
        if (cost.bytes() > maxBytes) {
            throw Limit.MEMORY.refusal(work + " needs " + (cost.bytes() == Long.MAX_VALUE ? "over " : "about ")
                    + megabytes(cost.bytes()) + ", past the limit of " + megabytes(maxBytes) + " of memory");
        }
        if (cost.steps() > maxSteps) {
            throw Limit.TIME.refusal(work + " would take about " + duration(cost.steps()) + ", past the time limit of "
                    + duration(maxSteps));
        }
    }

    private static String megabytes(long bytes) {
        return Words.grouped(Math.max(1, bytes >> 20)) + " MB";
    }

    private static String duration(long steps) {
        long seconds = Math.max(1, steps / STEPS_A_SECOND);
        if (seconds < 120) {
            return Words.count(seconds, "second");
        }
        long hours = seconds / 3600;
        if (hours < 2) {
            return Words.count(seconds / 60, "minute");
        }
        return hours < 48
                ? Words.count(hours, "hour")
                : hours < 730 * 24 ? Words.count(hours / 24, "day") : Words.count(hours / (365 * 24), "year");
    }
}
