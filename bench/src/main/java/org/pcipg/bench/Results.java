package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.calling.search.Calls;
import org.pcipg.calling.search.Candidate;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.Decimals;
import org.pcipg.network.Network;

/** Scores by method and network. */
final class Results {
    private final Data data;
    private final Map<String, Network> networks = new HashMap<>();
    private final Map<String, List<int[]>> references = new HashMap<>();
    private final Map<String, Map<String, Scores>> rows = new LinkedHashMap<>();

    Results(Data data) {
        this.data = data;
    }

    Network network(String name) {
        return networks.computeIfAbsent(name, data::network);
    }

    Scores score(String network, List<int[]> sets) {
        List<int[]> reference = references.computeIfAbsent(
                network, name -> Protocol.DEFAULT.detectable(data.reference(name), network(name)));
        return Scores.of(sets, reference, Protocol.DEFAULT);
    }

    void add(String method, String network, List<int[]> sets) {
        rows.computeIfAbsent(method, key -> new HashMap<>()).put(network, score(network, sets));
    }

    /** Adds the default list for each of {@link Data#ALL}. */
    void add(String method, List<Calls> calls) {
        for (int n = 0; n < calls.size(); n++) {
            add(method, Data.ALL.get(n), list(calls.get(n), Selection.DEFAULT));
        }
    }

    static List<int[]> list(Calls calls, Selection selection) {
        return calls.select(selection, Method.COHESION).stream()
                .map(Candidate::members)
                .toList();
    }

    /** Returns the first so many sets that give the highest weighted F1, to within a step of five. */
    static List<int[]> bestCut(List<int[]> ranked, Function<List<int[]>, Scores> score) {
        return IntStream.iterate(5, length -> length < Math.min(1000, ranked.size()), length -> length + 5)
                .mapToObj(length ->
                        Map.entry(score.apply(ranked.subList(0, length)).weightedF1(), length))
                .max(Map.Entry.comparingByKey())
                .map(best -> ranked.subList(0, best.getValue()))
                .orElse(ranked);
    }

    /** Prints the means over yeast and over BioPlex. */
    void printSummary() {
        List<ToDoubleFunction<Scores>> figures =
                List.of(Scores::matchedF1, Scores::weightedF1, Scores::subunitPrecision, Scores::subunitRecall);
        Bench.print(
                "%n| | Yeast: matched F1 | weighted F1 | subunit precision | subunit recall | BioPlex: matched F1 | weighted F1"
                        + " | subunit precision | subunit recall | `huri`: matched F1 |%n|%s",
                "---|".repeat(10));
        rows.forEach((method, row) -> Bench.print(
                "| %s | %s | %s |",
                method,
                Stream.of(Data.YEAST, Data.BIOPLEX)
                        .flatMap(group -> figures.stream().map(figure -> mean(row, group, figure)))
                        .collect(joining(" | ")),
                mean(row, List.of("huri"), Scores::matchedF1)));
    }

    void printByNetwork(String title, ToDoubleFunction<Scores> figure) {
        Bench.print("%n| %s | %s |%n|%s", title, String.join(" | ", Data.ALL), "---|".repeat(Data.ALL.size() + 1));
        rows.forEach((method, row) -> Bench.print(
                "| %s | %s |",
                method,
                Data.ALL.stream()
                        .map(network -> mean(row, List.of(network), figure))
                        .collect(joining(" | "))));
    }

    private static String mean(Map<String, Scores> row, List<String> networks, ToDoubleFunction<Scores> figure) {
        return row.keySet().containsAll(networks)
                ? Decimals.brief(networks.stream()
                        .map(row::get)
                        .mapToDouble(figure)
                        .average()
                        .orElseThrow())
                : "";
    }
}
