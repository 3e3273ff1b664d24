package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.calling.CuratedNetwork;
import org.pcipg.calling.Profiles;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.FileContent;
import org.pcipg.io.InputException;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "calibrate",
        header = "Fit the coefficients of calling to your own curated complexes.",
        description = {
            "  pcipg calibrate --reference curated.tsv --networks first.tsv second.tsv -o mine.tsv",
            "  pcipg predict third.tsv --coefficients mine.tsv -o run",
            "",
            "For a second organism, give --reference again, followed by its own networks and evidence."
        })
final class Calibrate extends Verb {
    static final class Organism extends EvidenceOptions {
        @Option(
                names = "--reference",
                required = true,
                arity = "1..*",
                paramLabel = "FILE",
                description = "Curated complexes. Several lists are pooled.")
        private List<Path> references;

        @Option(
                names = "--networks",
                arity = "1..*",
                paramLabel = "FILE",
                description = "Each is an example of its own. Without any, the profiles make one.")
        private List<Path> networks = new ArrayList<>();

        @Option(names = "--annotations", paramLabel = "FILE", description = AnnotationOptions.FILES)
        private List<Path> annotations = new ArrayList<>();

        @Option(names = "--ontology", paramLabel = "OBO", description = AnnotationOptions.ONTOLOGY)
        private @Nullable Path ontology;
    }

    @ArgGroup(exclusive = false, multiplicity = "1..*")
    private List<Organism> organisms;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "A new file for the coefficients.")
    private Path output;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private TrainingOptions training;

    @Override
    public void run() {
        if (Files.exists(output, LinkOption.NOFOLLOW_LINKS)) {
            throw new InputException(output + ": exists already. Delete it, or choose another name");
        }
        if (!Files.isDirectory(output.toAbsolutePath().resolveSibling("."))) {
            throw new InputException(output + ": its folder does not exist");
        }
        Pcipg pcipg = training.pcipg().progress(progress()).notes(this::note);
        List<CuratedNetwork> examples = new ArrayList<>();
        for (Organism organism : organisms) {
            Profiles profiles = organism.profiles(organism.networks, reading.roles(), this::note);
            List<Network> networks = organism.networks.isEmpty()
                    ? List.of(reading.of(profiles, training.threads(), this::note))
                    : organism.networks.stream()
                            .map(file -> reading.read(file, this::note))
                            .toList();
            for (Network network : networks) {
                Chains chains = training.chains(network, progress(), this::note);
                pcipg.profiles(profiles).templates(organism.templates(network, chains, training.threads(), this::note));
                pcipg.annotations(AnnotationOptions.read(
                        organism.annotations, organism.ontology, network, this::note, training.threads()));
                examples.add(pcipg.example(
                        network,
                        chains,
                        organism.references.stream()
                                .map(path -> ComplexList.read(path, network, this::note))
                                .toArray(ComplexList[]::new)));
            }
        }
        AtomicFile.write(output, FileContent.of(pcipg.calibrate(examples).toTable()));
        note("Coefficients in " + output
                + ". Matched F1 on complexes held out of the fit, and under the shipped coefficients:");

        List<String> files = organisms.stream()
                .flatMap(organism -> organism.networks.isEmpty()
                        ? Stream.of("profiles")
                        : organism.networks.stream().map(Path::toString))
                .toList();
        List<Scores> validated = pcipg.crossValidate(examples);
        Tsv table = new Tsv("network", "curated", "cross_validated", "shipped");
        for (int i = 0; i < files.size(); i++) {
            table.row(
                    files.get(i),
                    validated.get(i).reference(),
                    validated.get(i).matchedF1(),
                    pcipg.score(examples.get(i)).matchedF1());
        }
        print(table.toString());
    }
}
