package org.pcipg.variant;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.graph.Graph;
import org.pcipg.io.Source;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.protein.Chain;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.surface.Sites;
import org.pcipg.surface.Target;

/**
 * Which partners a mutation could cost: the predicted sites that it hits, and the interfaces that bound structures show.
 * It knows nothing of folding, or of sites in disordered regions.
 *
 * @param residues those that are changed or removed
 * @param sites how many predicted sites the wild type has
 * @param outlook for a partner that no structure shows, from the predicted sites alone
 * @param partners those of the bound structures, worst first, and then the run's other measured ones
 * @param doubtful the partners whose predicted interface was passed over, as its fold likely failed
 */
public record Impact(
        String protein,
        Alleles alleles,
        List<Residue> residues,
        int sites,
        Verdict outlook,
        List<Binding> partners,
        List<String> doubtful,
        List<Source> inputs) {
    public static final Analysis.Table<Residue> RESIDUES = new Analysis.Table<>("variant-residues.tsv", Residue.class);

    /** What becomes of a partner, from worst to best. */
    public enum Verdict {
        /** Half of its interface is removed or, where that is unknown, every predicted site or nine tenths of the chain. */
        LOST,
        /** Its interface is unknown, and half of the predicted sites are removed, or half of the chain with some of them. */
        LIKELY_LOST,
        /** The estimated loss is 1 kcal/mol or more. */
        WEAKENED,
        /** Its interface or, where that is unknown, some predicted site is hit. */
        AT_RISK,
        /** Its interface is unknown, and there is no predicted site to hit. */
        CANNOT_JUDGE,
        NOT_HIT
    }

    /**
     * A row of {@code variant-residues.tsv}.
     *
     * @param becomes a letter, or {@code removed}
     * @param score its chance of binding; NaN without a structure
     * @param siteDistance in ångströms to the nearest predicted site
     * @param touches the partners that it touches in the bound structures
     */
    public record Residue(
            String protein,
            Object residue,
            int position,
            String aminoAcid,
            String becomes,
            double score,
            boolean site,
            @Nullable Integer patch,
            double siteDistance,
            double plddt,
            List<String> touches) {}

    /**
     * A row of {@code variant-partners.tsv}. The last columns are empty for a partner that no structure shows.
     *
     * @param loss of binding energy in kcal/mol, summed over the changes; NaN if the partner is lost
     * @param unresolved how many of the changed residues the structure lacks
     * @param iptm of the pair, if a predictor left it beside the structure
     */
    public record Binding(
            String protein,
            String partner,
            Verdict verdict,
            double loss,
            @Nullable Integer interfaceResidues,
            @Nullable Integer substituted,
            @Nullable Integer removed,
            @Nullable Integer unresolved,
            String structure,
            double iptm) {}

    /**
     * Judges a mutation. The file of the wild type counts as a bound structure too.
     *
     * @param bound structures of complexes, or folders or zips of them, such as the results of folding
     * @param run gives the measured partners, and names the chains
     */
    public static Impact of(String protein, Alleles alleles, List<Path> bound, @Nullable Prediction run) {
        Chain chain = alleles.whole();
        String name = run == null ? protein : run.network().names().get(run.find(protein));
        Sites sites = chain.hasStructure() ? Sites.encoded(name, chain, SiteEncoder.shipped()) : null;
        int[] places = sites == null ? new int[0] : sites.residues();
        BoundPartners shown = new BoundPartners(name, alleles, bound, run);
        Verdict outlook = outlook(alleles, places);
        List<Binding> partners = new ArrayList<>(shown.bindings());
        if (run != null) {
            Set<String> seen = partners.stream().map(Binding::partner).collect(Collectors.toSet());
            Graph graph = run.network().graph();
            IntStream.range(graph.start(run.find(name)), graph.end(run.find(name)))
                    .mapToObj(arc -> run.network().names().get(graph.target(arc)))
                    .filter(partner -> !seen.contains(partner))
                    .forEach(partner -> partners.add(
                            new Binding(name, partner, outlook, Double.NaN, null, null, null, null, "", Double.NaN)));
        }
        List<Residue> residues = residues(name, alleles, sites, shown);
        List<Source> inputs = Stream.concat(alleles.sources().stream(), shown.sources().stream())
                .distinct()
                .toList();
        return new Impact(name, alleles, residues, places.length, outlook, partners, shown.doubtful(), inputs);
    }

    static Verdict outlook(Alleles alleles, int[] sites) {
        int length = alleles.whole().length();
        long gone = IntStream.range(0, length).filter(alleles::removes).count();
        boolean stump = 10 * gone >= 9L * length;
        long removed = Arrays.stream(sites).filter(alleles::removes).count();
        if (sites.length == 0) {
            return stump ? Verdict.LOST : Verdict.CANNOT_JUDGE;
        } else if (removed == sites.length || (stump && removed > 0)) {
            return Verdict.LOST;
        } else if (2 * removed >= sites.length || (2 * gone >= length && removed > 0)) {
            return Verdict.LIKELY_LOST;
        }
        return Arrays.stream(sites).anyMatch(alleles::changes) ? Verdict.AT_RISK : Verdict.NOT_HIT;
    }

    private static List<Residue> residues(String name, Alleles alleles, @Nullable Sites sites, BoundPartners shown) {
        Chain chain = alleles.whole();
        Target target = new Target(name, chain, KeyResidues.NONE);
        int[] places = sites == null ? new int[0] : sites.residues();
        int[] patches = places.length == 0
                ? new int[chain.length()]
                : requireNonNull(sites).patches();
        float[] plddt = chain.plddt();
        return IntStream.range(0, chain.length())
                .filter(alleles::changes)
                .mapToObj(i -> new Residue(
                        name,
                        target.residueCell(i),
                        i + 1,
                        chain.sequence().substring(i, i + 1),
                        alleles.removes(i) ? "removed" : alleles.letters().substring(i, i + 1),
                        sites == null ? Double.NaN : sites.scores()[i],
                        patches[i] > 0,
                        patches[i] > 0 ? patches[i] : null,
                        Arrays.stream(places)
                                .mapToDouble(site -> chain.distance(i, site))
                                .min()
                                .orElse(Double.NaN),
                        plddt.length > 0 ? plddt[i] : Double.NaN,
                        shown.touching(i)))
                .toList();
    }

    /** Returns the tables, with those of the paper's test if that was run. */
    public Analysis toAnalysis(@Nullable VariantEffect retraining) {
        return new ImpactTables(this).analysis(retraining == null ? null : retraining.toAnalysis());
    }
}
