package org.pcipg.report.page;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
import org.pcipg.network.Network;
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
        List<String> identifiers = names.identities().stream()
                .map(id -> Identifiers.isOne(id) ? id : "")
                .toList();
        List<Source> networks = Manifest.of(run).inputs("network", ProfileNetwork.ROLE, ContactMap.AS_NETWORK);
        Map<List<String>, Integer> terms = new LinkedHashMap<>();
        Fields data = new Fields()
                .with("totals", totals(prediction, listed))
                .with("warnings", Caveats.warnings(run))
                .with("selection", Caveats.selection(prediction))
                .with("names", names.list())
                .with("identities", each(names, p -> unlessOwn(names, p, identifiers.get(p))))
                .with("genes", each(names, p -> unlessOwn(names, p, names.gene(p))))
                .with("aliases", each(names, answers::otherNames))
                .with("sharedNames", answers.sharedNames())
                .with("leads", answers.leads(held))
                .with("partners", each(names, answers::partners))
                .with("nearest", each(names, answers::nearest))
                .with("unlisted", answers.unlisted())
                .with("complexes", Cards.of(run, held, neighbourhoods, answers, terms))
                .with("terms", List.copyOf(terms.keySet()))
                .with("curated", Curated.of(prediction, held))
                .with("centres", Glyphs.centres(map))
                .with("links", Links.curves(map))
                .with("plate", Plate.svg(prediction, map))
                .with("measured", neighbourhoods.edges(true))
                .with("predicted", neighbourhoods.edges(false))
                .with("chains", Residues.of(run, held))
                .with("elutions", Elutions.of(prediction.grounds(), held))
                .with("plots", Distributions.of(prediction, listed))
                .with("analyses", sections(run, analyses))
                .with("methods", Methods.paragraph(run, listed.size(), analyses))
                .with("sources", networks.stream().map(Source::name).toList())
                .with("inputs", inputs(run, analyses));
        return Page.html("report", "main.js", data);
    }

    private static List<Object> each(Names names, IntFunction<Object> ofProtein) {
        return IntStream.range(0, names.size()).mapToObj(ofProtein).toList();
    }

    /** Returns another name for a protein, or 1 where that only repeats its own. */
    private static Object unlessOwn(Names names, int protein, String other) {
        return other.equals(names.get(protein)) ? 1 : other;
    }

    private static List<Fields> sections(StoredRun run, List<Analysis.Stored> analyses) {
        List<String> order = KINDS.stream().map(Analysis.Kind::name).toList();
        return analyses.stream()
                .sorted(Comparator.comparing(analysis -> order.indexOf(analysis.name())))
                .map(analysis -> section(run, analysis, order.indexOf(analysis.name())))
                .toList();
    }

    private static Fields section(StoredRun run, Analysis.Stored analysis, int kind) {
        var figure = kind < 0 ? null : KINDS.get(kind).figure();
        boolean current = analysis.basis() == Analysis.Basis.DATA
                || analysis.complexes().equals(run.prediction().keys());
        String caveat = "\nThese figures are for an earlier list, of "
                + analysis.complexes().size() + " complexes.";
        return new Fields()
                .with("name", analysis.name())
                .with("title", kind < 0 ? analysis.name() : KINDS.get(kind).title())
                .with("summary", analysis.summary() + (current ? "" : caveat))
                .with("figure", figure == null ? null : figure.apply(run));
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
        Network network = prediction.network();
        List<Grounds.Part> parts = prediction.grounds().parts();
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
                .with("measured", network.edgeCount())
                .with("predicted", prediction.added().size())
                .with("folded", ContactMap.made(network))
                .with("parts", parts.stream().map(Grounds.Part::file).toList())
                .with("weighted", network.weighted())
                .with("directed", network.directed())
                .with("simulated", Interactome.madeUp(network.names()))
                .with("eluted", network.sources().stream().map(Source::role).anyMatch(ProfileNetwork.ROLE::equals))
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
