package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.baits.BaitComplexes;
import org.pcipg.baits.BaitSearch;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkOptions;
import org.pcipg.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "baits",
        header = "Say which complexes each bait brought down.",
        description = {
            "  pcipg baits saint-list.txt --complexes complex-portal.tsv",
            "  pcipg baits saint-list.txt --complexes bioplex-run --min-score 0.8 -o baits",
            "",
            "One bait is enough. Without --min-score, a prey must score above 0.5."
        })
final class BaitsVerb extends Verb {
    @Parameters(paramLabel = "TABLE", description = "Scored pull-downs. Without headings, the bait comes first.")
    private Path table;

    @Option(
            names = "--complexes",
            required = true,
            paramLabel = "FILE_OR_RUN",
            description = "The complexes to look for: curated ones, or a run folder.")
    private Path complexes;

    @Option(
            names = "--background",
            paramLabel = "FILE",
            description = "The proteins that could have been preys, one a line. Default: those of the complexes.")
    private @Nullable Path background;

    @Option(
            names = "--fdr",
            paramLabel = "RATE",
            description = "The false-discovery rate of the whole table. Default: ${DEFAULT-VALUE}.")
    private double fdr = BaitSearch.DEFAULT_FDR;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Also write the table there, and a page with a dot plot.")
    private @Nullable Path output;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private Threads threads;

    @Override
    public void run() {
        NetworkOptions options = reading.options();
        BaitSearch search =
                new BaitSearch().fdr(fdr).identifiers(options.identifiers()).threads(threads.count());
        if (reading.hasMinScore()) {
            search.minScore(options.minScore());
        }
        if (background != null) {
            search.background(background);
        }
        stage("Reading");
        // Preys below the least score stay, so that a subunit among them is not called missing.
        Network pulldowns = ReadingOptions.file(
                        table, options.withMinScore(NetworkOptions.ANY_SCORE).withDirected(true), this::note)
                .network();
        ComplexList reference = NamedComplexes.read(complexes, pulldowns);
        stage("Testing the baits");
        BaitComplexes found = search.search(pulldowns, reference);
        note(found.method());
        found.warnings().forEach(warning -> note("Warning: " + Flags.in(warning)));
        print(found.table());
        if (output != null) {
            note("Open " + Report.write(found.withWarnings(warnings()), output) + " to see the dot plot.");
        }
    }
}
