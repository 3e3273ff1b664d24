package org.pcipg.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.annotation.Annotations;
import org.pcipg.annotation.Ontology;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.search.Calls;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;

/** The benchmark networks, each with its organism's references and annotations. */
record Data(Path folder) {
    static final List<String> YEAST = List.of("collins", "krogan-core", "krogan14k", "dip", "biogrid");
    static final List<String> BIOPLEX = List.of("hek293t", "hct116");
    static final List<String> HUMAN = List.of("hek293t", "hct116", "huri");
    static final List<String> ALL =
            Stream.concat(YEAST.stream(), HUMAN.stream()).toList();

    /** The one network whose first column is known to be the bait. */
    static final String DIRECTED = "hek293t";

    private static final List<String> HUMAN_CURATED = List.of("corum.tsv", "complex-portal-human.gmt");

    /** Whether a network or a study of profiles is human. */
    static boolean isHuman(String name) {
        return !YEAST.contains(name) && !name.equals(Inputs.YEAST_STUDY);
    }

    Network network(String name) {
        return Network.read(folder.resolve("networks/" + name + ".tsv"));
    }

    Network directed(String name) {
        NetworkOptions options = NetworkOptions.DEFAULT.withDirected(name.equals(DIRECTED));
        return NetworkFile.read(folder.resolve("networks/" + name + ".tsv"), options)
                .network();
    }

    /** What lists are scored on. */
    ComplexList reference(String name) {
        return list(isHuman(name) ? "corum-distinct.tsv" : "cyc2008.tsv");
    }

    /** What coefficients are fitted on, and confidences are held against. */
    ComplexList[] curated(String name) {
        return (isHuman(name) ? HUMAN_CURATED.stream().map(this::list) : Stream.of(reference(name)))
                .toArray(ComplexList[]::new);
    }

    private ComplexList list(String file) {
        return ComplexList.read(folder.resolve("references/" + file));
    }

    Annotations annotations(String name, Network network) {
        List<String> files = isHuman(name)
                ? List.of("human-bp-2020-03-23.tsv.gz", "human-mf-2020-03-23.tsv.gz")
                : List.of("sgd-2011-12-24.gaf.gz");
        Path go = folder.resolve("go");
        return Annotations.read(
                files.stream().map(go::resolve).toList(),
                Ontology.read(go.resolve("go-2012-01-04.obo.gz")),
                network,
                note -> {});
    }

    Example example(String name, Network network, Pcipg pcipg) {
        return pcipg.example(network, Chains.none(network), curated(name));
    }

    /** Returns every network with no evidence beside it, in the order of {@link #ALL}. */
    List<Example> examples() {
        return ALL.stream()
                .map(name -> example(name, network(name), new Pcipg()))
                .toList();
    }

    /** The same with GO terms, and with direction where it is known. */
    List<Example> withAllEvidence() {
        return ALL.stream()
                .map(name -> {
                    Network network = directed(name);
                    return example(name, network, new Pcipg().annotations(annotations(name, network)));
                })
                .toList();
    }

    /** Returns, for each of the examples, the coefficients that are fitted on the other species only. */
    static List<Coefficients> acrossSpecies(List<Example> examples, Function<List<Example>, Coefficients> fit) {
        Coefficients fromYeast = fit.apply(examples.subList(0, YEAST.size()));
        Coefficients fromHuman = fit.apply(examples.subList(YEAST.size(), ALL.size()));
        return ALL.stream()
                .map(name -> YEAST.contains(name) ? fromHuman : fromYeast)
                .toList();
    }

    static List<Calls> call(List<Example> examples, List<Coefficients> coefficients, Workers workers) {
        return workers.map(examples.size(), n -> examples.get(n).call(coefficients.get(n), workers));
    }

    static List<Calls> callAcrossSpecies(List<Example> examples, Workers workers) {
        return call(examples, acrossSpecies(examples, some -> Calibration.fit(some, workers)), workers);
    }
}
