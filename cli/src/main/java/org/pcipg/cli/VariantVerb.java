package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.network.Network;
import org.pcipg.run.StoredRun;
import org.pcipg.variant.Alleles;
import org.pcipg.variant.Edit;
import org.pcipg.variant.Observed;
import org.pcipg.variant.Placing;
import org.pcipg.variant.VariantEffect;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "variant",
        header = "Find the partners that a mutation gains or loses. Trains again.",
        description = {
            "",
            "  pcipg variant run --protein CFTR --edit F508del",
            "  pcipg variant run --protein CFTR --edit F508del --mutant 8EIQ.cif",
            "  pcipg variant run --protein CFTR --edit G551D --observed wild-type.tsv mutant.tsv",
            ""
        })
final class VariantVerb extends RunVerb {
    @Option(names = "--protein", required = true, paramLabel = "NAME", description = "As the run names it.")
    private String protein;

    @Option(
            names = "--edit",
            split = ",",
            paramLabel = "EDIT[,EDIT]",
            hideParamSyntax = true,
            description = "Such as G551D, F508del, I507_F508del or W1282*, numbered as the structure is.")
    private List<String> edits = new ArrayList<>();

    @Option(
            names = "--mutant",
            paramLabel = "FILE",
            description = "The mutant's structure. Name a deletion with --edit too.")
    private @Nullable Path mutant;

    @Option(names = "--wild-type", paramLabel = "FILE", description = "The wild type's structure. Default: the run's.")
    private @Nullable Path wildType;

    @Option(
            names = "--observed",
            arity = "2",
            paramLabel = "NETWORK",
            description = "The networks measured with the wild type and with the mutant.")
    private List<Path> observed = new ArrayList<>();

    @Option(
            names = "--placing",
            paramLabel = "chain|network",
            description =
                    "Embed the protein from its chain alone, or with its measured edges as the paper does. Default: chain.")
    private Placing placing = Placing.CHAIN;

    @Option(names = "--seeds", paramLabel = "N", description = "Trainings with each allele. Default: ${DEFAULT-VALUE}.")
    private int seeds = VariantEffect.DEFAULT_SEEDS;

    @Mixin
    private ReadingOptions reading;

    @Override
    void run(StoredRun run) {
        Alleles alleles = Alleles.read(
                run.prediction(),
                protein,
                wildType,
                mutant,
                edits.stream().map(Edit::parse).toList());
        Observed networks = observed.isEmpty() ? null : new Observed(read(observed.get(0)), read(observed.get(1)));
        store(
                run,
                VariantEffect.of(run.prediction(), protein, alleles, placing, seeds, networks, progress(), threads())
                        .toAnalysis());
    }

    private Network read(Path file) {
        return reading.read(file, this::note);
    }
}
