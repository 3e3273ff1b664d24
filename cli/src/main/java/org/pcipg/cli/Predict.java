package org.pcipg.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Method;
import org.pcipg.calling.Profiles;
import org.pcipg.contacts.ContactFiles;
import org.pcipg.contacts.ContactMap;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Tsv;
import org.pcipg.model.Completion;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.parallel.Lazy;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;
import org.pcipg.report.Report;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.RunFiles;
import org.pcipg.run.store.RunWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "predict",
        header = "Find the complexes in a network, or in elution profiles.",
        description = {
            "  pcipg predict pairs.tsv > complexes.txt",
            "  pcipg predict pairs.tsv -o run",
            "  pcipg predict pairs.tsv --structures models --known curated.tsv -o run",
            "  pcipg predict saint-list.txt --min-score 0.8 --organism human -o run",
            "  pcipg predict ours.tsv theirs.tsv --annotations yeast.gaf --ontology go.obo -o run",
            "  pcipg predict pairs.tsv --contacts predictomes.csv.gz --contacts folds -o run",
            "  pcipg predict --profiles sec-1.tsv --profiles sec-2.tsv -o run"
        })
final class Predict extends Verb {
    @Parameters(
            paramLabel = "NETWORK",
            arity = "0..*",
            description =
                    "A table of pairs, with or without strengths from 0 to 1. Several are fused. Not needed with --profiles or --contacts.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder for the results and the report. Without it, only the list is printed.")
    private @Nullable Path output;

    @Mixin
    private final ReadingOptions reading = new ReadingOptions();

    @Mixin
    private final AnnotationOptions annotations = new AnnotationOptions();

    @Mixin
    private final EvidenceOptions evidence = new EvidenceOptions();

    @Topic(Topic.Heading.EVIDENCE)
    @Option(
            names = "--contacts",
            paramLabel = "FILE_OR_FOLDER",
            description =
                    "Pairs that touch: a table of predicted pairs or cross-links, or a folder or zip of models. May be repeated.")
    private List<Path> contactFiles = new ArrayList<>();

    @Mixin
    private final SelectionOptions selecting = new SelectionOptions();

    @Mixin
    private final TrainingOptions training = new TrainingOptions();

    @Topic(Topic.Heading.PAPER)
    @Option(
            names = "--profile",
            paramLabel = "default|paper",
            description = "Our best list, or the method as published.")
    private Profile profile = Profile.DEFAULT;

    @Topic(Topic.Heading.PAPER)
    @Option(
            names = "--calling",
            paramLabel = "METHOD",
            description = "cohesion, top-q or memberships. Default: cohesion, or top-q for the paper profile.")
    private @Nullable Method calling;

    @Topic(Topic.Heading.LIST)
    @Option(
            names = "--coefficients",
            paramLabel = "FILE",
            description = "What pcipg calibrate wrote, in place of ours.")
    private @Nullable Path coefficients;

    @Topic(Topic.Heading.PAPER)
    @Option(names = "--complete", description = "Predict missing edges from the embeddings, and train again with them.")
    private boolean complete;

    @Topic(Topic.Heading.PAPER)
    @Option(
            names = "--quantile",
            paramLabel = "Q",
            description = "For --complete: of the measured edges' cosines, to be passed. Default: 0.5.")
    private @Nullable Double quantile;

    @Topic(Topic.Heading.PAPER)
    @Option(
            names = "--max-added",
            paramLabel = "SHARE",
            description = "For --complete: the most edges to add, per measured edge. Default: 0.25.")
    private @Nullable Double maxAdded;

    @Topic(Topic.Heading.TRAINING)
    @Option(names = "--resume", description = "Continue the unfinished run in the folder, if there is one.")
    private boolean resume;

    /** Reads {@code predict FILE [-o DIR]}, for which building the parser would take a quarter of the time. */
    static Optional<Verb> plain(String... words) {
        // A word with a leading hyphen, or with a character that some system forbids in a path, is left to the parser.
        if (!String.join("\0", words).matches("predict\0PATH(\0-o\0PATH)?".replace("PATH", "[\\w./][\\w./ -]*"))) {
            return Optional.empty();
        }
        Predict predict = new Predict();
        predict.files.add(Path.of(words[1]));
        predict.output = words.length > 2 ? Path.of(words[3]) : null;
        return Optional.of(predict);
    }

    @Override
    public void run() {
        long start = System.nanoTime();
        Pcipg pcipg = configured();
        if (output != null) {
            store(pcipg, output, start);
            return;
        }
        if (resume) {
            throw new InputException("--resume needs the folder of the unfinished run: add -o DIR");
        }
        Prediction prediction = predict(pcipg);
        print(RunFiles.list(prediction));
        note(prediction.sets().size() + " complexes, best first, after " + ProgressLine.time(System.nanoTime() - start)
                + ". Add -o DIR for their " + (selecting.labels() ? "labels, " : "") + "confidences and a report.");
        prediction.whyEmpty().ifPresent(this::note);
    }

    private void store(Pcipg pcipg, Path folder, long start) {
        StoredRun run;
        try (RunWriter writer = RunWriter.open(folder, resume)) {
            Prediction prediction = predict(pcipg.checkpoint(writer.checkpoint()));
            stage("Testing stability");
            prediction.calls().reruns();
            stage("Writing " + folder);
            Optional<String> replaced = writer.otherData(prediction);
            run = writer.threads(training.threads()).warnings(warnings()).write(prediction, null, this::note);
            replaced.ifPresent(
                    networks -> note("Replaced the run on other data that was in " + folder + " (" + networks + ")."));
        }
        stage("Drawing the report");
        Path report = Report.write(run);
        note(summary(run.prediction(), folder) + ", after " + ProgressLine.time(System.nanoTime() - start));
        run.prediction().whyEmpty().ifPresent(this::note);
        selecting.advise(run.prediction(), folder, this::note);
        note("Open " + report + " to see them.");
    }

    private Prediction predict(Pcipg pcipg) {
        stage("Reading");
        Profiles profiles = evidence.profiles(files.isEmpty() ? contactFiles : files, reading.roles(), this::note);
        Lazy<ContactFiles> screens = new Lazy<>(() -> ContactFiles.read(contactFiles, training.sequences()));
        Lazy<Network> measured = new Lazy<>(() -> network(pcipg, profiles, screens));
        try (Workers workers = new Workers(contactFiles.isEmpty() ? 1 : training.threads())) {
            workers.map(2, i -> List.of(measured, screens).get(i).get());
        }
        ContactFiles contacts = screens.get();
        Network read = measured.get();
        if (reading.declaresBaits()) {
            note("The first column is the column of baits, as --directed or --directed-file says");
        }
        Network named = training.named(read, progress(), this::note);
        Network network = files.isEmpty() ? named : contacts.widen(named, reading.identifiers());
        UnaryOperator<Prediction> labeller = selecting.labeller(network, this::note);
        stage("Reading the evidence");
        pcipg.annotations(annotations.read(network, this::note, training.threads()));
        Chains chains = training.chains(network, progress(), this::note);
        ContactMap touching = contacts.among(network, chains, this::note);
        pcipg.profiles(profiles)
                .contacts(touching)
                .templates(evidence.templates(network, chains, training.threads(), this::note))
                .notes(this::note);
        stage("Weighing the pairs");
        return labeller.apply(pcipg.predict(network, touching.filling(chains)));
    }

    private Network network(Pcipg pcipg, Profiles profiles, Supplier<ContactFiles> contacts) {
        if (files.isEmpty() && profiles.sources().isEmpty()) {
            note("Warning: no network was given, so the list is predicted from contacts alone");
            return contacts.get().network(reading.identifiers());
        } else if (files.isEmpty()) {
            return reading.of(profiles, training.threads(), this::note);
        }
        List<NetworkFile> parts = reading.parts(files, this::note);
        for (NetworkFile part : parts) {
            if (part.summary().matches("(?is).*strength '[^']*(spoc|iptm|dockq|ipsae|contact.prob).*")) {
                throw new InputException(
                        part.name() + ": these pairs were predicted, not measured. Give them with --contacts");
            }
        }
        pcipg.fusedFrom(parts.stream().map(NetworkFile::network).toList());
        return reading.fused(parts, this::note);
    }

    private Pcipg configured() {
        Pcipg pcipg = training.pcipg()
                .profile(profile)
                .selection(selecting.selection())
                .progress(progress());
        if (calling != null) {
            pcipg.calling(calling);
        }
        if (coefficients != null) {
            pcipg.coefficients(Coefficients.read(coefficients, this::note));
        }
        if (complete) {
            pcipg.completion(new Completion(
                    Objects.requireNonNullElse(quantile, Completion.DEFAULT.quantile()),
                    Objects.requireNonNullElse(maxAdded, Completion.DEFAULT.cap())));
        } else if (quantile != null || maxAdded != null) {
            throw new InputException("--quantile and --max-added need --complete");
        }
        return pcipg;
    }

    static String summary(Prediction prediction, Path folder) {
        String line = prediction.sets().size() + " complexes";
        if (prediction.known() != null) {
            List<Novelty.Status> labels =
                    prediction.novelties().stream().map(Novelty::status).toList();
            line += Stream.of(Novelty.Status.values())
                    .map(status -> Collections.frequency(labels, status) + " " + Tsv.cell(status))
                    .collect(joining(", ", " (", ")"));
        }
        if (prediction.settings().completion() != null) {
            line += " with " + prediction.added().size() + " predicted edges";
        }
        return line + " in " + folder.resolve("complexes.tsv");
    }
}
