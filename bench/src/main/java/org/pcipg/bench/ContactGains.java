package org.pcipg.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.Selection;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.calling.calibration.Example;
import org.pcipg.contacts.ContactFiles;
import org.pcipg.contacts.ContactMap;
import org.pcipg.experiments.Data;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.network.pairs.ContactTable;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chains;

/** What screens of predicted pairs add to the lists, fitted on the other species, and how true the wiring is. */
final class ContactGains {
    /** The column of Predictomes that marks solved pairs. */
    private static final int PDB_COUNT = 13;

    private final Data data;
    private final Inputs inputs;
    private final Results results;

    ContactGains(Data data) {
        this.data = data;
        inputs = new Inputs(data);
        results = new Results(data);
    }

    void run() {
        List<Example> taught =
                Data.ALL.stream().map(name -> inputs.example(name, false)).toList();
        try (Workers workers = new Workers()) {
            List<Coefficients> fitted = Data.acrossSpecies(taught, some -> Calibration.fit(some, workers));
            for (int n = 0; n < fitted.size(); n++) {
                score(Data.ALL.get(n), taught.get(n), fitted.get(n), workers);
            }
        }
        results.printSummary();
        results.printByNetwork("Matched F1", "matched_f1");
        crossLinks();
    }

    private void score(String name, Example taught, Coefficients fitted, Workers workers) {
        BiFunction<String, Example, List<int[]>> row = (title, example) -> {
            List<int[]> list = Results.list(example.call(fitted, workers), Selection.DEFAULT);
            results.add(
                    title,
                    name,
                    ComplexList.of(name, list, example.network().names())
                            .numbered(data.network(name).names()));
            return list;
        };
        Widened real = widened(name, inputs.screens(name));
        List<int[]> before = row.apply("the network", taught.with());
        List<int[]> list = row.apply("with contacts", real.example);
        row.apply("only among the network's proteins", taught.with(ContactMap.ROLE));
        row.apply("with their names shuffled", widened(name, shuffled(name)).example);
        row.apply("without the pairs that the PDB has", widened(name, unsolved(name)).example);
        row.apply("with all other evidence", taught.with("annotations", "profiles", "templates"));
        row.apply("with all evidence", inputs.example(name, real.plain, false, real.contacts));
        if (name.equals("collins") || name.equals("biogrid")) {
            wiring(name, real, list);
        } else if (Data.BIOPLEX.contains(name)) {
            landmarks(name + " alone", taught.network(), before);
            landmarks(name + " with contacts", real.plain, list);
        }
    }

    /** A network as {@code predict} widens it, with and without its proteins' other names. */
    private record Widened(Network named, Network plain, ContactMap contacts, Example example) {}

    private Widened widened(String name, List<Path> screens) {
        ContactFiles files = ContactFiles.read(screens, null, note -> {});
        Identifiers names = inputs.allNames(name);
        Network own = data.directed(name);
        Network named = files.widen(own.alsoKnownAs(names), names);
        Network plain = own.withProteins(
                named.names().list().stream()
                        .filter(protein -> own.names().find(protein) < 0)
                        .toList(),
                Identifiers.NONE);
        ContactMap contacts = files.among(named, Chains.none(named), note -> {});
        return new Widened(named, plain, contacts, data.example(name, plain, new Pcipg().contacts(contacts)));
    }

    /** Leaves out the pairs that Predictomes marks as solved, or that touch in a solved complex of yeast. */
    private List<Path> unsolved(String name) {
        if (Data.HUMAN.contains(name)) {
            return List.of(Inputs.rewritten(
                    inputs.screens(name).get(0),
                    "unsolved",
                    rows -> rows.replaceAll(
                            row -> row.size() > PDB_COUNT && !row.get(PDB_COUNT).isEmpty() ? List.of() : row)));
        }
        Identifiers names = inputs.allNames(name);
        Set<List<String>> solved = truth().stream()
                .filter(Solved::touch)
                .flatMap(pair -> Stream.of(List.of(pair.first, pair.second), List.of(pair.second, pair.first)))
                .map(pair -> pair.stream().map(names::identity).toList())
                .collect(Collectors.toSet());
        return copies(
                name,
                "unsolved",
                all -> pair ->
                        solved.contains(pair.stream().map(names::identity).toList()) ? List.of() : pair);
    }

    /** Deals out each screen's names afresh, which keeps its shape and its scores. */
    private List<Path> shuffled(String name) {
        return copies(name, "shuffled", names -> {
            List<String> dealt = new ArrayList<>(names);
            Collections.shuffle(dealt, new Random(1));
            return pair -> pair.stream()
                    .map(one -> dealt.get(Collections.binarySearch(names, one)))
                    .toList();
        });
    }

    /** Writes each screen with its pairs changed or left out. The change is told the screen's names, in order. */
    private List<Path> copies(String name, String kind, Function<List<String>, UnaryOperator<List<String>>> change) {
        return inputs.screens(name).stream()
                .map(file -> {
                    List<ContactTable.Scored> pairs =
                            InputFile.read(file, ContactTable::read).pairs();
                    UnaryOperator<List<String>> changed = change.apply(pairs.stream()
                            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
                            .distinct()
                            .sorted()
                            .toList());
                    Tsv copy = new Tsv("protein_a", "protein_b", "score");
                    for (ContactTable.Scored pair : pairs) {
                        List<String> ends = changed.apply(List.of(pair.first(), pair.second()));
                        if (!ends.isEmpty()) {
                            copy.row(ends.get(0), ends.get(1), Double.isNaN(pair.score()) ? 0.9 : pair.score());
                        }
                    }
                    return Inputs.write(kind + "-" + file.getFileName() + ".tsv", copy.toString());
                })
                .toList();
    }

    private record Solved(String first, String second, boolean touch) {}

    private List<Solved> truth() {
        return Tsv.rows(data.folder().resolve("contacts/yeast-truth.tsv.gz")).stream()
                .skip(1)
                .map(row -> new Solved(row.cell(0), row.cell(1), row.cell(2).equals("True")))
                .toList();
    }

    /** Scores the contacts and the measured pairs among the solved pairs that lie within a listed complex. */
    private void wiring(String name, Widened run, List<int[]> list) {
        Overlaps listed = new Overlaps(list);
        List<int[]> pairs = truth().stream()
                .map(row -> new int[] {
                    run.named.names().find(row.first), run.named.names().find(row.second), row.touch ? 1 : 0
                })
                .filter(pair -> pair[0] >= 0
                        && pair[1] >= 0
                        && listed.with(new int[] {pair[0], pair[1]}).stream().anyMatch(home -> home.shared() == 2))
                .toList();
        Bench.header(name + ", " + pairs.size() + " pairs | precision | recall");
        BiConsumer<String, Predicate<int[]>> row = (title, called) -> {
            double hits =
                    pairs.stream().filter(called).mapToInt(pair -> pair[2]).sum();
            Bench.print(
                    "| %s | %.3f | %.3f |",
                    title,
                    hits / pairs.stream().filter(called).count(),
                    hits / pairs.stream().mapToInt(pair -> pair[2]).sum());
        };
        row.accept("contacts", pair -> run.contacts.touch(pair[0], pair[1]));
        row.accept("measured pairs", pair -> run.named.graph().arc(pair[0], pair[1]) >= 0);
        row.accept("all pairs", pair -> true);
    }

    private static void landmarks(String title, Network network, List<int[]> list) {
        Bench.print(
                "%n%s: %d complexes, of which %d have no measured pair",
                title,
                list.size(),
                list.stream().filter(set -> network.graph().density(set) == 0).count());
        for (String landmark : List.of("MCM[2-7]", "NCAP[DGH][23]", "CCT[2-8]A?|TCP1", "PDE\\d.*")) {
            list.stream()
                    .map(network.names()::of)
                    .filter(set -> set.stream()
                                    .filter(member -> member.matches(landmark))
                                    .count()
                            > 1)
                    .forEach(set -> Bench.print("- %s", String.join(" ", set)));
        }
    }

    /** The subunits that touch in a solved assembly are the truth for cross-links, and no two of them exclude each other. */
    private void crossLinks() {
        Identifiers names = inputs.allNames("collins");
        ContactFiles solved = ContactFiles.read(
                List.of(data.folder().resolve("structures/assemblies/1WCM.pdb.gz")), null, note -> {});
        Network network = solved.network(names);
        ContactMap truth = solved.among(network, Chains.none(network), note -> {});
        ContactMap links = ContactFiles.read(
                        List.of(data.folder().resolve("contacts/polii-crosslinks.csv")), null, note -> {})
                .among(network, Chains.none(network), note -> {});
        Bench.header("Pairs of subunits in 1WCM | all | touch | said to exclude each other");
        Map.of("cross-linked", links, "any", truth)
                .forEach((title, map) -> Bench.print(
                        "| %s | %d | %d | %d |",
                        title,
                        map.contacts().size(),
                        map.contacts().stream()
                                .filter(pair -> truth.touch(pair.first(), pair.second()))
                                .count(),
                        map.contacts().stream()
                                .filter(pair -> truth.clashes(pair.first(), pair.second()).length > 0)
                                .count()));
    }
}
