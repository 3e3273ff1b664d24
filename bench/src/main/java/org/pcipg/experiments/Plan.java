package org.pcipg.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.evaluation.Protocol;
import org.pcipg.run.Profile;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** An experiment and what to run it on, as the command takes them. An empty list leaves the choice to the experiment. */
public final class Plan {
    @Parameters(paramLabel = "EXPERIMENT", description = "accuracy, ablation, completion, robustness or structures.")
    PaperStudy experiment;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "Networks, references and GO files, named as 'pcipg fetch dataset' names them.")
    Path data;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Default: ${DEFAULT-VALUE}.")
    public Path output = Path.of("pcipg-benchmark");

    @Option(
            names = "--networks",
            split = ",",
            paramLabel = "NAME[,NAME]",
            hideParamSyntax = true,
            description = "Default: the paper's, as far as the data has them.")
    List<String> networks = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    int seeds = 3;

    @Option(
            names = "--profile",
            paramLabel = "default|paper",
            description = "Default: both for accuracy, otherwise default.")
    List<Profile> profiles = new ArrayList<>();

    @Option(names = "--protocol", paramLabel = "default|published", description = "For accuracy. Default: both.")
    List<Protocol> protocols = new ArrayList<>();

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "For the paper profile, whose 2000 take hours on a laptop.")
    @Nullable
    Integer steps;

    @Option(
            names = "--structures",
            paramLabel = "DIR",
            description = "Structures. Repeat it to compare folders in 'structures'.")
    List<Path> structures = new ArrayList<>();

    @Option(names = "--sequences", paramLabel = "FASTA", description = "Sequences, for proteins without a structure.")
    @Nullable
    Path sequences;

    @Option(names = "--embeddings", paramLabel = "FILE", description = "For ablation: a language model's vectors.")
    @Nullable
    Path embeddings;

    @Option(
            names = "--rivals",
            paramLabel = "DIR",
            description = "For accuracy: other tools' lists, as DIR/TOOL/NETWORK.txt.")
    @Nullable
    Path rivals;

    @Option(
            names = "--coefficients",
            paramLabel = "FILE",
            description = "Default: fitted on the other organism's networks.")
    @Nullable
    Path coefficients;

    @Option(
            names = "--ids",
            paramLabel = "TABLE",
            description = "A row of names for each protein, if networks and references differ in them.")
    @Nullable
    Path ids;
}
