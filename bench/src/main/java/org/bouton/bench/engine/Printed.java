package org.bouton.bench.engine;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouton.bench.Timing;

/** Reads numbers from what a program printed. */
final class Printed {
    private Printed() {}

    /** The number in {@code name=12} or {@code "name":"12"}. */
    static long number(Timing run, String name) throws IOException {
        Matcher field = Pattern.compile("\\b" + name + "(?:=|\":\")(\\d+)").matcher(run.output());
        if (!field.find()) {
            throw new IOException("no " + name + " in: " + run.output());
        }
        return Long.parseLong(field.group(1));
    }
}
