package org.pcipg.internal.output.page;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Condition;
import org.pcipg.internal.base.io.Fields;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.network.Network;

/** Every complex of a comparison, with its evidence in the two conditions side by side. It works offline. */
public final class ComparisonPage {
    private static final String FILE = "comparison.html";

    private ComparisonPage() {}

    public static Path write(Comparison comparison, Path folder) {
        List<ComplexChange> changes = comparison.changes();
        Fields data = new Fields()
                .with("summary", comparison.summary())
                .with(
                        "complexes",
                        changes.stream()
                                .map(complex -> fields(complex, comparison))
                                .toList());
        ResultFolder.write(
                folder,
                Map.of(
                        FILE,
                        Page.html("questions", "comparison.js", data),
                        "comparison.tsv",
                        Tsv.of(ComplexChange.class, changes.stream()).toString(),
                        "comparison-subunits.tsv",
                        Tsv.of(ComplexChange.Subunit.class, changes.stream().flatMap(c -> c.subunits().stream()))
                                .toString()));
        return folder.resolve(FILE);
    }

    private static Fields fields(ComplexChange complex, Comparison comparison) {
        List<Fields> sides = comparison.conditions().stream()
                .filter(side ->
                        side.name().equals(complex.baseline()) || side.name().equals(complex.condition()))
                .map(side -> comparison.byProfiles() ? traces(complex.members(), side) : pairs(complex.members(), side))
                .toList();
        List<Fields> subunits = complex.subunits().stream()
                .map(subunit -> Fields.of(subunit).without("complex", "condition"))
                .toList();
        return Fields.of(complex).with("subunits", subunits).with("sides", sides);
    }

    /** By experiment, each member's profile as percentages of its top; empty where it was not measured. */
    private static Fields traces(List<String> members, Condition side) {
        List<Integer> proteins =
                members.stream().map(side.network().names()::find).toList();
        return new Fields()
                .with("name", side.name())
                .with(
                        "experiments",
                        side.profiles().stream()
                                .map(amounts -> experiment(proteins, amounts))
                                .toList());
    }

    private static Fields experiment(List<Integer> proteins, List<float[]> amounts) {
        List<float[]> own = proteins.stream()
                .map(protein -> protein < 0 ? new float[0] : amounts.get(protein))
                .toList();
        return new Fields()
                .with(
                        "fractions",
                        own.stream().mapToInt(profile -> profile.length).max().orElse(0))
                .with("traces", own.stream().map(Elutions::percentages).toList());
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
