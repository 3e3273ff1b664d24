package org.pcipg.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcipg.folding.Folding;
import org.pcipg.folding.Job;
import org.pcipg.protein.Chains;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "fold",
        header = "Write jobs for AlphaFold, Boltz and ColabFold, and read their scores back.",
        description = {
            "  pcipg fold run --sequences proteome.fasta",
            "  pcipg fold run --complex C3,C7 --controls",
            "  pcipg fold run --pairs --copies YBL099W=3,YJR121W=3",
            "  pcipg fold run --results folds_from_server.zip colabfold-out"
        })
final class FoldVerb extends RunVerb {
    @ArgGroup
    private Choice choice = new Choice();

    private static final class Choice {
        @Option(
                names = "--complex",
                paramLabel = "ID",
                split = ",",
                arity = "1..*",
                description = "The complexes to write jobs for.")
        private @Nullable List<String> complexes;

        @Option(names = "--top", paramLabel = "N", description = "Or the best so many. Default: 30.")
        private int top = 30;

        @Option(
                names = "--results",
                paramLabel = "PATH",
                arity = "1..*",
                description = "Or read scores from these folders or zips, and add them to those read before.")
        private @Nullable List<Path> results;
    }

    @Option(
            names = "--pairs",
            description =
                    "Pair new subunits, near misses and unattached members with each member, the most decisive first.")
    private boolean pairs;

    @Option(
            names = "--combfold",
            description = "Pair all members, and write the file with which CombFold assembles the models.")
    private boolean combFold;

    @Option(
            names = "--subunit",
            paramLabel = "NAME",
            split = ",",
            description = "Pair these proteins with each member. With --complex they may be outsiders.")
    private List<String> subunits = new ArrayList<>();

    @Option(names = "--copies", paramLabel = "NAME=N", split = ",", description = "Proteins with more than one copy.")
    private Map<String, Integer> copies = new LinkedHashMap<>();

    @Option(
            names = "--sequences",
            paramLabel = "FASTA",
            description = "Whole sequences, used in preference to the run's.")
    private @Nullable Path sequences;

    @Mixin
    private IdsOption ids;

    @Option(
            names = "--max-residues",
            paramLabel = "N",
            description = "The largest job. Default: ${DEFAULT-VALUE}, which is AlphaFold Server's limit.")
    private int mostResidues = Job.SERVER_RESIDUES;

    @Option(names = "--controls", description = "Add for each job one of unrelated proteins of like lengths.")
    private boolean controls;

    @Override
    void run(StoredRun run) {
        if (choice.results != null) {
            store(run, Folding.results(run, choice.results).toAnalysis());
            return;
        }
        Chains given = Chains.read(ids.network(run), null, sequences, threads());
        Folding.Options options = new Folding.Options(given, copies, mostResidues, controls);
        List<String> chosen = choice.complexes;
        if (combFold) {
            store(run, Folding.forCombFold(run, chosen == null ? Folding.top(run, choice.top) : chosen, options));
            return;
        }
        Folding folding = pairs || !subunits.isEmpty()
                ? Folding.pairs(
                        run,
                        chosen == null ? Folding.topForPairs(run, choice.top, subunits) : chosen,
                        subunits,
                        options)
                : Folding.jobs(run, chosen == null ? Folding.top(run, choice.top) : chosen, options);
        store(run, folding.toAnalysis());
        if (!folding.advice().isEmpty()) {
            note(Flags.in(folding.advice()));
        }
    }
}
