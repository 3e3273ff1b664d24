package org.pcipg.cli;

import picocli.CommandLine.Command;

@Command(
        name = "fetch",
        header = "Download structures, or a published data set.",
        subcommands = {FetchStructures.class, FetchDataset.class})
final class Fetch {}
