package org.pcipg.run;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import org.pcipg.calling.search.Calls;
import org.pcipg.io.Decimals;
import org.pcipg.io.Tsv;
import org.pcipg.model.Completion;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;

/** The files of a run folder that people read. */
final class Tables {
    private Tables() {}

    static Map<String, String> of(Prediction prediction) {
        List<Complex> complexes = prediction.complexes();
        return Map.of(
                "complexes.txt",
                complexes.stream()
                        .map(c -> String.join("\t", c.members()) + "\n")
                        .collect(joining()),
                "complexes.tsv",
                complexes(complexes, prediction.novelties()),
                "members.tsv",
                members(complexes, Complex::subunits),
                "near-misses.tsv",
                members(complexes, Complex::nearMisses),
                "edges.tsv",
                edges(prediction),
                "proteins.tsv",
                proteins(prediction, complexes));
    }

    private static String complexes(List<Complex> complexes, List<Novelty> novelties) {
        Tsv table = new Tsv(
                "id",
                "size",
                "confidence",
                "stability",
                "density",
                "inside_weight",
                "boundary_weight",
                "p_value",
                "members",
                "status",
                "known_as",
                "new_subunits",
                "q_value");
        for (int i = 0; i < complexes.size(); i++) {
            Complex c = complexes.get(i);
            Optional<Novelty> label = novelties.isEmpty() ? Optional.empty() : Optional.of(novelties.get(i));
            table.row(
                    Complex.id(i),
                    c.subunits().size(),
                    c.confidence(),
                    c.stability(),
                    c.density(),
                    c.inside(),
                    c.boundary(),
                    Decimals.significant(c.pValue()),
                    String.join(" ", c.members()),
                    label.map(n -> n.status().label()).orElse(""),
                    label.map(Novelty::knownAs).orElse(""),
                    label.map(n -> String.join(" ", n.newSubunits())).orElse(""),
                    Decimals.significant(c.qValue()));
        }
        return table.toString();
    }

    private static String members(List<Complex> complexes, Function<Complex, List<Complex.Subunit>> proteins) {
        Tsv table = new Tsv(
                "complex",
                "protein",
                "firmness",
                "partners_inside",
                "inside_weight",
                "outside_weight",
                "probability",
                "pulled_down_by");
        for (int i = 0; i < complexes.size(); i++) {
            for (Complex.Subunit s : proteins.apply(complexes.get(i))) {
                table.row(
                        Complex.id(i),
                        s.name(),
                        s.firmness(),
                        s.partners(),
                        s.inside(),
                        s.outside(),
                        s.probability(),
                        Objects.toString(s.pulledDownBy(), ""));
            }
        }
        return table.toString();
    }

    private static String edges(Prediction prediction) {
        Network network = prediction.network();
        Names names = network.names();
        Calls calls = prediction.calls();
        Tsv table = new Tsv(
                "protein_a", "protein_b", "origin", "strength", "probability", "weight", "model_cosine", "bait");
        network.forEachEdge((u, v, arc) -> table.row(
                names.get(u),
                names.get(v),
                "measured",
                network.strength(arc),
                calls.probabilities()[arc],
                calls.weights()[arc],
                prediction.model().cosine(u, v),
                bait(network, arc)));
        for (Completion.Edge edge : prediction.added()) {
            table.row(names.get(edge.first()), names.get(edge.second()), "predicted", "", "", "", edge.cosine(), "");
        }
        return table.toString();
    }

    private static String bait(Network network, int arc) {
        boolean second = network.pulledDown(network.graph().reverseArcs()[arc]);
        return network.pulledDown(arc) ? (second ? "both" : "a") : second ? "b" : "";
    }

    private static String proteins(Prediction prediction, List<Complex> complexes) {
        Map<String, StringJoiner> homes = new HashMap<>();
        for (int i = 0; i < complexes.size(); i++) {
            for (String member : complexes.get(i).members()) {
                homes.computeIfAbsent(member, name -> new StringJoiner(" ")).add(Complex.id(i));
            }
        }
        Network network = prediction.network();
        Tsv table = new Tsv("protein", "partners", "input", "residues", "origin", "identifier", "complexes");
        for (int p = 0; p < network.size(); p++) {
            String name = network.names().get(p);
            Chain chain = prediction.chains().list().get(p);
            table.row(
                    name,
                    network.graph().degree(p),
                    chain.evidence(),
                    chain.length(),
                    prediction.chains().origins().get(p),
                    network.names().identities().get(p),
                    Objects.toString(homes.get(name), ""));
        }
        return table.toString();
    }
}
