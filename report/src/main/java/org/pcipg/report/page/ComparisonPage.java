package org.pcipg.report.page;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Comparison.ProteinChange;
import org.pcipg.comparison.Condition;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Network;

/** Every complex and changed protein of a comparison, with its evidence in the two conditions side by side. It works offline. */
public final class ComparisonPage {
    private static final String FILE = "comparison.html";

    private ComparisonPage() {}

    public static Path write(Comparison comparison, Path folder) {
        List<ComplexChange> changes = comparison.changes();
        Fields data = new Fields()
                .with("summary", comparison.summary())
                .with("warnings", comparison.warnings())
                .with("fractions", comparison.conditions().get(0).fractions())
                .with("proteins", proteins(comparison))
                .with(
                        "complexes",
                        changes.stream().map(one -> fields(one, comparison)).toList());
        Stream<ComplexChange.Subunit> subunits = changes.stream().flatMap(complex -> complex.subunits().stream());
        Stream<ProteinChange> proteins = comparison.proteins().stream();
        Map<String, String> files = new TreeMap<>();
        files.put(FILE, Page.html("questions", "comparison.js", data));
        files.put(
                "comparison.tsv", Tsv.of(ComplexChange.class, changes.stream()).toString());
        files.put(
                "comparison-proteins.tsv", Tsv.of(ProteinChange.class, proteins).toString());
        files.put(
                "comparison-subunits.tsv",
                Tsv.of(ComplexChange.Subunit.class, subunits).toString());
        ResultFolder.write(folder, files);
        return folder.resolve(FILE);
    }

    /** The proteins that changed and, with profiles, the members of the complexes. */
    private static List<Fields> proteins(Comparison comparison) {
        Set<String> members = new HashSet<>();
        comparison.changes().forEach(complex -> members.addAll(complex.members()));
        return comparison.proteins().stream()
                .filter(row -> row.change().differs() || (comparison.byProfiles() && members.contains(row.protein())))
                .map(row -> Fields.of(row).with("runs", comparison.byProfiles() ? runs(row, comparison) : List.of()))
                .toList();
    }

    /** A protein's profile in each run of its two conditions, with its top, so that they can be drawn on one scale. */
    private static List<Fields> runs(ProteinChange row, Comparison comparison) {
        List<Fields> runs = new ArrayList<>();
        for (Condition side : sides(comparison, row.condition())) {
            int protein = side.network().names().find(row.protein());
            for (List<float[]> run : side.profiles()) {
                float[] amounts = protein < 0 ? new float[0] : run.get(protein);
                float top = 0;
                for (float amount : amounts) {
                    top = Math.max(top, amount);
                }
                runs.add(new Fields()
                        .with("side", side.name())
                        .with("fractions", amounts.length)
                        .with("top", top)
                        .with("percents", Elutions.percentages(amounts)));
            }
        }
        return runs;
    }

    private static List<Condition> sides(Comparison comparison, String other) {
        String first = comparison.conditions().get(0).name();
        return comparison.conditions().stream()
                .filter(side -> side.name().equals(first) || side.name().equals(other))
                .toList();
    }

    private static Fields fields(ComplexChange complex, Comparison comparison) {
        List<Fields> sides = sides(comparison, complex.condition()).stream()
                .map(side -> comparison.byProfiles()
                        ? new Fields().with("name", side.name())
                        : pairs(complex.members(), side))
                .toList();
        List<Fields> subunits = complex.subunits().stream()
                .map(subunit -> Fields.of(subunit).without("complex", "condition"))
                .toList();
        return Fields.of(complex).with("subunits", subunits).with("sides", sides);
    }

    /** Which members a condition has, and each of their pairs as its two places and its strength in hundredths. */
    private static Fields pairs(List<String> members, Condition side) {
        Network network = side.network();
        List<Integer> proteins = members.stream().map(network.names()::find).toList();
        List<List<Integer>> pairs = new ArrayList<>();
        for (int i = 0; i < proteins.size(); i++) {
            for (int j = 0; j < i && proteins.get(i) >= 0; j++) {
                int arc = proteins.get(j) < 0 ? -1 : network.graph().arc(proteins.get(i), proteins.get(j));
                if (arc >= 0) {
                    pairs.add(List.of(i, j, Math.round(100 * network.strength(arc))));
                }
            }
        }
        return new Fields()
                .with("name", side.name())
                .with("has", proteins.stream().map(protein -> protein >= 0).toList())
                .with("pairs", pairs);
    }
}
