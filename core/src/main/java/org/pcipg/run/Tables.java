package org.pcipg.run;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.pcipg.io.Tsv;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;

/** The files of a run folder that people read. */
final class Tables {
    private Tables() {}

    static Map<String, String> of(Prediction prediction) {
        List<Complex> complexes = prediction.complexes();
        Tsv table = new Tsv("id", "size", "score", "density", "members");
        for (int i = 0; i < complexes.size(); i++) {
            Complex c = complexes.get(i);
            table.row("C" + (i + 1), c.members().size(), c.score(), c.density(), String.join(" ", c.members()));
        }
        Tsv proteins = new Tsv("protein", "partners", "input", "residues");
        Network network = prediction.network();
        for (int p = 0; p < network.size(); p++) {
            Chain chain = prediction.chains().list().get(p);
            proteins.row(network.names().get(p), network.graph().degree(p), chain.evidence(), chain.length());
        }
        String list = complexes.stream()
                .map(c -> String.join("\t", c.members()) + "\n")
                .collect(joining());
        return Map.of("complexes.txt", list, "complexes.tsv", table.toString(), "proteins.tsv", proteins.toString());
    }
}
