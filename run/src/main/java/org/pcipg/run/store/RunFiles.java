package org.pcipg.run.store;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Tsv;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Form;
import org.pcipg.run.Complex.Subunit;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;
import org.pcipg.run.answers.Leads;
import org.pcipg.run.answers.Wirings;

/** The files of a run, and what goes into each. */
public final class RunFiles {
    static final String LIST = "complexes.txt";
    static final String LEADS = "leads.tsv";
    static final String MODELS = "pair-models.tsv";
    static final String DATA = "data.safetensors";

    /** Every name that a run writes, but the manifest's. */
    static final List<String> FILES = List.of(
            LIST,
            "complexes.tsv",
            "members.tsv",
            "near-misses.tsv",
            LEADS,
            Form.FILE,
            Wiring.FILE,
            MODELS,
            "edges.tsv",
            "proteins.tsv",
            DATA,
            StoredModel.WEIGHTS,
            StoredModel.EMBEDDINGS);

    private RunFiles() {}

    /** Each file is made only as it is written, so that several threads can. */
    static Map<String, FileContent> contents(Prediction run) {
        run.calls().reruns(); // on all threads, before any file waits for them
        List<Complex> list = run.complexes();
        Function<Function<Complex, List<Subunit>>, FileContent> subunits =
                part -> Tsv.content(Subunit.class, () -> list.stream().map(part).flatMap(List::stream));
        Map<String, FileContent> files = new TreeMap<>();
        files.put(LIST, FileContent.of(list(run)));
        files.put("complexes.tsv", Tsv.content(Complex.class, list::stream));
        files.put("members.tsv", subunits.apply(Complex::subunits));
        files.put("near-misses.tsv", subunits.apply(Complex::nearMisses));
        files.put(Form.FILE, Tsv.content(Form.class, () -> run.forms().stream().flatMap(List::stream)));
        files.put("edges.tsv", Tsv.content(Edge.class, () -> Edge.of(run)));
        files.put("proteins.tsv", Tsv.content(Protein.class, () -> Protein.of(run)));
        if (!run.grounds().contacts().sources().isEmpty()) {
            files.put(
                    Wiring.FILE,
                    Tsv.content(
                            Wiring.Touch.class,
                            () -> run.wirings().stream().flatMap(wiring -> wiring.touches().stream())));
        }
        if (!run.grounds().contacts().models().isEmpty()) {
            files.put(MODELS, Tsv.content(Wiring.Touch.class, () -> Wirings.ofModels(run)));
        }
        if (run.known() != null) {
            files.put(LEADS, Tsv.content(Lead.class, () -> Leads.of(run, list).stream()));
        }
        run.model().ifKnown().map(StoredModel::of).ifPresent(files::putAll);
        files.put(DATA, out -> StoredData.of(run).writeTo(out));
        return files;
    }

    /** Returns a line of members for each complex. */
    public static String list(Prediction run) {
        return run.sets().stream()
                .map(set -> String.join("\t", run.network().names().of(set)) + "\n")
                .collect(joining());
    }
}
