package org.pcipg.variant;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.contacts.outputs.Confidence;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.Analysis;
import org.pcipg.variant.Impact.Binding;
import org.pcipg.variant.Impact.Residue;
import org.pcipg.variant.Impact.Verdict;

/** The tables and sentences that report an {@link Impact}. */
record ImpactTables(Impact impact) {
    static final Analysis.Table<Binding> PARTNERS = new Analysis.Table<>("variant-partners.tsv", Binding.class);

    Analysis analysis(@Nullable Analysis retraining) {
        String method =
                "The mutation of " + impact.protein() + " (" + impact.alleles().description()
                        + ") was set against the binding sites that a trained encoder predicts for the wild type."
                        + (shown().isEmpty()
                                ? ""
                                : " In bound structures, a partner was lost if half of its interface was removed; otherwise"
                                        + " the loss of binding energy was estimated by a model fitted on SKEMPI 2.0.");
        Analysis analysis = retraining == null
                ? VariantEffect.KIND.result(summary(), method, impact.inputs())
                : VariantEffect.KIND
                        .result(
                                summary() + "\n" + retraining.summary(),
                                method + " " + retraining.method(),
                                Stream.concat(impact.inputs().stream(), retraining.inputs().stream())
                                        .distinct()
                                        .toList())
                        .with(retraining.files());
        return analysis.with(PARTNERS, impact.partners().stream()).with(Impact.RESIDUES, impact.residues().stream());
    }

    private List<Binding> shown() {
        return impact.partners().stream()
                .filter(one -> !one.structure().isEmpty())
                .toList();
    }

    private String summary() {
        List<String> lines = new ArrayList<>();
        lines.add(impact.protein() + " (" + impact.alleles().description() + ") " + (isLoss() ? "is a loss: it " : "")
                + changes() + ".");
        Map<String, Binding> worst = new LinkedHashMap<>();
        shown().forEach(one -> worst.putIfAbsent(one.partner(), one));
        worst.values().stream().filter(one -> one.verdict() != Verdict.NOT_HIT).forEach(one -> lines.add(line(one)));
        List<Binding> spared = worst.values().stream()
                .filter(one -> one.verdict() == Verdict.NOT_HIT)
                .toList();
        if (!spared.isEmpty()) {
            lines.add("Interfaces that are not hit: " + names(spared) + "."
                    + (spared.stream().anyMatch(one -> requireNonNull(one.unresolved()) > 0)
                            ? " Some changed residues are unresolved there."
                            : ""));
        }
        if (!impact.doubtful().isEmpty()) {
            lines.add("Passed over, as their folds likely failed (ipTM below " + Confidence.FAILED + "): "
                    + Examples.of(impact.doubtful()) + ".");
        }
        lines.add(outlook());
        if (!isLoss()) {
            lines.add("Effects on folding, and sites in disordered regions, are not judged.");
        }
        return String.join("\n", lines).replaceAll("[\\p{Cc}&&[^\n]]", "?");
    }

    private boolean isLoss() {
        return impact.outlook().compareTo(Verdict.LIKELY_LOST) <= 0
                || shown().stream().anyMatch(one -> one.verdict() == Verdict.LOST);
    }

    private String changes() {
        List<Residue> removed = new ArrayList<>();
        List<Residue> substituted = new ArrayList<>();
        impact.residues().forEach(one -> (one.becomes().equals("removed") ? removed : substituted).add(one));
        List<String> parts = new ArrayList<>();
        if (!removed.isEmpty()) {
            parts.add("removes " + removed.size() + " of "
                    + impact.alleles().whole().length() + " residues"
                    + (impact.sites() == 0
                            ? ""
                            : ", with " + removed.stream().filter(Residue::site).count() + " of the " + impact.sites()
                                    + " predicted sites"));
        }
        if (!substituted.isEmpty()) {
            parts.add("changes "
                    + Examples.of(
                            substituted.stream().map(ImpactTables::describe).toList()));
        }
        return parts.isEmpty() ? "changes no residue" : String.join(", and ", parts);
    }

    private static String describe(Residue one) {
        String name = one.aminoAcid() + one.residue();
        if (one.site()) {
            return String.format(Locale.ROOT, "%s (a predicted site, with a chance of %.2f)", name, one.score());
        }
        String distance = (one.score() == 0 ? "disordered, " : "") + Math.round(one.siteDistance()) + " Å";
        return Double.isNaN(one.siteDistance()) ? name : name + " (" + distance + " from the nearest predicted site)";
    }

    private static String line(Binding one) {
        return one.partner() + ": " + Tsv.cell(one.verdict())
                + (Double.isNaN(one.loss())
                        ? ""
                        : String.format(Locale.ROOT, ", with an estimated loss of %.1f kcal/mol", one.loss()))
                + ". Of the " + one.interfaceResidues() + " residues that touch it in " + one.structure() + ", "
                + one.removed() + " removed and " + one.substituted() + " substituted.";
    }

    private String outlook() {
        List<Binding> measured = impact.partners().stream()
                .filter(one -> one.structure().isEmpty())
                .toList();
        String whom = measured.isEmpty()
                ? (shown().isEmpty() ? "Its partners" : "Any other partners")
                : "Its " + (shown().isEmpty() ? "" : "other ") + "measured partners (" + names(measured) + ")";
        return whom
                + switch (impact.outlook()) {
                    case LOST -> " are lost, with the surface that could bind them.";
                    case LIKELY_LOST ->
                        " are likely lost: any that bind in the removed part are. A bound structure would say which.";
                    case WEAKENED, AT_RISK ->
                        " are at risk: any that bind at the sites that are hit could be lost. A bound structure would say which.";
                    case CANNOT_JUDGE ->
                        " cannot be judged, as "
                                + (impact.alleles().whole().hasStructure()
                                        ? "no site is predicted."
                                        : "sites need a structure.");
                    case NOT_HIT -> " keep every predicted site.";
                };
    }

    private static String names(List<Binding> partners) {
        return Examples.of(partners.stream().map(Binding::partner).toList());
    }
}
