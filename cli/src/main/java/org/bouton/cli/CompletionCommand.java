package org.bouton.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(description = "Print a completion script for bash and zsh.", footer = "  source <(bouton completion)")
final class CompletionCommand extends Subcommand.Answering {
    @Override
    int run() {
        answer(out -> out.text(AutoComplete.bash("bouton", Commands.parser(""))));
        return Main.ANSWERED;
    }
}
