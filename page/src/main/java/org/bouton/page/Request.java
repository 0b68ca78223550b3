package org.bouton.page;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.bouton.base.BadInputException;
import org.bouton.game.Ending;

/** The fields of a form, as they were typed. A field that is absent is empty. */
final class Request {
    private final Map<String, String> fields = new HashMap<>();

    Request(String... namesAndValues) {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            // Not strip, which TeaVM lets take no-break spaces too.
            fields.put(namesAndValues[i], namesAndValues[i + 1].trim());
        }
    }

    String text(String name) {
        return fields.getOrDefault(name, "");
    }

    boolean has(String name) {
        return !text(name).isEmpty();
    }

    /** Reads a field unless it is empty. An error starts with the field's label. */
    <T> Optional<T> read(String name, String label, Function<String, T> reader) {
        try {
            return has(name) ? Optional.of(reader.apply(text(name))) : Optional.empty();
        } catch (BadInputException e) {
            throw new BadInputException(label + ": " + e.getMessage());
        }
    }

    /** As {@link #read}, for a field that must be filled in. */
    <T> T require(String name, String label, Function<String, T> reader, String example) {
        return read(name, label, reader)
                .orElseThrow(() -> new BadInputException(label + " is empty. Fill it in, as in " + example));
    }

    String game() {
        return has("game") ? text("game") : "nim";
    }

    Ending ending() {
        return has("misere") ? Ending.MISERE : Ending.NORMAL;
    }
}
