package org.pcipg.report.page;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.pcipg.calling.Method;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.Architecture;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.Variant;
import org.pcipg.network.Network;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.Settings;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;

/** A paragraph for a paper's methods, with the version and settings of a run. */
final class Methods {
    private Methods() {}

    static String paragraph(StoredRun run, int complexes, List<Analysis.Stored> analyses) {
        Prediction prediction = run.prediction();
        Manifest manifest = Manifest.of(run);
        Settings settings = prediction.settings();
        Network network = prediction.network();
        List<String> sentences = new ArrayList<>();
        sentences.add(String.format(
                Locale.ROOT,
                "Protein complexes were predicted with pcipg %s (%s profile, seed %d), an independent implementation of PCIPG"
                        + " (doi:10.1371/journal.pcbi.1014698), from %,d %s interactions among %,d proteins%s.",
                manifest.version(),
                Tsv.cell(settings.profile()),
                settings.seed(),
                network.edgeCount(),
                network.weighted() ? "weighted" : "unweighted",
                network.size(),
                files(manifest, "network")));
        String made = files(manifest, ProfileNetwork.ROLE);
        if (!made.isEmpty()) {
            sentences.add("These were the pairs with the most alike elution profiles" + made + ".");
        }
        if (ContactMap.made(network)) {
            sentences.add("These were predicted or cross-linked contacts" + files(manifest, ContactMap.AS_NETWORK)
                    + ", and no complex has the support of a measured network.");
        } else if (prediction.grounds().used().contains(ContactMap.ROLE)) {
            sentences.add("Predicted or cross-linked contacts" + files(manifest, ContactMap.ROLE)
                    + " added pairs and counted as evidence, and each complex needed measured pairs as well.");
        }
        if (prediction.model().ifKnown().isPresent()) {
            sentences.addAll(model(prediction, manifest));
        }
        if (settings.completion() != null) {
            sentences.add(String.format(
                    Locale.ROOT,
                    "It was trained again after adding %,d unmeasured pairs whose embeddings' cosine passed the %s quantile of"
                            + " the measured pairs' (at most %s per measured pair).",
                    prediction.added().size(),
                    plain(settings.completion().quantile()),
                    plain(settings.completion().cap())));
        }
        boolean decoys = prediction.calls().candidates().stream().noneMatch(c -> Float.isNaN(c.qValue()));
        sentences.add(calling(settings.calling()));
        if (settings.calling() == Method.COHESION && decoys) {
            sentences.add("Subunits were decided by non-negative memberships under a Bernoulli–Exponential likelihood"
                    + ". False-discovery rates came from calling again on "
                    + (made.isEmpty()
                            ? "networks whose partners were drawn at random"
                            : "profiles that were shifted at random")
                    + ", and so do not account for carry-over or shared compartments.");
        }
        String annotations = files(manifest, "annotations");
        if (!annotations.isEmpty()) {
            sentences.add("Shared Gene Ontology terms" + annotations + " counted as evidence.");
        }
        if (made.isEmpty() && prediction.grounds().used().contains("profiles")) {
            sentences.add("Co-elution" + files(manifest, "profiles")
                    + " counted as evidence, in the experiments that agreed with the network.");
        }
        if (prediction.grounds().used().contains("templates")) {
            sentences.add("Homology to other species' complexes" + files(manifest, "templates")
                    + " and paralogy counted as evidence.");
        }
        String coefficients = files(manifest, "coefficients");
        if (!coefficients.isEmpty()) {
            sentences.add("The confidence used refitted coefficients" + coefficients + ".");
        }
        double fdr = settings.selection().fdrLimit();
        String limit = decoys && fdr < 1 ? ", at a false-discovery rate of at most " + plain(fdr) + "," : "";
        sentences.add("Requiring at least " + settings.selection().minSize() + " members" + cutOff(settings) + limit
                + String.format(Locale.ROOT, " left %,d %s.", complexes, complexes == 1 ? "complex" : "complexes"));
        if (prediction.known() != null) {
            sentences.add("Each was labelled known, extended or new by comparison with curated complexes"
                    + files(manifest, "complexes") + ".");
        }
        // Two analyses may define a term in the same words.
        analyses.forEach(analysis -> sentences.addAll(List.of(analysis.method().split("(?<=\\.) (?=[A-Z])", -1))));
        return String.join(" ", new LinkedHashSet<>(sentences)).strip();
    }

    private static List<String> model(Prediction prediction, Manifest manifest) {
        Settings settings = prediction.settings();
        List<String> sentences = new ArrayList<>(List.of(training(settings)));
        if (prediction.chains().list().stream().anyMatch(chain -> chain.length() > 0)) {
            sentences.add("It was given " + prediction.chains().summary() + ".");
        }
        Variant variant = settings.architecture().variant();
        if (!variant.equals(Variant.STANDARD)) {
            sentences.add(parts(variant, files(manifest, "embeddings")));
        }
        Processor processor = settings.training().processor();
        if (!processor.equals(Processor.CPU)) {
            sentences.add("Training ran in " + processor.precision() + " on a GPU (" + processor.card() + ").");
        }
        return sentences;
    }

    private static String training(Settings settings) {
        Architecture sizes = settings.architecture();
        Training training = settings.training();
        return String.format(
                Locale.ROOT,
                "The graph neural network (residue width %d, network width %d, %d attention %s, %,d membership columns) was"
                        + " trained for %,d Adam steps (highest learning rate %s, L2 penalty %s, dropout %s).",
                sizes.residueWidth(),
                sizes.networkWidth(),
                sizes.heads(),
                sizes.heads() == 1 ? "head" : "heads",
                sizes.columns(),
                training.steps(),
                plain(training.rate()),
                plain(training.penalty()),
                plain(training.dropout()));
    }

    private static String parts(Variant variant, String embeddings) {
        String input = variant.input().equals(Variant.Input.DESCRIPTORS)
                ? "residue descriptors (group left out: " + Tsv.cell(variant.leftOut()) + ")"
                : "embeddings" + embeddings;
        return "Its parts differed from the standard: residue layer " + Tsv.cell(variant.residueLayer())
                + ", network layer " + Tsv.cell(variant.networkLayer()) + " and " + Tsv.cell(variant.loss())
                + " loss, on "
                + input + ".";
    }

    private static String calling(Method method) {
        return switch (method) {
            case COHESION ->
                "Edges were weighted by a fitted chance of lying within a complex, and cohesive sets of proteins were ranked by"
                        + " a confidence calibrated on curated complexes, without near-copies.";
            case TOP_Q ->
                "The top 3 to 35 proteins of each membership column were taken as a complex where densely connected.";
            case MEMBERSHIPS ->
                "The proteins above a cut-off in each membership column were taken as a complex, and matching sets merged.";
        };
    }

    private static String cutOff(Settings settings) {
        Double least = settings.selection().minConfidence();
        if (least != null) {
            return " and a confidence of " + plain(least);
        }
        return settings.calling() == Method.COHESION ? " and the confidence that gives the highest expected F1" : "";
    }

    /** Returns the names of the inputs of a role, in brackets, or nothing. */
    private static String files(Manifest manifest, String role) {
        StringJoiner names = new StringJoiner(", ", " (", ")").setEmptyValue("");
        manifest.inputs(role).forEach(source -> names.add(source.name()));
        return names.toString();
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
