package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.benchmark.Benchmark;
import org.pcipg.benchmark.Experiment;
import org.pcipg.benchmark.Plan;
import org.pcipg.evaluation.Protocol;
import org.pcipg.network.Identifiers;
import org.pcipg.run.Profile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "benchmark",
        header = "Rerun one of the paper's experiments. Run it again to resume.",
        description = {
            "",
            "  pcipg benchmark robustness --data data",
            "  pcipg benchmark accuracy --data data --networks collins,dip --steps 300 --rivals peers",
            "  pcipg benchmark ablation --data data --networks collins --structures models",
            ""
        })
final class BenchmarkVerb extends Verb {
    @Parameters(paramLabel = "EXPERIMENT", description = "accuracy, ablation, completion, robustness or structures.")
    private Experiment experiment;

    @Option(
            names = "--data",
            required = true,
            paramLabel = "DIR",
            description = "Networks, references and GO files, named as 'pcipg fetch dataset' names them.")
    private Path data;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Default: ${DEFAULT-VALUE}.")
    private Path output = Path.of("pcipg-benchmark");

    @Option(
            names = "--networks",
            split = ",",
            paramLabel = "NAME[,NAME]",
            hideParamSyntax = true,
            description = "Default: the paper's, as far as the data has them.")
    private List<String> networks = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private int seeds = 3;

    @Option(
            names = "--profile",
            paramLabel = "default|paper",
            description = "Default: both for accuracy, otherwise default.")
    private List<Profile> profiles = new ArrayList<>();

    @Option(names = "--protocol", paramLabel = "default|published", description = "For accuracy. Default: both.")
    private List<Protocol> protocols = new ArrayList<>();

    @Option(
            names = "--steps",
            paramLabel = "N",
            description = "For the paper profile, whose 2000 take hours on a laptop.")
    private @Nullable Integer steps;

    @Option(
            names = "--structures",
            paramLabel = "DIR",
            description = "Structures. Repeat it to compare folders in 'structures'.")
    private List<Path> structures = new ArrayList<>();

    @Option(names = "--sequences", paramLabel = "FASTA", description = "Sequences, for proteins without a structure.")
    private @Nullable Path sequences;

    @Option(names = "--embeddings", paramLabel = "FILE", description = "For ablation: a language model's vectors.")
    private @Nullable Path embeddings;

    @Option(
            names = "--rivals",
            paramLabel = "DIR",
            description = "For accuracy: other tools' lists, as DIR/TOOL/NETWORK.txt.")
    private @Nullable Path rivals;

    @Option(
            names = "--coefficients",
            paramLabel = "FILE",
            description = "Default: fitted on the other organism's networks.")
    private @Nullable Path coefficients;

    @Option(
            names = "--ids",
            paramLabel = "TABLE",
            description = "A row of names for each protein, if networks and references differ in them.")
    private @Nullable Path ids;

    @Override
    public void run() {
        Plan plan = new Plan(
                data,
                networks,
                profiles,
                protocols,
                seeds,
                steps,
                coefficients,
                structures,
                sequences,
                embeddings,
                rivals,
                ids == null ? Identifiers.NONE : Identifiers.read(ids));
        print(new Benchmark(plan, output, progress()).run(experiment).headline());
        note("Tables and plots are in " + output);
    }
}
