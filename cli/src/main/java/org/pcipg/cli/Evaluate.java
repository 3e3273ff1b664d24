package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Measures;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Thinning;
import org.pcipg.parallel.Workers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evaluate",
        header = "Score any tool's complexes against curated ones.",
        description = {"  pcipg evaluate run/complexes.txt --network pairs.tsv --reference curated.tsv"})
final class Evaluate extends Verb {
    @Parameters(paramLabel = "PREDICTED", arity = "1..*", description = "A list of complexes, or a run folder.")
    private List<Path> predicted;

    @Option(names = "--network", required = true, paramLabel = "FILE", description = "The whole network.")
    private Path file;

    @Option(names = "--reference", required = true, paramLabel = "FILE", description = "Curated complexes.")
    private Path reference;

    @Option(names = "--protocol", paramLabel = "default|published", description = "Our rules, or the paper's.")
    private Protocol protocol = Protocol.DEFAULT;

    @Option(names = "--distinct", description = "Thin the reference first, so that no two of its complexes match.")
    private boolean distinct;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private Threads threads;

    @Override
    public void run() {
        Network network = reading.read(file, this::note);
        ComplexList whole = ComplexList.read(reference, network, this::note);
        ComplexList curated = distinct ? Thinning.distinct(whole, network.names()) : whole;
        List<ComplexList> lists = predicted.stream()
                .map(path -> Files.isDirectory(path) ? path.resolve("complexes.txt") : path)
                .map(path -> ComplexList.read(path, network, this::note))
                .toList();
        try (Workers workers = new Workers(threads.count())) {
            print(table(workers.map(lists.size(), i -> Scores.of(lists.get(i), curated, network, protocol))));
        }
    }

    private String table(List<Scores> scores) {
        Stream<String> names = Measures.named(scores.get(0)).keySet().stream();
        Tsv table = new Tsv(Stream.concat(Stream.of("file", "predicted", "reference"), names)
                .toArray(String[]::new));
        for (int i = 0; i < scores.size(); i++) {
            Scores s = scores.get(i);
            Stream<Object> counts = Stream.of(predicted.get(i).toString(), s.predicted(), s.reference());
            table.row(Stream.concat(counts, Measures.named(s).values().stream()).toArray());
        }
        return table.toString();
    }
}
