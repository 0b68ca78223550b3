package org.bouton.page;

import java.util.function.Supplier;
import org.bouton.base.BadInputException;
import org.bouton.base.Limit;
import org.bouton.base.LimitException;

/** Turns the library's refusals, which are worded for the command line, into answers for the page. */
final class Refusals {
    private Refusals() {}

    /** The work's answer, or else an error, with the command if the command line can go further than the page. */
    static Json guard(Supplier<Json> work, Supplier<Command> command) {
        try {
            return work.get();
        } catch (BadInputException e) {
            return error(withoutOptions(String.valueOf(e.getMessage())));
        } catch (PageLimitException e) {
            return error(String.valueOf(e.getMessage()))
                    .put("command", command.get().toString());
        } catch (LimitException e) {
            return limit(e, command);
        }
    }

    private static Json limit(LimitException refusal, Supplier<Command> command) {
        // The library's estimates of time are for the JVM, so they would mislead here.
        String reason = switch (refusal.limit()) {
            case TIME -> "this is more work than the page takes on";
            case MEMORY -> "this needs more memory than the page allows itself";
            case SEARCH -> "this position has to be searched, and it is too large for the page";
            case PERIOD_HUNT -> "a heap this large needs a proved period, and the page found none";
            default -> "";
        };
        if (reason.isEmpty()) {
            return error(String.valueOf(refusal.getMessage()));
        }
        // The command line stops a search at the same step, unless it is told to go on.
        Command line = refusal.limit() == Limit.SEARCH ? command.get().word("--force") : command.get();
        return error(reason).put("command", line.toString());
    }

    private static String withoutOptions(String message) {
        return message.replaceAll(", as in --[a-z]+ \\d+$", "")
                .replace(", or --min 1", ", or a least size of 1")
                .replace("give --file a position a line", "solve them one at a time");
    }

    private static Json error(String message) {
        return new Json().put("error", sentence(message));
    }

    /** A message with a capital and a full stop. A first word such as "take=1" or "n" is typed, and keeps its case. */
    static String sentence(String message) {
        boolean word = message.matches("(?s)(a|[a-z]{2,}) .*");
        return (word ? Character.toUpperCase(message.charAt(0)) + message.substring(1) : message)
                + (message.endsWith(".") || message.endsWith("?") ? "" : ".");
    }
}
