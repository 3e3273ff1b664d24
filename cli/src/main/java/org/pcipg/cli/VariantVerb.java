package org.pcipg.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.variant.Alleles;
import org.pcipg.variant.Edit;
import org.pcipg.variant.Impact;
import org.pcipg.variant.Observed;
import org.pcipg.variant.Placing;
import org.pcipg.variant.VariantEffect;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "variant",
        header = "Find the sites and partners that a mutation could cost.",
        description = {
            "  pcipg variant model.cif --edit G542X",
            "  pcipg variant run --protein SEC13 --edit W57A --bound 2PM6.pdb folds.zip",
            "  pcipg variant run --protein CFTR --edit F508del --mutant 8EIQ.cif"
        })
final class VariantVerb extends StructureVerb {
    @Option(
            names = {"--protein", "--chain"},
            paramLabel = "NAME",
            description = "As the run names it. With no run, a chain or accession in the file.")
    private @Nullable String protein;

    @Option(
            names = "--edit",
            split = ",",
            paramLabel = "EDIT[,EDIT]",
            hideParamSyntax = true,
            description = "Such as G551D, F508del, I507_F508del, W1282* or K684fs, numbered as the structure is.")
    private List<String> edits = new ArrayList<>();

    @Option(
            names = "--mutant",
            paramLabel = "FILE",
            description = "The mutant's structure. Name a deletion with --edit too.")
    private @Nullable Path mutant;

    @Option(
            names = {"--wild-type", "--structure"},
            paramLabel = "FILE",
            description = "The wild type's structure. Default: the run's.")
    private @Nullable Path wildType;

    @Option(
            names = "--bound",
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Structures of the protein with partners, or folders or zips of them, such as the results of fold's jobs.")
    private List<Path> bound = new ArrayList<>();

    @Option(
            names = "--retraining",
            description = "Add the paper's test, which trains the run's model 30 times. --observed implies it.")
    private boolean retraining;

    @Option(names = "--no-retraining", description = "Leave that test out, which is the default.")
    private boolean noRetraining;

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
    Analysis analyse(Prediction run) {
        if (protein == null) {
            throw new InputException("give the mutated protein with --protein");
        }
        if (noRetraining) {
            refuseRetraining();
        }
        Alleles alleles = Alleles.read(run, protein, wildType, mutant, edits());
        Impact impact = Impact.of(protein, alleles, bound, run);
        if (!retrains()) {
            return impact.toAnalysis(null);
        }

        Observed networks = observed.isEmpty() ? null : new Observed(read(observed.get(0)), read(observed.get(1)));

        return impact.toAnalysis(
                VariantEffect.of(run, protein, alleles, placing, seeds, networks, progress(), threads()));
    }

    @Override
    Analysis analyse(Path structure) {
        refuseRetraining();
        Alleles alleles = Alleles.read(structure, protein, mutant, edits());
        boolean several = requireNonNull(alleles.file()).chains().size() > 1;
        String name =
                several ? name(structure) + "/" + alleles.whole().id() : requireNonNullElse(protein, name(structure));
        return Impact.of(name, alleles, bound, null).toAnalysis(null);
    }

    @Override
    @Nullable
    Path structure() {
        return wildType;
    }

    private boolean retrains() {
        return retraining || !observed.isEmpty();
    }

    private void refuseRetraining() {
        if (retrains()) {
            throw new InputException("--retraining and --observed need a run, and do not go with --no-retraining");
        }
    }

    private List<Edit> edits() {
        return edits.stream().map(Edit::parse).toList();
    }

    private Network read(Path file) {
        return reading.read(file, this::note);
    }
}
