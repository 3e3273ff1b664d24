package org.pcipg.cli;

import java.nio.file.Path;
import java.util.List;
import org.pcipg.fetch.Choice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "structures",
        header = "Fetch a structure or sequence for each protein of a network, and print a table of the choices.",
        description = {"  pcipg fetch structures pairs.tsv --organism yeast > choices.tsv"})
final class FetchStructures extends Verb {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "NETWORK", description = "A table of pairs.")
    private Path file;

    @Mixin
    private FetchOptions fetching;

    @Mixin
    private ReadingOptions reading;

    @Override
    public void run() {
        if (!fetching.hasOrganism()) {
            throw new ParameterException(command.commandLine(), "Missing required option: '--organism'");
        }
        List<String> names = reading.read(file, this::note).names().list();
        print(Choice.table(fetching.fetch(names, progress(), this::note)));
    }
}
