package org.pcipg.bench;

import static org.pcipg.bench.Bench.WORKERS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.pcipg.Pcipg;
import org.pcipg.calling.Coefficients;
import org.pcipg.calling.calibration.Calibration;
import org.pcipg.experiments.Data;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Complex;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;

/**
 * Hides a subunit of each curated complex, and counts how many come back among the best leads. The coefficients are
 * fitted on the other species. The control is the leads shuffled.
 */
final class HiddenSubunits {
    private static final int TOP = 100;
    private static final int DRAWS = 10;

    private HiddenSubunits() {}

    static void run(Data data) {
        List<Coefficients> fitted = Data.acrossSpecies(data.examples(), some -> Calibration.fit(some, WORKERS));
        Bench.header("Network | Hidden | Top 100 leads | Leads shuffled | All leads");
        for (String name : Data.ALL) {
            Prediction run =
                    new Pcipg().coefficients(fitted.get(Data.ALL.indexOf(name))).predict(data.network(name));
            double[] means = new double[4];
            for (int seed = 1; seed <= DRAWS; seed++) {
                long[] counts = counts(run, data.reference(name), seed);
                Arrays.setAll(means, i -> means[i] + (double) counts[i] / DRAWS);
            }
            Bench.print("| %s | %.0f | %.1f | %.1f | %.1f |", name, means[0], means[1], means[2], means[3]);
        }
    }

    /** A complex hides a member if it has three in the network. That is found if it is proposed for a set with two others. */
    private static long[] counts(Prediction run, ComplexList reference, long seed) {
        Names names = run.network().names();
        SplittableRandom random = new SplittableRandom(seed);
        List<Integer> hidden = new ArrayList<>();
        List<Set<String>> rest = new ArrayList<>();
        for (int[] set : reference.within(names)) {
            int protein = set.length < 3 ? -1 : set[random.nextInt(set.length)];
            Set<String> members = new HashSet<>(reference.complexes().get(hidden.size()));
            members.removeIf(name -> protein >= 0 && names.find(name) == protein);
            hidden.add(protein);
            rest.add(members);
        }
        ComplexList known = ComplexList.of("known", rest);
        Overlaps entries = new Overlaps(known.within(names));
        List<int[]> sets = run.sets();
        List<Integer> found = new ArrayList<>();
        for (Lead lead : run.labelledBy(known).leads()) {
            int protein = names.find(lead.proteins().get(0));
            // A new complex takes up a place, and finds nothing.
            boolean right = lead.kind() == Lead.Kind.NEW_SUBUNIT
                    && entries.with(sets.get(Complex.place(lead.complex(), sets.size()))).stream()
                            .anyMatch(o -> o.shared() >= 2 && hidden.get(o.index()) == protein);
            found.add(right ? protein : -1);
        }
        return new long[] {
            hidden.stream().filter(protein -> protein >= 0).count(),
            among(found, TOP),
            among(Bench.shuffled(found, new Random(seed)), TOP),
            among(found, found.size())
        };
    }

    private static long among(List<Integer> found, int first) {
        return found.stream().limit(first).filter(p -> p >= 0).distinct().count();
    }
}
