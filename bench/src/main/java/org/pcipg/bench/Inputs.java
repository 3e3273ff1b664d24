package org.pcipg.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.calling.Profiles;
import org.pcipg.calling.Templates;
import org.pcipg.calling.calibration.Curation;
import org.pcipg.calling.calibration.Example;
import org.pcipg.calling.templates.Aligner;
import org.pcipg.calling.templates.Catalogue;
import org.pcipg.calling.templates.Homology;
import org.pcipg.contacts.ContactFiles;
import org.pcipg.contacts.ContactMap;
import org.pcipg.experiments.Data;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;

/** The benchmarks' evidence from outside the networks: templates without the network's own kin, and elution profiles. */
record Inputs(Data data) {
    static final String YEAST_STUDY = "wan2015-yeast";

    /** The files of each study. */
    static final Map<String, List<String>> STUDIES = new TreeMap<>(Map.of(
            "heusel2019",
            List.of("heusel2019"),
            "kirkwood2013",
            List.of("kirkwood2013-1", "kirkwood2013-2", "kirkwood2013-3"),
            "scott2017",
            List.of("scott2017"),
            "hela",
            List.of("hela-interphase", "hela-mitosis"),
            YEAST_STUDY,
            List.of(YEAST_STUDY)));

    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    /** Searches take a minute, so their hits are kept here. */
    static final Path CACHE = Path.of(System.getProperty("java.io.tmpdir"), "pcipg-bench");

    /** Whether a network or a study of profiles is human. */
    private static boolean isHuman(String name) {
        return !Data.YEAST.contains(name) && !name.equals(YEAST_STUDY);
    }

    /** A network of a study's species, whose references and annotations it shares. */
    static String kin(String study) {
        return (isHuman(study) ? Data.HUMAN : Data.YEAST).get(0);
    }

    /** What the shipped coefficients are fitted on: every network with all its evidence, and every study of profiles. */
    List<Example> everything() {
        return Stream.concat(
                        Data.ALL.stream().map(name -> example(name, false)),
                        STUDIES.keySet().stream().map(study -> alone(study, files(study), false)))
                .toList();
    }

    private static String species(String name) {
        return isHuman(name) ? "human" : "yeast";
    }

    /** The human profiles have accessions, and the networks and references gene symbols. */
    Identifiers identifiers(String name) {
        return isHuman(name) ? Identifiers.read(data.folder().resolve("proteins/human-ids.tsv")) : Identifiers.NONE;
    }

    Path file(String experiment) {
        return data.folder().resolve("profiles/" + experiment + ".tsv.gz");
    }

    List<Path> files(String study) {
        return requireNonNull(STUDIES.get(study)).stream().map(this::file).toList();
    }

    /** All the experiments on a network's species. */
    List<Path> profilesFor(String network) {
        return STUDIES.keySet().stream()
                .filter(study -> isHuman(study) == isHuman(network))
                .flatMap(study -> files(study).stream())
                .toList();
    }

    /** A network with every source of evidence, or with the templates and profiles dealt out among the proteins. */
    Example example(String name, boolean shuffled) {
        return example(name, data.directed(name), shuffled, ContactMap.NONE);
    }

    static ContactFiles read(List<Path> contacts) {
        return ContactFiles.read(contacts, null);
    }

    static ContactMap contacts(List<Path> files, Network network) {
        return read(files).among(network, Chains.none(network), note -> {});
    }

    Path contactFile(String name) {
        return data.folder().resolve("contacts/" + name);
    }

    Identifiers allNames(String network) {
        return Identifiers.read(data.folder().resolve("proteins/" + species(network) + "-ids.tsv"));
    }

    /** The screens of predicted pairs for a network's species. */
    List<Path> screens(String network) {
        return isHuman(network)
                ? List.of(contactFile("human-predictomes.csv.gz"))
                : List.of(contactFile("yeast-humphreys.tsv"), contactFile("yeast-yeri-alphafold.tsv.gz"));
    }

    Example example(String name, Network plain, boolean shuffled, ContactMap contacts) {
        Network network = plain.alsoKnownAs(identifiers(name));
        List<Path> files = profilesFor(name).stream()
                .map(file -> shuffled ? rewritten(file, "shuffled", Inputs::shuffle) : file)
                .toList();
        Pcipg pcipg = new Pcipg()
                .annotations(data.annotations(name, plain))
                .templates(templates(name, plain, shuffled))
                .contacts(contacts)
                .profiles(Profiles.read(files, note -> {}));
        return example(name, plain, network, pcipg);
    }

    /** A network with the profiles of some studies, and nothing else. */
    Example withProfiles(String name, List<String> studies) {
        Network plain = data.network(name);
        Profiles profiles = Profiles.read(
                studies.stream().flatMap(study -> files(study).stream()).toList(), note -> {});
        return example(name, plain, plain.alsoKnownAs(identifiers(name)), new Pcipg().profiles(profiles));
    }

    /** The labels come from the plain names, as they do without this evidence. */
    private Example example(String name, Network plain, Network identified, Pcipg pcipg) {
        return new Example(
                identified,
                data.example(name, identified, pcipg).observed(),
                Curation.of(List.of(data.curated(name)), plain));
    }

    /** The network that a study's profiles make, with GO and templates if {@code more}. */
    Example alone(String study, List<Path> files, boolean more) {
        Profiles profiles = Profiles.read(files, note -> {});
        Network network = profiles.network(identifiers(study), THREADS);
        Pcipg pcipg = new Pcipg().profiles(profiles);
        if (more) {
            pcipg.annotations(data.annotations(kin(study), network)).templates(templates(study, network, false));
        }
        return data.example(kin(study), network, pcipg);
    }

    private Templates templates(String name, Network network, boolean shuffled) {
        Path complexes =
                data.folder().resolve("templates/without-" + (isHuman(name) ? "vertebrates" : "yeast") + ".gmt");
        Path proteome = data.folder().resolve("proteins/" + species(name) + ".fasta.gz");
        Path hits = CACHE.resolve(species(name) + (shuffled ? "-shuffled" : "") + "-hits.tsv");
        if (!Files.exists(hits)) {
            search(complexes, proteome, species(name));
        }
        return Templates.read(List.of(complexes), hits, network, Chains.read(network, null, proteome, THREADS));
    }

    /** Searches a whole proteome once. Its hits under names dealt out afresh are those of shuffled sequences. */
    private void search(Path complexes, Path proteome, String species) {
        List<Fasta> records = new ArrayList<>();
        InputFile.read(proteome, file -> {
            Fasta.read(file, records::add);
            return records;
        });
        Catalogue catalogue = Catalogue.read(List.of(complexes));
        List<String> subunits = catalogue.subunits();
        Homology homology = Aligner.DIAMOND.align(
                records.stream().map(Fasta::residues).toList(),
                catalogue.sequences(List.of(data.folder().resolve("templates/subunits.fasta.gz")), source -> {}),
                THREADS);
        List<String> names = new ArrayList<>(records.stream().map(Fasta::name).toList());
        for (String kind : List.of("", "-shuffled")) {
            Tsv table = new Tsv("query", "subject", "bitscore");
            homology.onSubunits()
                    .forEach(hit -> table.row(names.get(hit.protein()), subunits.get(hit.target()), hit.score()));
            homology.onParalogues()
                    .forEach(hit -> table.row(names.get(hit.protein()), names.get(hit.target()), hit.score()));
            write(species + kind + "-hits.tsv", table.toString());
            Collections.shuffle(names, new Random(1));
        }
    }

    /** Returns a copy of a matrix in which the rows below the header were changed. */
    static Path rewritten(Path file, String kind, Consumer<List<List<String>>> change) {
        List<List<String>> rows = InputFile.read(
                file,
                input -> new Table(input)
                        .rows()
                        .<List<String>>map(row -> new ArrayList<>(row.cells()))
                        .toList());
        change.accept(rows.subList(1, rows.size()));
        return write(
                kind + "-" + file.getFileName().toString().replace(".gz", ""),
                rows.stream().map(row -> String.join("\t", row) + "\n").collect(Collectors.joining()));
    }

    private static void shuffle(List<List<String>> rows) {
        List<String> names =
                new ArrayList<>(rows.stream().map(row -> row.get(0)).toList());
        Collections.shuffle(names, new Random(rows.size()));
        IntStream.range(0, rows.size()).forEach(row -> rows.get(row).set(0, names.get(row)));
    }

    static Path write(String name, String text) {
        try {
            return Files.writeString(Files.createDirectories(CACHE).resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
