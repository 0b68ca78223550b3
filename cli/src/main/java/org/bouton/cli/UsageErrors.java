package org.bouton.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.bouton.base.BadInputException;
import org.bouton.base.LimitException;
import org.bouton.internal.Typed;
import org.bouton.internal.Words;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Rewords the parser's complaints, with a suggestion for what was mistyped. */
final class UsageErrors {
    private UsageErrors() {}

    static RuntimeException explain(CommandLine.ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        if (e.getCause() instanceof LimitException limit) {
            return limit;
        }
        if (e.getCause() instanceof BadInputException bad) {
            return new BadInputException(
                    (e.getArgSpec() instanceof OptionSpec option ? option.longestName() + ": " : "")
                            + bad.getMessage());
        }
        String help = "See: " + command.qualifiedName() + " --help";
        if (!(e instanceof CommandLine.UnmatchedArgumentException unmatched)
                || unmatched.getUnmatched().isEmpty()) {
            return new BadInputException(e.getMessage() + ". " + help);
        }
        String typed = unmatched.getUnmatched().get(0);
        // Word processors turn two hyphens into a dash.
        String word = Typed.fold(typed).split("=", 2)[0].toLowerCase(Locale.ROOT);
        List<String> options = new ArrayList<>(command.optionsMap().keySet());
        Optional<String> near;
        String problem;
        if (word.startsWith("-")) {
            problem = " is not an option of " + command.qualifiedName() + ". ";
            near = nearest("--" + word.replaceFirst("^-+", ""), options);
        } else if (command.parent() == null) {
            problem = " is not a command. ";
            near = word.matches("[0-9{(\\[].*")
                    ? Optional.of("solve " + Words.brief(word))
                    : nearest(word, Commands.NAMES);
        } else {
            problem = " is not expected here. A value follows its option, in quotes if it has spaces. ";
            near = Optional.empty();
        }
        return new BadInputException(Words.quote(typed)
                + problem
                + near.map(name -> "Did you mean " + name + "? ").orElse("")
                + help);
    }

    private static Optional<String> nearest(String word, List<String> names) {
        return names.stream()
                .filter(name -> word.length() > 2 && name.startsWith(word))
                .findFirst()
                .or(() -> Words.closest(word, names));
    }
}
