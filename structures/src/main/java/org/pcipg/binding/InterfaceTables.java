package org.pcipg.binding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.contacts.ContactMap.PairModel;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.KeyResidues;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.AtomFile;
import org.pcipg.run.Analysis;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.surface.Sites;
import org.pcipg.surface.Target;

/** What {@link Interfaces} adds to a run folder. */
record InterfaceTables(Interfaces result) {
    private static final Analysis.Table<ChainRow> CHAINS =
            new Analysis.Table<>("interfaces/chains.tsv", ChainRow.class);

    private record ChainRow(
            String protein,
            String chain,
            int length,
            int keyResidues,
            int sites,
            String boundChain,
            double precision,
            double keyPrecision,
            double chance) {}

    Analysis toAnalysis() {
        Map<String, FileContent> files = new TreeMap<>(ViewerFiles.of(result.sites, result.targets.file()));
        String advice =
                "\nFiles for viewers are written for up to " + ViewerFiles.MOST_PROTEINS + " proteins, so choose some.";
        String summary = summary() + (files.isEmpty() ? advice : "");
        AtomFile file = result.targets.file();
        Structure assembly = file == null ? result.bound : file.structure();
        if (assembly != null && assembly.chains().size() > 1) {
            String path = (result.targets.run() == null ? "" : "interfaces/") + Wiring.FILE;
            files.put(path, Tsv.content(Wiring.Touch.class, () -> touches(assembly)));
        }
        return Interfaces.KIND
                .result(summary, method(), List.copyOf(result.sources))
                .with(files)
                .with(
                        Interfaces.RESIDUES,
                        IntStream.range(0, result.sites.size()).boxed().flatMap(this::residues))
                .with(CHAINS, IntStream.range(0, result.sites.size()).mapToObj(this::chain));
    }

    /** A chain goes by its id, and by its accession if the file gives one. */
    private static Stream<Wiring.Touch> touches(Structure assembly) {
        Function<Chain, String> name = chain -> assembly.accession(chain).orElse("chain") + ":" + chain.id();
        String file = assembly.source().name();
        return PairModel.in(assembly, (a, b) -> Double.NaN).stream()
                .filter(pair -> pair.chance() > 0.5)
                .map(pair -> new Wiring.Touch(
                        file.replaceFirst("\\..*", ""),
                        name.apply(pair.own()),
                        name.apply(pair.other()),
                        pair.chance(),
                        file,
                        pair.residues(),
                        pair.turned().residues(),
                        "",
                        ""));
    }

    private Stream<Interfaces.Residue> residues(int place) {
        Sites sites = result.sites.get(place);
        Target target = sites.target();
        KeyResidues keys = target.key();
        Truth.Observed seen = result.observed.get(place);
        boolean[] key = target.isKey();
        int[] patches = sites.patches();
        float[] plddt = target.chain().plddt();
        return IntStream.range(0, key.length)
                .filter(i -> key[i] || patches[i] > 0)
                .mapToObj(i -> new Interfaces.Residue(
                        target.protein(),
                        target.chain().id(),
                        target.residueCell(i),
                        i + 1,
                        key.length,
                        target.chain().sequence().substring(i, i + 1),
                        sites.scores()[i],
                        key[i],
                        patches[i] > 0,
                        key[i] && result.targets.pooled()
                                ? keys.scores()[Arrays.binarySearch(keys.residues(), i)]
                                : Double.NaN,
                        patches[i] > 0 ? patches[i] : null,
                        (seen != null && seen.resolved()[i]) ? seen.bound()[i] : null,
                        plddt.length > 0 ? plddt[i] : Double.NaN));
    }

    private ChainRow chain(int place) {
        Sites sites = result.sites.get(place);
        Chain chain = sites.target().chain();
        int[] key = sites.target().key().residues();
        Truth.Observed seen = result.observed.get(place);
        ToDoubleFunction<int[]> precision =
                picks -> seen == null ? Double.NaN : seen.precision(picks).value();
        return new ChainRow(
                sites.target().protein(),
                chain.id(),
                chain.length(),
                key.length,
                sites.residues().length,
                seen == null ? "" : seen.chain(),
                precision.applyAsDouble(sites.residues()),
                precision.applyAsDouble(key),
                precision.applyAsDouble(IntStream.range(0, chain.length()).toArray()));
    }

    private String summary() {
        List<Sites> all = result.sites;
        long keys = all.stream()
                .mapToLong(sites -> sites.target().key().residues().length)
                .sum();
        List<String> lines = new ArrayList<>();
        lines.add(all.stream().mapToLong(sites -> sites.residues().length).sum() + " of the "
                + all.stream().mapToLong(sites -> sites.scores().length).sum() + " residues in " + all.size()
                + (all.size() == 1 ? " chain" : " chains") + " are predicted to bind. "
                + (keys > 0 || !result.targets.pooled()
                        ? "A separate set of " + keys
                                + ", those that the model ranks highest in each chain, are the key residues."
                        : "None is a key residue, as the run had no chains to train on."));
        long unseen = all.stream()
                .flatMapToDouble(sites -> Arrays.stream(sites.scores()))
                .filter(score -> score == 0)
                .count();
        if (result.method == Interfaces.Method.DEFAULT && unseen > 0) {
            lines.add(unseen + " residues look disordered, and a site among them would not be found.");
        }
        List<String> lacking = result.targets.list().stream()
                .filter(target -> !target.chain().hasStructure())
                .map(Target::protein)
                .toList();
        if (!lacking.isEmpty()) {
            lines.add("Left out for want of a structure: " + Examples.of(lacking) + ".");
        }
        if (result.observed.isEmpty()) {
            lines.add("The sites are unchecked. A bound structure would give their precision beside chance.");
        } else {
            lines.add("The bound structure has " + result.observed.size() + " of these chains.");
            lines.add(line("Sites", result.precision()));
            Truth.Precision ofKeys =
                    result.precision(sites -> sites.target().key().residues());
            lines.add(line("Key residues", ofKeys));
        }
        return String.join("\n", lines);
    }

    private static String line(String title, Truth.Precision found) {
        return found.picked() == 0
                ? title + ": none to check."
                : String.format(
                        Locale.ROOT,
                        "%s: precision %.3f (%d of %d), against %.3f by chance.",
                        title,
                        found.value(),
                        found.hits(),
                        found.picked(),
                        found.chance());
    }

    private String method() {
        String sites;
        if (result.method == Interfaces.Method.DEFAULT) {
            sites = "the residues with a high chance of binding under a graph encoder of sequence and Cα geometry,"
                    + " trained on solved complexes, with disordered residues left out";
        } else if (result.targets.assembly()) {
            sites = "the key residues";
        } else {
            sites = "a prize-collecting Steiner forest over each chain's key residues (β = " + Sites.BETA + ", ω = "
                    + Sites.OMEGA + ", min–max-scaled Cα distances)";
        }
        String bound =
                result.observed.isEmpty() ? "" : " A residue was bound if its Cα lay within 8 Å of another chain's.";
        return result.targets.keyMethod() + " Binding sites, predicted from each chain alone, were " + sites + "."
                + bound;
    }
}
