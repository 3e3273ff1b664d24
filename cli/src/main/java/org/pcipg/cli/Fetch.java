package org.pcipg.cli;

import picocli.CommandLine.Command;

@Command(
        name = "fetch",
        header = "Download structures, or a published data set.",
        description = {"  pcipg fetch structures pairs.tsv --organism yeast", "  pcipg fetch dataset collins"},
        subcommands = {FetchStructures.class, FetchDataset.class})
final class Fetch {}
