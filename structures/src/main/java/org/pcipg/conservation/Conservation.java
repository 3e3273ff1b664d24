package org.pcipg.conservation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.conservation.alignment.Homologues;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.io.files.Setting;
import org.pcipg.parallel.Workers;
import org.pcipg.run.Analysis;
import org.pcipg.statistics.Welch;
import org.pcipg.surface.Target;

/**
 * Whether key residues are more conserved than the others (§4.10.2).
 */
public final class Conservation {
    public static final Analysis.Kind KIND =
            new Analysis.Kind("conservation", "Conservation", Analysis.Basis.DATA, ConservationTables::figure);
    public static final Analysis.Table<Residue> RESIDUES =
            new Analysis.Table<>("conservation-residues.tsv", Residue.class);

    /** An aligned residue. Its position counts from 1, and its {@code residue} is as the structure numbers it. */
    public record Residue(
            String protein,
            Object residue,
            int position,
            String aminoAcid,
            double conservation,
            boolean key,
            int distinct,
            int depth) {}

    /** A one-sided Welch test of key residues against the others. */
    public record Comparison(int keyResidues, int otherResidues, double keyMean, double otherMean, double pValue) {}

    final ChosenChains targets;
    /** Those that got an alignment. */
    final List<ChainConservation> chains = new ArrayList<>();

    /** The alignment files that went to no chain. */
    final List<String> unused = new ArrayList<>();

    /** The alignments that a search made, by their paths in the run folder. */
    final Map<String, FileContent> built = new TreeMap<>();

    final List<Source> sources;

    private Conservation(ChosenChains targets) {
        this.targets = targets;
        sources = new ArrayList<>(targets.sources());
    }

    /**
     * Reads alignments and gives each to its protein. Of several for one protein, the one with the most residues stands.
     *
     * @param paths files, or folders of them
     */
    public static Conservation read(Targets wanted, List<Path> paths, int threads) {
        ChosenChains targets = withKeyResidues(wanted, threads);
        List<Path> files = paths.stream()
                .flatMap(path -> AlignmentFiles.list(path).stream())
                .toList();
        AlignmentFiles reader = new AlignmentFiles(targets);
        Map<Target, ChainConservation> best = new HashMap<>();
        Conservation result = new Conservation(targets);
        try (Workers workers = new Workers(threads)) {
            for (AlignmentFiles.Read read : workers.map(files.size(), f -> reader.read(files.get(f)))) {
                read.chains()
                        .forEach(chain -> best.merge(chain.target(), chain, (a, b) -> b.weight() > a.weight() ? b : a));
                result.sources.add(read.source());
                if (read.chains().isEmpty()) {
                    result.unused.add(read.source().name());
                }
            }
        }
        if (best.isEmpty()) {
            throw new InputException(paths.get(0) + ": no alignment of " + ChainConservation.LEAST_SEQUENCES
                    + " or more sequences holds that of any of the "
                    + targets.list().size()
                    + " chains. A protein's own sequence must be one of the rows");
        }
        targets.list().stream().filter(best::containsKey).map(best::get).forEach(result.chains::add);
        return result;
    }

    /** Builds the alignments with {@link Homologues}. */
    public static Conservation search(Targets wanted, Path database, int threads, Progress progress) {
        ChosenChains targets = withKeyResidues(wanted, threads);
        List<String> queries =
                targets.list().stream().map(target -> target.chain().sequence()).toList();
        Homologues.Found found = Homologues.search(queries, database, threads, progress);
        List<String> stems =
                ChosenChains.stems(targets.list().stream().map(targets::label).toList());
        Conservation result = new Conservation(targets);
        result.sources.add(found.database());
        for (int t = 0; t < queries.size(); t++) {
            Msa msa = found.alignments().get(t);
            String name = stems.get(t) + ".fasta";
            ChainConservation.of(targets.list().get(t), name, msa).ifPresent(chain -> {
                result.chains.add(chain);
                result.built.put("conservation/" + name, FileContent.of(msa.toFasta()));
            });
        }
        if (result.chains.isEmpty()) {
            throw new InputException(database + ": holds fewer than " + (ChainConservation.LEAST_SEQUENCES - 1)
                    + " homologues of every chain. Use proteins of many species, such as Swiss-Prot or UniRef50");
        }
        return result;
    }

    private static ChosenChains withKeyResidues(Targets wanted, int threads) {
        ChosenChains targets = ((ChosenChains) wanted).withKeyResidues(threads);
        if (targets.list().isEmpty()) {
            throw new InputException("there are no key residues, as the run has no structure or sequence for these"
                    + " proteins. " + ChosenChains.SUPPLY + ", or with " + Setting.SEQUENCES);
        }
        return targets;
    }

    /** The test for each chain that got an alignment. Under {@code moved}, the control: key marks moved by half the chain. */
    public List<Comparison> comparisons(boolean moved) {
        return chains.stream().map(chain -> compare(List.of(chain), moved)).toList();
    }

    /** The test over the residues of all chains. */
    public Comparison pooled(boolean moved) {
        return compare(chains, moved);
    }

    Comparison compare(List<ChainConservation> some, boolean moved) {
        Function<Boolean, Welch.Sample> sample = isKey -> Welch.Sample.of(some.stream()
                .flatMapToDouble(chain -> chain.values(isKey, moved, targets.pooled()))
                .toArray());
        Welch.Sample key = sample.apply(true);
        Welch.Sample other = sample.apply(false);
        return new Comparison(
                (int) key.size(), (int) other.size(), key.mean(), other.mean(), Welch.greater(key, other));
    }

    public Analysis toAnalysis() {
        return new ConservationTables(this).toAnalysis();
    }
}
