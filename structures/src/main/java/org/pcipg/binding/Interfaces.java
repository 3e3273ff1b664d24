package org.pcipg.binding;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pcipg.conservation.Targets;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Setting;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Structure;
import org.pcipg.run.Analysis;
import org.pcipg.surface.Sites;
import org.pcipg.surface.Target;

/**
 * Predicted binding sites (§4.10.1). Each chain is treated alone, so where a partner is bound cannot affect them.
 */
public final class Interfaces {
    public static final Analysis.Kind KIND = new Analysis.Kind("interfaces", "Interfaces", Analysis.Basis.DATA, null);
    public static final Analysis.Table<Residue> RESIDUES = new Analysis.Table<>("interfaces.tsv", Residue.class);

    /** A key residue or a site. Its position counts from 1, and its {@code residue} is as the structure numbers it. */
    public record Residue(
            String protein,
            String chain,
            Object residue,
            int position,
            int length,
            String aminoAcid,
            double score,
            boolean key,
            boolean site,
            double poolingScore,
            @Nullable Integer patch,
            @Nullable Boolean bound,
            double plddt) {}

    /** How sites are chosen. */
    public enum Method {
        /** The residues to which the trained encoder gives a high chance of binding. */
        DEFAULT,
        /** A Steiner forest over the key residues or, in an assembly, all of them. */
        PAPER
    }

    /** All that were asked for. */
    final ChosenChains targets;

    final Method method;
    /** For those with a structure. */
    final List<Sites> sites;
    /** By place in {@link #sites}, for the chains that a bound structure has. */
    final Map<Integer, Truth.Observed> observed = new TreeMap<>();

    final List<Source> sources;

    /** The bound structure, if one was given. */
    @Nullable
    Structure bound;

    private Interfaces(ChosenChains targets, Method method, List<Sites> sites) {
        this.targets = targets;
        this.method = method;
        this.sites = sites;
        sources = new ArrayList<>(targets.sources());
    }

    /** Only the paper's method trains the run's neural model. */
    public static Interfaces predict(Targets wanted, Method method, int threads) {
        ChosenChains targets = (ChosenChains) wanted;
        if (targets.list().stream().noneMatch(target -> target.chain().hasStructure())) {
            throw new InputException("the run has no structure for these proteins. " + ChosenChains.SUPPLY
                    + ", or give a file with " + Setting.STRUCTURE);
        }
        return method == Method.PAPER
                ? paper(targets.withPooling(), threads)
                : new Interfaces(targets, method, targets.sites(threads));
    }

    private static Interfaces paper(ChosenChains targets, int threads) {
        List<Target> list =
                targets.keeping(target -> target.chain().hasStructure()).list();
        if (list.get(0).key().residues().length == 0) {
            throw new InputException(
                    "the paper's method needs a model that was trained on structures. " + ChosenChains.SUPPLY);
        }
        Function<Target, Sites> predictor = targets.assembly() ? Sites::keyResidues : Sites::steinerForest;
        try (Workers workers = new Workers(threads)) {
            List<Sites> sites = workers.map(list.size(), t -> predictor.apply(list.get(t)));
            return new Interfaces(targets, Method.PAPER, sites);
        }
    }

    /** Returns the same sites, beside the interfaces that a bound structure shows. */
    public Interfaces against(Structure bound) {
        Truth truth = new Truth(bound);
        Interfaces checked = new Interfaces(targets, method, sites);
        for (int s = 0; s < sites.size(); s++) {
            int place = s;
            truth.of(sites.get(s).target().chain()).ifPresent(chain -> checked.observed.put(place, chain));
        }
        if (checked.observed.isEmpty()) {
            throw new InputException(bound.name() + ": none of its chains has the sequence of any of these proteins");
        }
        checked.bound = bound;
        checked.sources.add(
                new Source("truth", bound.source().name(), bound.source().sha256()));
        return checked;
    }

    /** The precision of the sites, over all chains that the bound structure has. */
    public Truth.Precision precision() {
        return precision(Sites::residues);
    }

    Truth.Precision precision(Function<Sites, int[]> picks) {
        return observed.entrySet().stream()
                .map(entry -> entry.getValue().precision(picks.apply(sites.get(entry.getKey()))))
                .reduce(Truth.Precision.NONE, Truth.Precision::plus);
    }

    public Analysis toAnalysis() {
        return new InterfaceTables(this).toAnalysis();
    }
}
