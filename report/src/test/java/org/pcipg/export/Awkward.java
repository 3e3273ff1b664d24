package org.pcipg.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.pcipg.Pcipg;
import org.pcipg.SampleAnalyses;
import org.pcipg.calling.Selection;
import org.pcipg.calling.results.Grounds;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.Completion;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.organisation.Cores;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Coils;

/** A run with three planted complexes, whose names would do harm if they were not treated as text. */
public final class Awkward {
    public static final String MARKUP = "</script><img src=x onerror=alert(1)>";
    public static final String FORMULA = "=SUM(1,2)";

    /** Extended by {@link #MARKUP}, known, and new. */
    public static final List<List<String>> PLANTED = List.of(
            List.of(MARKUP, "SEPT2", "SEPT7", "MARCH1", "1E5", "<!--"),
            List.of(FORMULA, "A&B", "_x0041_", "\"quoted\"", "β-tubulin"),
            List.of("N1", "N2", "N3", "N4"));

    public static final Prediction PREDICTION = predict();

    private Awkward() {}

    private static Prediction predict() {
        Network.Builder builder = Network.builder();
        for (List<String> members : PLANTED) {
            for (int i = 0; i < members.size(); i++) {
                for (int j = 0; j < i; j++) {
                    builder.add(members.get(i), members.get(j), 0.875);
                }
            }
        }
        Network network =
                builder.add("SEPT2", "N1", 0.25).add("SEPT7", "LONER", 0.125).build();
        ComplexList known = new ComplexList(
                "known",
                List.of("<b>Septins</b>", "@Formulas"),
                List.of(Set.copyOf(PLANTED.get(0).subList(1, 6)), Set.copyOf(PLANTED.get(1))),
                List.of());
        Prediction p = new Pcipg()
                .steps(3)
                .threads(1)
                .selection(new Selection(0.0, 4))
                .predict(network, Coils.simulate(network, 1));
        Names names = network.names();
        List<Completion.Edge> added = List.of(new Completion.Edge(names.find("LONER"), names.find("MARCH1"), 0.5f));
        return new Prediction(
                        p.settings(), network, p.chains(), added, p.model(), p.calls(), null, List.of(), Grounds.NONE)
                .labelledBy(known);
    }

    /** Returns the id of the complex that has a protein. */
    public static String idOf(String protein) {
        List<Complex> complexes = PREDICTION.complexes();
        return Complex.id(IntStream.range(0, complexes.size())
                .filter(c -> complexes.get(c).members().contains(protein))
                .findFirst()
                .orElseThrow());
    }

    /** Stores the run, with its real cores and with a term for the first planted complex. */
    public static StoredRun store(Path folder) {
        StoredRun run = RunFolder.write(PREDICTION, folder);
        run.add(Cores.of(PREDICTION).toAnalysis(null));
        Tsv terms = new Tsv("complex", "term", "name", "source", "hits", "annotated", "fold", "q_value")
                .row(idOf(MARKUP), "GO:0031105", "septin <i>ring</i>", "CC", 2, 5, 12.5, "1.5E-7");
        run.add(SampleAnalyses.analysis("enrich", "One <u>term</u>.", "Terms were tested.", terms)
                .with(
                        "enrich-names.tsv",
                        new Tsv("complex", "name")
                                .row(idOf(MARKUP), "septin <i>ring</i>")
                                .toString()));
        return run;
    }
}
