package org.pcipg.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Annotations;
import org.pcipg.annotation.Ontology;
import org.pcipg.calibration.Calibration;
import org.pcipg.calibration.Example;
import org.pcipg.calling.Caller;
import org.pcipg.calling.Candidate;
import org.pcipg.calling.Coefficients;
import org.pcipg.io.InputFile;
import org.pcipg.io.Row;
import org.pcipg.io.Table;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;

/** The benchmark networks, each with its organism's reference and annotations. */
record Data(Path folder) {
    static final List<String> YEAST = List.of("collins", "krogan-core", "krogan14k", "dip", "biogrid");
    static final List<String> HUMAN = List.of("hek293t", "hct116", "huri");
    static final List<String> ALL =
            Stream.concat(YEAST.stream(), HUMAN.stream()).toList();
    static final int SEEDS = 3;

    Network network(String name) {
        return Network.read(folder.resolve("networks/" + name + ".tsv"));
    }

    ComplexList reference(String name) {
        return ComplexList.read(
                folder.resolve(HUMAN.contains(name) ? "references/corum-distinct.tsv" : "references/cyc2008.tsv"));
    }

    Annotations annotations(String name, Network network) {
        List<String> files = HUMAN.contains(name)
                ? List.of("human-bp-2020-03-23.tsv.gz", "human-mf-2020-03-23.tsv.gz")
                : List.of("sgd-2011-12-24.gaf.gz");
        Path go = folder.resolve("go");
        return Annotations.read(
                files.stream().map(go::resolve).toList(),
                Ontology.read(go.resolve("go-2012-01-04.obo.gz")),
                network,
                note -> {});
    }

    /** Trains on every network, in the order of {@link #ALL}. */
    List<Example> examples(Pcipg pcipg, boolean annotated) {
        return ALL.stream()
                .map(name -> {
                    Network network = network(name);
                    return pcipg.annotations(annotated ? annotations(name, network) : Annotations.NONE)
                            .example(network, Chains.none(network), reference(name));
                })
                .toList();
    }

    /** Scores each of {@link #examples} under coefficients that were fitted on the other species only. */
    static List<List<Candidate>> acrossSpecies(List<Example> examples, Workers workers) {
        Coefficients fromYeast = Calibration.fit(examples.subList(0, YEAST.size()), workers);
        Coefficients fromHuman = Calibration.fit(examples.subList(YEAST.size(), ALL.size()), workers);
        return workers.map(
                ALL.size(),
                n -> new Caller(examples.get(n).evidence(), n < YEAST.size() ? fromHuman : fromYeast, workers)
                        .candidates());
    }

    /** The rivals' rows: network, reference, method, uses_go, predicted, matched_f1, mmr and more. */
    List<Row> peers() {
        return InputFile.read(
                folder.resolve("peers/scores.tsv"),
                file -> new Table(file).rows().skip(1).toList());
    }
}
