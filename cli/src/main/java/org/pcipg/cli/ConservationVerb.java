package org.pcipg.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.binding.Interfaces;
import org.pcipg.conservation.Conservation;
import org.pcipg.conservation.Targets;
import org.pcipg.io.InputException;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "conservation",
        header = "Test whether key residues are more conserved than the others.",
        description = {
            "  pcipg conservation run --alignments msas",
            "  pcipg conservation run --complex C3 --database uniprot_sprot.fasta.gz",
            "  pcipg conservation run --structure mps1.cif --alignments mps1.aln"
        })
final class ConservationVerb extends RunVerb {
    @Option(
            names = "--alignments",
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files of a3m, Clustal, Stockholm or aligned FASTA, or folders of them.")
    private @Nullable List<Path> alignments;

    @Option(
            names = "--database",
            paramLabel = "FASTA",
            description = "Or build them from these proteins, or a BLAST database, with blastp and clustalo.")
    private @Nullable Path database;

    @Option(
            names = "--method",
            paramLabel = "default|paper",
            description = "Key residues are those likeliest to bind, or those of the run's neural model.")
    private Interfaces.Method method = Interfaces.Method.DEFAULT;

    @Mixin
    private TargetOptions choosing;

    @Override
    void run(StoredRun run) {
        if ((alignments == null) == (database == null)) {
            throw new InputException(
                    "give either alignments with --alignments PATH, or proteins to build them from with --database FASTA");
        }
        Targets chosen = choosing.targets(run.prediction());
        Targets targets = method == Interfaces.Method.PAPER ? chosen.withPooling() : chosen;
        Conservation found = database == null
                ? Conservation.read(targets, requireNonNull(alignments), threads())
                : Conservation.search(targets, database, threads(), progress());
        store(run, found.toAnalysis());
    }
}
