package org.pcipg.conservation.targets;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.conservation.Targets;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Setting;
import org.pcipg.model.Fit;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.network.Names;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.AtomFile;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.surface.Sites;
import org.pcipg.surface.Target;

/**
 * What {@link Targets} hold.
 *
 * @param assembly whether they are one complex of more than two chains
 * @param file where they came from, if not from the run
 * @param run null for a file that is studied alone
 * @param pooled whether the key residues are those of the run's neural model, as in the paper. Otherwise the list has
 *     none yet, and an analysis takes them from the encoder of sites
 */
public record ChosenChains(
        List<Target> list,
        boolean assembly,
        @Nullable AtomFile file,
        @Nullable Prediction run,
        boolean pooled) implements Targets {
    /** How to get chains, for a message that says that there are none. */
    public static final String SUPPLY = "Predict again with " + Setting.STRUCTURES + " or " + Setting.ORGANISM;

    private static final int LONGEST_STEM = 100;

    public static ChosenChains of(@Nullable Prediction run, Path path) {
        AtomFile file = AtomFile.read(path);
        Structure structure = file.structure();
        List<Target> list = structure.chains().stream()
                .map(chain -> new Target(structure.source().name(), chain, KeyResidues.NONE))
                .toList();
        return in(run, list, list.size() > 2, file);
    }

    public static ChosenChains of(Prediction run, IntStream proteins, boolean assembly) {
        List<Target> list = proteins.mapToObj(p -> new Target(
                        run.network().names().get(p), run.chains().list().get(p), KeyResidues.NONE))
                .toList();
        return in(run, list, assembly, null);
    }

    private static ChosenChains in(
            @Nullable Prediction run, List<Target> list, boolean assembly, @Nullable AtomFile file) {
        ChosenChains targets = new ChosenChains(list, assembly, file, run, false);
        return run != null && run.settings().profile() == Profile.PAPER ? targets.withPooling() : targets;
    }

    @Override
    public ChosenChains withPooling() {
        if (pooled) {
            return this;
        }
        if (run == null) {
            throw new InputException("the paper's method needs a run, whose model gives the key residues");
        }
        boolean trainable = run.chains().list().stream().anyMatch(chain -> chain.length() > 0);
        List<Target> keyed = list.stream()
                .map(target ->
                        trainable ? new Target(target.protein(), target.chain(), poolingOf(run, target)) : target)
                .toList();
        return new ChosenChains(keyed, assembly, file, run, true);
    }

    private KeyResidues poolingOf(Prediction trained, Target target) {
        Fit fit = trained.fit();
        try {
            return file == null
                    ? fit.keyResidues().get(trained.find(target.protein()))
                    : fit.model().keyResidues(target.chain());
        } catch (InputException e) {
            throw new InputException(target.protein() + ": " + e.getMessage(), e);
        }
    }

    /**
     * Returns those that have residues, with their key residues. The encoder needs a structure, so if none has one, the
     * neural model serves.
     */
    public ChosenChains withKeyResidues(int threads) {
        if (pooled || list.stream().noneMatch(target -> target.chain().hasStructure())) {
            return withPooling().keeping(target -> target.key().residues().length > 0);
        }
        Iterator<Sites> encoded = sites(threads).iterator();
        List<Target> keyed = list.stream()
                .filter(target -> target.chain().length() > 0)
                .map(target -> target.chain().hasStructure() ? encoded.next().target() : target)
                .toList();
        return new ChosenChains(keyed, assembly, file, run, false);
    }

    /** Returns the encoder's sites for those that have a structure. */
    public List<Sites> sites(int threads) {
        List<Target> shaped = keeping(target -> target.chain().hasStructure()).list;
        SiteEncoder encoder = SiteEncoder.shipped();
        try (Workers workers = new Workers(threads)) {
            return workers.map(shaped.size(), t -> {
                Target target = shaped.get(t);
                Sites sites = Sites.encoded(target.protein(), target.chain(), encoder);
                return pooled ? new Sites(target, sites.scores(), sites.residues()) : sites;
            });
        }
    }

    /** Says what the key residues are, for a paper's methods. */
    public String keyMethod() {
        return pooled
                ? "Key residues were those that survived all three poolings of the neural model."
                : "Key residues were the eighth of each chain's ordered residues that a trained encoder found likeliest to bind.";
    }

    /** Returns the targets that pass a test. */
    public ChosenChains keeping(Predicate<Target> test) {
        return new ChosenChains(list.stream().filter(test).toList(), assembly, file, run, pooled);
    }

    /** Returns a name that tells a target from the others: the chain is added to that of a file with several. */
    public String label(Target target) {
        boolean several = file != null && file.structure().chains().size() > 1;
        return target.protein() + (several ? "/" + target.chain().id() : "");
    }

    /** What was read besides the run. */
    public List<Source> sources() {
        return file == null ? List.of() : List.of(file.structure().source());
    }

    /** Returns a name for a file about each protein or chain, which is safe and its own on every file system. */
    public static List<String> stems(List<String> names) {
        Set<String> taken = new HashSet<>();
        List<String> stems = new ArrayList<>();
        for (String name : names) {
            String plain =
                    name.substring(0, Math.min(LONGEST_STEM, name.length())).replaceAll("^-|[^\\w-]", "_");
            String stem = plain.matches("(?i)con|prn|aux|nul|(com|lpt)\\d") ? plain + "_" : plain;
            for (int copy = 2; !taken.add(Names.fold(stem)); copy++) {
                stem = plain + "_" + copy;
            }
            stems.add(stem);
        }
        return stems;
    }
}
