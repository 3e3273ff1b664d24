package org.pcipg.run.store;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.protein.Chain;
import org.pcipg.run.Complex;
import org.pcipg.run.Prediction;

/** A row of {@code proteins.tsv}. */
record Protein(
        String protein,
        int partners,
        String input,
        int residues,
        String origin,
        String identifier,
        List<String> complexes,
        String gene) {
    static Stream<Protein> of(Prediction run) {
        Network network = run.network();
        Overlaps listed = new Overlaps(run.sets());
        return IntStream.range(0, network.size()).mapToObj(p -> {
            Chain chain = run.chains().list().get(p);
            return new Protein(
                    network.names().get(p),
                    network.graph().degree(p),
                    chain.evidence(),
                    chain.length(),
                    run.chains().origins().get(p),
                    network.names().aliases().get(p).identity(),
                    IntStream.of(listed.homes(p)).mapToObj(Complex::id).toList(),
                    network.names().gene(p));
        });
    }
}
