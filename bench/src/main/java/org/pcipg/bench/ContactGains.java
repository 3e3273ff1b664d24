package org.pcipg.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.contacts.ContactMap;
import org.pcipg.contacts.ContactMap.Contact;
import org.pcipg.experiments.Data;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.parallel.Workers;

/** What screens of predicted pairs add to the lists, fitted on the other species, and how true their wiring is. */
record ContactGains(Data data, Inputs inputs, Results results) {
    static void run(Data data) {
        ContactGains gains = new ContactGains(data, new Inputs(data), new Results(data));
        List<Example> taught =
                Data.ALL.stream().map(name -> gains.inputs.example(name, false)).toList();
        try (Workers workers = new Workers()) {
            List<Coefficients> fitted = Data.acrossSpecies(taught, some -> Calibration.fit(some, workers));
            for (int n = 0; n < fitted.size(); n++) {
                gains.score(Data.ALL.get(n), taught.get(n), fitted.get(n), workers);
            }
        }
        gains.results.printSummary();
        gains.results.printByNetwork("Matched F1", "matched_f1");
        gains.crossLinks();
    }

    /** A protein that the contacts add to the network counts as a wrong subunit, as the reference is cut to the network. */
    private void score(String name, Example taught, Coefficients fitted, Workers workers) {
        Map<String, List<int[]>> lists = new HashMap<>();
        BiConsumer<String, Example> row = (title, example) -> {
            List<int[]> list = Results.list(example.call(fitted, workers), Selection.DEFAULT);
            ComplexList named = ComplexList.of(name, list, example.network().names());
            results.add(title, name, named.numbered(data.network(name).names()));
            lists.put(title, list);
        };
        Identifiers ids = inputs.allNames(name);
        Network own = data.directed(name).alsoKnownAs(ids);
        Network network = Inputs.read(inputs.screens(name)).widen(own, ids);
        ContactMap real = Inputs.contacts(inputs.screens(name), network);
        Function<ContactMap, Example> with = contacts -> data.example(name, network, new Pcipg().contacts(contacts));
        Map<List<Integer>, Boolean> solved = solved(name, network.names());
        List<Contact> unsolved = real.contacts().stream()
                .filter(pair -> !solved.getOrDefault(List.of(pair.first(), pair.second()), false))
                .toList();
        row.accept("the network", taught.with());
        row.accept("with contacts", with.apply(real));
        List<int[]> list = lists.getOrDefault("with contacts", List.of());
        row.accept(
                "adding no protein",
                data.example(name, own, new Pcipg().contacts(Inputs.contacts(inputs.screens(name), own))));
        row.accept(
                "with their names shuffled",
                with.apply(Inputs.contacts(List.of(shuffled(real, network.names())), network)));
        row.accept("without solved pairs", with.apply(new ContactMap(network.size(), unsolved, List.of(), List.of())));
        Example all = inputs.example(name, network, false, real);
        row.accept("with GO and templates", taught.with("annotations", "templates"));
        row.accept("with those and contacts", all.with("annotations", "templates", ContactMap.ROLE));
        row.accept("with those and profiles too", all);
        if (name.equals("collins") || name.equals("biogrid")) {
            Overlaps listed = new Overlaps(list);
            solved.keySet()
                    .removeIf(pair -> listed.with(new int[] {pair.get(0), pair.get(1)}).stream()
                            .noneMatch(home -> home.shared() == 2));
            Bench.header(name + ": " + solved.size() + " solved pairs within listed complexes | precision | recall");
            wiring("contacts", solved, real::touch);
            wiring("measured pairs", solved, (u, v) -> network.graph().arc(u, v) >= 0);
            wiring("all pairs", solved, (u, v) -> true);
        } else if (Data.BIOPLEX.contains(name)) {
            long unmeasured = list.stream()
                    .filter(set -> network.graph().density(set) == 0)
                    .count();
            Bench.print("%n%s: %d of %d complexes have no measured pair", name, unmeasured, list.size());
            list.stream()
                    .map(set -> String.join(" ", network.names().of(set)))
                    .filter(set -> set.matches(".*(MCM[2-7].*MCM|NCAP[DGH].*NCAP|CCT.*CCT|PDE.*PDE).*"))
                    .forEach(set -> Bench.print("- %s", set));
        }
    }

    /** Returns, for the pairs of solved complexes, whether they touch. Of human, only those that Predictomes marks are known. */
    private Map<List<Integer>, Boolean> solved(String name, Names names) {
        boolean human = Data.HUMAN.contains(name);
        Map<List<Integer>, Boolean> solved = new HashMap<>();
        for (Row row : Tsv.rows(human ? inputs.screens(name).get(0) : inputs.contactFile("yeast-truth.tsv.gz"))) {
            List<String> ends = human ? List.of(row.cell(2).split(" / ", -1)) : row.cells();
            List<Integer> pair =
                    ends.stream().limit(2).map(names::find).sorted().toList();
            if (pair.get(0) >= 0) {
                solved.put(pair, human ? !row.cell(13).isEmpty() : row.cell(2).equals("True"));
            }
        }
        return solved;
    }

    /** Writes the contacts with their names dealt out afresh. */
    private static Path shuffled(ContactMap contacts, Names names) {
        List<String> dealt = new ArrayList<>(names.list());
        Collections.shuffle(dealt, new Random(1));
        Tsv table = new Tsv("protein_a", "protein_b", "score");
        contacts.contacts()
                .forEach(pair -> table.row(dealt.get(pair.first()), dealt.get(pair.second()), pair.chance()));
        return Inputs.write("shuffled-contacts.tsv", table.toString());
    }

    private static void wiring(String title, Map<List<Integer>, Boolean> truth, BiPredicate<Integer, Integer> called) {
        List<Boolean> calls = truth.keySet().stream()
                .filter(pair -> called.test(pair.get(0), pair.get(1)))
                .map(truth::get)
                .toList();
        double hits = Collections.frequency(calls, true);
        Bench.print(
                "| %s | %.3f | %.3f |", title, hits / calls.size(), hits / Collections.frequency(truth.values(), true));
    }

    /** A solved assembly says which cross-linked subunits touch, and none of its subunits excludes another. */
    private void crossLinks() {
        List<Path> solved = List.of(data.folder().resolve("structures/assemblies/1WCM.pdb.gz"));
        Network network = Inputs.read(solved).network(inputs.allNames("collins"));
        ContactMap truth = Inputs.contacts(solved, network);
        Bench.header("Pairs of subunits in 1WCM | all | touch | said to exclude each other");
        for (ContactMap map :
                List.of(Inputs.contacts(List.of(inputs.contactFile("polii-crosslinks.csv")), network), truth)) {
            long touch = map.contacts().stream()
                    .filter(pair -> truth.touch(pair.first(), pair.second()))
                    .count();
            long clash = map.contacts().stream()
                    .filter(pair -> truth.clashes(pair.first(), pair.second()).length > 0)
                    .count();
            Bench.print(
                    "| %s | %d | %d | %d |",
                    map.sources().get(0).name(), map.contacts().size(), touch, clash);
        }
    }
}
