package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.evaluation.Thinning;
import org.pcipg.io.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evaluate",
        header = "Score any tool's complexes against curated ones.",
        description = {"", "  pcipg evaluate run/complexes.txt --network pairs.tsv --reference curated.tsv", ""})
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

    @Override
    public void run() {
        Network network = reading.read(file, this::note);
        ComplexList whole = ComplexList.read(reference, network, this::note);
        ComplexList curated = distinct ? Thinning.distinct(whole, network.names()) : whole;
        Tsv table = new Tsv(
                "file",
                "predicted",
                "reference",
                "matched_f1",
                "mmr",
                "precision",
                "recall",
                "f1",
                "sn",
                "ppv",
                "acc",
                "weighted_f1",
                "subunit_precision",
                "subunit_recall");
        for (Path path : predicted) {
            ComplexList list = ComplexList.read(
                    Files.isDirectory(path) ? path.resolve("complexes.txt") : path, network, this::note);
            Scores s = Scores.of(list, curated, network, protocol);
            table.row(
                    path.toString(),
                    s.predicted(),
                    s.reference(),
                    s.matchedF1(),
                    s.mmr(),
                    s.precision(),
                    s.recall(),
                    s.f1(),
                    s.sn(),
                    s.ppv(),
                    s.acc(),
                    s.weightedF1(),
                    s.subunitPrecision(),
                    s.subunitRecall());
        }
        print(table.toString());
    }
}
