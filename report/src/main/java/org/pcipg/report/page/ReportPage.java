package org.pcipg.report.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.binding.Interfaces;
import org.pcipg.calling.Method;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.results.Grounds;
import org.pcipg.conservation.Conservation;
import org.pcipg.contacts.ContactMap;
import org.pcipg.folding.Folding;
import org.pcipg.function.Coherence;
import org.pcipg.function.Enrichment;
import org.pcipg.io.Source;
import org.pcipg.io.files.Fields;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.organisation.Cores;
import org.pcipg.organisation.Modules;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.simulation.Interactome;
import org.pcipg.variant.VariantEffect;
import org.pcipg.view.ComplexMap;
import org.pcipg.view.Glyphs;
import org.pcipg.view.Links;
import org.pcipg.view.Listed;
import org.pcipg.view.Plate;

/** Gathers the data and the scripts of a run's report. */
public final class ReportPage {
    /** The most complexes that the page holds. Only the paper's ways of calling give more. */
    static final int MAX_COMPLEXES = 4000;

    /** The analyses that have a title or a figure, in the order of their sections. Any other gets its summary under its name. */
    private static final List<Analysis.Kind> KINDS = List.of(
            Enrichment.KIND,
            Cores.KIND,
            Interfaces.KIND,
            Folding.KIND,
            Coherence.KIND,
            Modules.KIND,
            Conservation.KIND,
            VariantEffect.KIND);

    public static final Analysis.Kind KIND = new Analysis.Kind("report", "", Analysis.Basis.DATA, null);

    private ReportPage() {}

    public static String html(StoredRun run) {
        Prediction prediction = run.prediction();
        List<Listed> listed = Listed.of(run);
        ComplexMap map = ComplexMap.of(prediction, listed);
        List<Listed> held = held(listed, map);
        Subnetworks neighbourhoods = new Subnetworks(prediction);
        List<Analysis.Stored> analyses = run.analyses().stream()
                .filter(analysis -> !analysis.name().equals(KIND.name()))
                .toList();

        Answers answers = new Answers(prediction);
        Names names = prediction.network().names();
        List<String> identities = names.identities();
        Terms terms = new Terms();
        Fields data = new Fields()
                .with("totals", totals(prediction, listed))
                .with("warnings", Caveats.warnings(run))
                .with("selection", Caveats.selection(prediction))
                .with("names", names.list())
                .with(
                        "identities",
                        unlessOwn(names, p -> Identifiers.isOne(identities.get(p)) ? identities.get(p) : ""))
                .with("genes", unlessOwn(names, names::gene))
                .with("aliases", answers.otherNames())
                .with("sharedNames", answers.sharedNames())
                .with("leads", answers.leads(held))
                .with("partners", answers.partners())
                .with("nearest", answers.nearest())
                .with("unlisted", answers.unlisted())
                .with("complexes", Cards.of(run, held, neighbourhoods, answers, terms))
                .with("terms", terms.all())
                .with("curated", Curated.of(prediction, held))
                .with("centres", Glyphs.centres(map))
                .with("links", Links.curves(map))
                .with("plate", Plate.svg(prediction, map))
                .with("measured", neighbourhoods.measured())
                .with("predicted", neighbourhoods.predicted())
                .with("chains", Residues.of(run, held))
                .with("elutions", Elutions.of(prediction.grounds(), held))
                .with("plots", Distributions.of(prediction, listed))
                .with("analyses", sections(run, analyses))
                .with("methods", Methods.paragraph(run, listed.size(), analyses))
                .with(
                        "sources",
                        Manifest.of(run).inputs("network", ProfileNetwork.ROLE, ContactMap.AS_NETWORK).stream()
                                .map(Source::name)
                                .toList())
                .with("inputs", inputs(run, analyses));
        return Page.html("report", "main.js", data);
    }

    /** Returns another name for each protein, or 1 where that only repeats its own. */
    private static List<Object> unlessOwn(Names names, IntFunction<String> other) {
        return IntStream.range(0, names.size())
                .<Object>mapToObj(p -> other.apply(p).equals(names.get(p)) ? 1 : other.apply(p))
                .toList();
    }

    private static List<Fields> sections(StoredRun run, List<Analysis.Stored> analyses) {
        List<String> order = KINDS.stream().map(Analysis.Kind::name).toList();
        List<Fields> sections = new ArrayList<>();
        for (Analysis.Stored analysis : analyses.stream()
                .sorted(Comparator.comparing(a -> order.indexOf(a.name())))
                .toList()) {
            Optional<Analysis.Kind> kind = KINDS.stream()
                    .filter(one -> one.name().equals(analysis.name()))
                    .findFirst();
            boolean current = analysis.basis() == Analysis.Basis.DATA
                    || analysis.complexes().equals(run.prediction().keys());
            String caveat = "\nThese figures are for an earlier list, of "
                    + analysis.complexes().size() + " complexes.";
            sections.add(new Fields()
                    .with("name", analysis.name())
                    .with("title", kind.map(Analysis.Kind::title).orElse(analysis.name()))
                    .with("summary", analysis.summary() + (current ? "" : caveat))
                    .with(
                            "figure",
                            kind.map(Analysis.Kind::figure)
                                    .map(figure -> figure.apply(run))
                                    .orElse(null)));
        }
        return sections;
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
                .with("folded", ContactMap.made(prediction.network()))
                .with(
                        "parts",
                        prediction.grounds().parts().stream()
                                .map(Grounds.Part::file)
                                .toList())
                .with("weighted", prediction.network().weighted())
                .with("directed", prediction.network().directed())
                .with("simulated", Interactome.madeUp(prediction.network().names()))
                .with(
                        "eluted",
                        prediction.network().sources().stream()
                                .anyMatch(source -> source.role().equals(ProfileNetwork.ROLE)))
                .with("calibrated", prediction.settings().calling() == Method.COHESION)
                .with("statuses", prediction.known() == null ? null : statuses);
    }

    private static List<Source> inputs(StoredRun run, List<Analysis.Stored> analyses) {
        return Stream.concat(
                        Manifest.of(run).inputs().stream(), analyses.stream().flatMap(a -> a.inputs().stream()))
                .distinct()
                .toList();
    }
}
