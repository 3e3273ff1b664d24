package org.pcipg.report.page;

import static org.pcipg.export.Awkward.MARKUP;
import static org.pcipg.export.Awkward.idOf;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.pcipg.Pcipg;
import org.pcipg.SampleAnalyses;
import org.pcipg.Samples;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Selection;
import org.pcipg.calling.profiles.Separations;
import org.pcipg.export.Awkward;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.organisation.Modules;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Experiment;
import org.pcipg.simulation.Interactome;

/** The runs whose pages the browsers open. */
final class Pages {
    static final String LONG = "A_protein_whose_name_differs_only_in_its_last_letter_";

    private Pages() {}

    /** The run with awkward names, and every analysis. */
    static StoredRun analysed(Path folder) {
        StoredRun run = Awkward.store(folder);
        run.add(Modules.of(run.prediction()).toAnalysis(null));
        Tsv coherence = new Tsv("group", "bp", "mf", "cc")
                .row("predicted", 0.9, "", 0.8)
                .row("size-matched", 0.2, "", 0.3);
        run.add(SampleAnalyses.analysis("coherence", "", "", coherence));
        Tsv conservation =
                new Tsv("protein", "key_mean", "other_mean", "p_value", "q_value").row(MARKUP, 0.8, 0.6, 0.01, 0.02);
        run.add(SampleAnalyses.analysis("conservation", "", "", conservation));
        run.add(SampleAnalyses.analysis(
                        "variant",
                        "",
                        "",
                        new Tsv("protein", "partner", "change", "q_value").row(MARKUP, "N4", "gained", 0.01))
                .with(
                        "variant-partners.tsv",
                        new Tsv(
                                        "protein",
                                        "partner",
                                        "verdict",
                                        "interface_residues",
                                        "substituted",
                                        "removed",
                                        "structure")
                                .row("N4", MARKUP, "lost", 9, 0, 9, "a.cif")
                                .toString())
                .with(
                        "variant-quantiles.tsv",
                        new Tsv("quantile", "jaccard", "jaccard_between_seeds")
                                .row(0.5, 0.7, 0.9)
                                .toString()));
        run.add(SampleAnalyses.analysis(
                        "fold",
                        "",
                        "",
                        new Tsv("complex", "status", "iptm", "ptm").row(idOf(MARKUP), "folded", 0.83, 0.71))
                .with(
                        "fold-subunits.tsv",
                        new Tsv("complex", "protein", "partner", "iptm")
                                .row(idOf(MARKUP), MARKUP, "N4", 0.77)
                                .toString()));
        return run;
    }

    /** Four complexes, of which the largest has 15 members, YAL001C is the gene ARP2, and a protein is called C3. */
    static StoredRun named(Path folder) {
        Network.Builder builder = Network.builder();
        for (List<String> members : List.of(
                List.of("YAL001C B C D E F G H I J K L M N O".split(" ")),
                List.of("C3", "CFB", "CFD", "CFP", "CFH", "CFI"),
                List.of(LONG + "a", LONG + "b", "P1", "P2", "P3"),
                List.of("Q1", "Q2", "Q3", "Q4"))) {
            for (int i = 0; i < members.size(); i++) {
                for (int j = 0; j < i; j++) {
                    builder.add(members.get(i), members.get(j), 0.9);
                }
            }
        }
        Path ids = Samples.write(
                folder,
                "ids.tsv",
                "orf\tgene\tuniprot\tsynonyms\nYAL001C\tARP2\tP61160\tACT2\nYAL002W\tARP9\tP61161\tACT2\n");
        Network network = builder.add("CFB", "LONER", 0.1).build().identifiedBy(Identifiers.read(ids));
        return RunFolder.write(
                new Pcipg().threads(1).selection(new Selection(0.0, 4)).predict(network), folder.resolve("named"));
    }

    /** A run with elution profiles as evidence, whose fractions are F101 to F140. */
    static StoredRun eluted(Path folder) {
        Interactome truth = Interactome.simulate(200, 2, 1);
        String matrix = Separations.matrix(
                truth.network().names().list(), truth.planted().complexes(), 40, 1);
        matrix = Pattern.compile("(?<=\tF)\\d+")
                .matcher(matrix)
                .replaceAll(number -> "" + (100 + Integer.parseInt(number.group())));
        Profiles profiles = Profiles.read(List.of(Samples.write(folder, "<i>sec.tsv", matrix)), note -> {});
        return RunFolder.write(
                new Pcipg().threads(1).profiles(profiles).predict(truth.network()), folder.resolve("eluted"));
    }

    /** A run of many complexes among noise, of which a third are known. */
    static StoredRun crowded(Path folder) {
        Interactome truth = Interactome.simulate(900, 2, 1);
        List<Set<String>> planted = truth.planted().complexes();
        ComplexList known = ComplexList.of("known", planted.subList(0, planted.size() / 3));
        return RunFolder.write(
                new Pcipg().threads(1).predict(truth.network()).labelledBy(known), folder.resolve("crowded"));
    }

    /** A run on the demo's table. */
    static StoredRun simulated(Path folder) {
        Network network = NetworkFile.read(Experiment.simulate(folder, 1).saint(), NetworkOptions.DEFAULT)
                .clusterable();
        return RunFolder.write(new Pcipg().threads(1).predict(network), folder.resolve("demo"));
    }
}
