package org.pcipg.internal.run;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.pcipg.internal.base.io.AtomicFile;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Subunit;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;

/** The files of a run, and what goes into each. */
final class RunFiles {
    static final String LIST = "complexes.txt";
    static final String LEADS = "leads.tsv";
    static final String DATA = "data.safetensors";

    /** Every name that a run writes, but the manifest's. */
    static final List<String> FILES = List.of(
            LIST,
            "complexes.tsv",
            "members.tsv",
            "near-misses.tsv",
            LEADS,
            "edges.tsv",
            "proteins.tsv",
            DATA,
            StoredModel.WEIGHTS,
            StoredModel.EMBEDDINGS);

    private RunFiles() {}

    static Map<String, AtomicFile.Content> contents(Prediction prediction) {
        Map<String, AtomicFile.Content> files = new TreeMap<>();
        tables(prediction).forEach((name, text) -> files.put(name, AtomicFile.Content.of(text)));
        prediction.model().ifTrained().map(StoredModel::of).ifPresent(files::putAll);
        files.put(DATA, StoredData.of(prediction));
        return files;
    }

    /** Returns the text of the files that people read. */
    static Map<String, String> tables(Prediction run) {
        List<Complex> list = run.complexes();
        Function<Function<Complex, List<Subunit>>, Tsv> subunits =
                part -> Tsv.of(Subunit.class, list.stream().map(part).flatMap(List::stream));
        Map<String, String> tables = new TreeMap<>(Map.of(
                LIST,
                list.stream().map(c -> String.join("\t", c.members()) + "\n").collect(joining()),
                "complexes.tsv",
                Tsv.of(Complex.class, list.stream()).toString(),
                "members.tsv",
                subunits.apply(Complex::subunits).toString(),
                "near-misses.tsv",
                subunits.apply(Complex::nearMisses).toString(),
                "edges.tsv",
                Tsv.of(Edge.class, Edge.of(run)).toString(),
                "proteins.tsv",
                Tsv.of(Protein.class, Protein.of(run)).toString()));
        if (run.known() != null) {
            tables.put(LEADS, Tsv.of(Lead.class, Leads.of(run, list).stream()).toString());
        }
        return tables;
    }
}
