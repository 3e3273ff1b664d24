package org.pcipg.cli;

import java.nio.file.Path;
import org.pcipg.inspection.Inspection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "inspect",
        header = "Say what a file holds and how it will be read.",
        description = {
            "  pcipg inspect list.txt",
            "  pcipg inspect pairs.xlsx --columns Bait,Prey,Score --ids names.tsv"
        })
final class Inspect extends Verb {
    @Parameters(paramLabel = "FILE", description = "Any input, a folder of structures, or a run.")
    private Path file;

    @Mixin
    private ReadingOptions reading;

    @Override
    public void run() {
        Inspection.of(file, reading.options())
                .forEach(line -> print(Flags.in(line).replaceAll("\\p{Cc}", "?") + "\n"));
    }
}
