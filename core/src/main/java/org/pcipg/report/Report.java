package org.pcipg.report;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.export.ComplexMap;
import org.pcipg.export.Fields;
import org.pcipg.export.Listed;
import org.pcipg.network.Identifiers;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/** A run's report: one page that works offline. The same run and analyses always give the same bytes. */
public final class Report {
    /** The most complexes that the page holds. Only the paper's ways of calling give more. */
    static final int MAX_COMPLEXES = 4000;

    private static final String NAME = "report";
    private static final List<String> PARTS = List.of(
            "report.css",
            "cytoscape/cytoscape.min.js",
            "cytoscape/LICENSE",
            "run.js",
            "filters.js",
            "viewport.js",
            "labels.js",
            "map.js",
            "table.js",
            "network.js",
            "subnetwork.js",
            "residues.js",
            "detail.js",
            "plots.js",
            "coherence.js",
            "conservation.js",
            "modules.js",
            "variant.js",
            "report.js");

    private Report() {}

    /** Puts the report in the run's folder, and returns its path. */
    public static Path write(StoredRun run) {
        run.add(new Analysis(NAME, "", "", List.of(), Map.of()).with(Analysis.REPORT_FILE, html(run)));
        return run.folder().resolve(Analysis.REPORT_FILE);
    }

    private static String html(StoredRun run) {
        Prediction prediction = run.prediction();
        List<Listed> listed = Listed.of(run);
        ComplexMap map = ComplexMap.of(prediction, listed);
        List<Listed> held = held(listed, map);
        Neighbourhoods neighbourhoods = new Neighbourhoods(prediction);
        List<Analysis.Stored> analyses = run.analyses().stream()
                .filter(analysis -> !analysis.name().equals(NAME))
                .toList();
        Fields data = new Fields()
                .with("totals", totals(prediction, listed))
                .with("names", prediction.network().names().list())
                .with(
                        "identities",
                        prediction.network().names().identities().stream()
                                .map(id -> Identifiers.isOne(id) ? id : "")
                                .toList())
                .with("complexes", Cards.of(run, held, map, neighbourhoods))
                .with("links", map.links())
                .with("measured", neighbourhoods.measured())
                .with("predicted", neighbourhoods.predicted())
                .with("chains", Residues.of(run, held))
                .with("plots", Distributions.of(prediction, listed))
                .with("findings", Findings.of(run, map.complexes()))
                .with(
                        "analyses",
                        analyses.stream()
                                .map(a -> new Fields().with("name", a.name()).with("summary", a.summary()))
                                .toList())
                .with("methods", Methods.paragraph(run, listed.size(), analyses))
                .with("inputs", inputs(run, analyses));
        return Page.html("report.html", data, PARTS);
    }

    /** Those on the map, and the best of the others. */
    private static List<Listed> held(List<Listed> listed, ComplexMap map) {
        Set<String> ids = new HashSet<>();
        map.complexes().forEach(complex -> ids.add(complex.id()));
        for (int i = 0; i < listed.size() && ids.size() < MAX_COMPLEXES; i++) {
            ids.add(listed.get(i).id());
        }
        return listed.stream().filter(complex -> ids.contains(complex.id())).toList();
    }

    private static Fields totals(Prediction prediction, List<Listed> listed) {
        BitSet members = new BitSet();
        Map<String, Integer> statuses = new TreeMap<>();
        for (Listed complex : listed) {
            Arrays.stream(complex.proteins()).forEach(members::set);
            statuses.merge(complex.status(), 1, Integer::sum);
        }
        return new Fields()
                .with("complexes", listed.size())
                .with("whyEmpty", prediction.whyEmpty().orElse(null))
                .with("members", members.cardinality())
                .with("measured", prediction.network().edgeCount())
                .with("predicted", prediction.added().size())
                .with("weighted", prediction.network().weighted())
                .with("calibrated", prediction.settings().calling() == Method.COHESION)
                .with("statuses", prediction.known() == null ? null : statuses);
    }

    private static List<Fields> inputs(StoredRun run, List<Analysis.Stored> analyses) {
        return Stream.concat(run.manifest().inputs().stream(), analyses.stream().flatMap(a -> a.inputs().stream()))
                .distinct()
                .map(source -> new Fields()
                        .with("role", source.role())
                        .with("name", source.name())
                        .with("sha256", source.sha256()))
                .toList();
    }
}
