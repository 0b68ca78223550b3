package org.bouton.page;

/** The command line that answers a request, quoted for a POSIX shell. */
final class Command {
    private final Request request;
    private final StringBuilder line = new StringBuilder("bouton ");

    Command(String name, Request request) {
        this.request = request;
        line.append(name);
    }

    Command word(String word) {
        boolean plain = !word.isEmpty()
                && word.chars().allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || "+,-.=^_".indexOf(c) >= 0));
        line.append(' ').append(plain ? word : "'" + word.replace('\n', ' ').replace("'", "'\\''") + "'");
        return this;
    }

    /** The game and its ending, unless they are the defaults. */
    Command game() {
        return (request.game().equals("nim") ? this : word("--game").word(request.game())).flags("misere");
    }

    /** For each field that is filled in, the option of its name. */
    Command options(String... names) {
        for (String name : names) {
            if (request.has(name)) {
                word("--" + name).word(request.text(name));
            }
        }
        return this;
    }

    Command flags(String... names) {
        for (String name : names) {
            if (request.has(name)) {
                word("--" + name);
            }
        }
        return this;
    }

    @Override
    public String toString() {
        return line.toString();
    }
}
