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
import org.pcipg.io.files.Tsv;
import org.pcipg.model.sites.BindingLoss;
import org.pcipg.model.sites.BindingLoss.Measured;
import org.pcipg.model.sites.Substitution;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.variant.Edit;

/** The loss of binding on SKEMPI's single substitutions, in folds that share no group of complexes. */
final class Substitutions {
    private static final int FOLDS = 5;

    /** A loss that matters, in kcal/mol: five times weaker binding. */
    private static final double LARGE = 1;

    /** A row of the table, whose headings these are. */
    private record Entry(
            String entry, String group, String side_1, String side_2, String chain, String edit, double ddg) {}

    private final Path folder;
    private final Map<String, List<Chain>> entries = new HashMap<>();
    private final Map<String, List<Measured>> groups = new TreeMap<>();

    Substitutions(Path data) {
        folder = data.resolve("mutations");
        Tsv.read(folder.resolve("skempi2.tsv"), Entry.class).stream()
                .collect(groupingBy(Entry::group))
                .forEach((group, rows) -> groups.put(
                        group, rows.stream().map(row -> parse(row, rows.size())).toList()));
    }

    /** A group counts by the root of its size, or a few much-studied complexes would be all that is learned. */
    private Measured parse(Entry row, int groupSize) {
        Path file = folder.resolve("structures/" + row.entry + ".pdb.gz");
        List<Chain> chains =
                entries.computeIfAbsent(row.entry, entry -> Structure.read(file).chains());
        Chain chain = chains.stream()
                .filter(c -> c.id().equals(row.chain))
                .findFirst()
                .orElseThrow();
        String across = row.side_1.contains(row.chain) ? row.side_2 : row.side_1;
        List<Chain> partners =
                chains.stream().filter(c -> across.contains(c.id())).toList();
        Edit edit = Edit.parse(row.edit);
        Substitution change = new Substitution(chain, partners, edit.first().in(chain), edit.replacement());
        return new Measured(change, row.ddg, 1 / Math.sqrt(groupSize));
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
