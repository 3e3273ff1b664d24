package org.pcipg.bench;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.experiments.Ranked;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.model.sites.BindingLoss;
import org.pcipg.model.sites.BindingLoss.Measured;
import org.pcipg.model.sites.Substitution;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;

/** The loss of binding on SKEMPI's single substitutions, in folds that share no group of complexes. */
final class Substitutions {
    private static final int FOLDS = 5;

    /** A loss that matters, in kcal/mol: five times weaker binding. */
    private static final double LARGE = 1;

    private final Path folder;
    private final Map<String, List<Chain>> entries = new HashMap<>();
    private final Map<String, List<Measured>> groups = new TreeMap<>();

    Substitutions(Path data) {
        folder = data.resolve("mutations");
        Bench.rows(folder.resolve("skempi2.tsv")).stream()
                .collect(groupingBy(row -> row.getOrDefault("group", "")))
                .forEach((group, rows) -> groups.put(
                        group, rows.stream().map(row -> parse(row, rows.size())).toList()));
    }

    /** A group counts by the root of its size, or a few much-studied complexes would be all that is learned. */
    @SuppressWarnings("NullAway") // the table has these columns
    private Measured parse(Map<String, String> row, int groupSize) {
        List<Chain> chains = entries.computeIfAbsent(
                row.get("entry"),
                entry -> Structure.read(folder.resolve("structures/" + entry + ".pdb.gz"))
                        .chains());
        String id = row.get("chain");
        String across = row.get(row.get("side_1").contains(id) ? "side_2" : "side_1");
        String edit = row.get("edit");
        Chain chain = chains.stream().filter(c -> c.id().equals(id)).findFirst().orElseThrow();
        int place = IntStream.range(0, chain.length())
                .filter(i -> edit.substring(0, edit.length() - 1)
                        .equalsIgnoreCase(chain.sequence().charAt(i) + chain.residue(i)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no such residue: " + row));
        List<Chain> partners =
                chains.stream().filter(c -> across.contains(c.id())).toList();
        return new Measured(
                new Substitution(chain, partners, place, edit.charAt(edit.length() - 1)),
                Double.parseDouble(row.get("ddg")),
                1 / Math.sqrt(groupSize));
    }

    void refit(Path file) {
        AtomicFile.write(file, fit(groups.values().stream()).weights());
    }

    private static BindingLoss fit(Stream<List<Measured>> parts) {
        return BindingLoss.fit(parts.flatMap(List::stream).toList());
    }

    /** Each group, largest first, is dealt to the smallest fold. */
    void run() {
        List<List<Measured>> folds =
                Stream.<List<Measured>>generate(ArrayList::new).limit(FOLDS).toList();
        for (List<Measured> group :
                groups.values().stream().sorted(comparingInt(g -> -g.size())).toList()) {
            Collections.min(folds, comparingInt(List::size)).addAll(group);
        }
        List<Measured> all = folds.stream().flatMap(List::stream).toList();
        Bench.header(all.size() + " substitutions in " + groups.size() + " groups | Spearman | AUROC");
        print("model", all, folds.stream().flatMapToDouble(fold -> {
            BindingLoss model = fit(folds.stream().filter(other -> other != fold));
            return fold.stream().mapToDouble(m -> model.of(m.substitution()));
        }));
        print(
                "contacts alone",
                all,
                all.stream().mapToDouble(m -> m.substitution().contacts()));
    }

    private static void print(String method, List<Measured> all, DoubleStream estimates) {
        double[] scores = estimates.toArray();
        double[] losses = all.stream().mapToDouble(Measured::loss).toArray();
        List<Ranked.Case> cases = IntStream.range(0, scores.length)
                .mapToObj(m -> new Ranked.Case(scores[m], losses[m] > LARGE))
                .toList();
        Bench.row(method, Ranked.spearman(scores, losses), new Ranked(cases).auroc());
    }
}
