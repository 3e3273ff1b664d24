package org.pcipg.folding;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Wiring;
import org.pcipg.run.Prediction;

/**
 * A protein whose place in a complex folding could decide.
 *
 * @param lead whether it is proposed as a new subunit
 * @param stake the complex's confidence times the variance of the protein's membership, for each job that it takes
 */
record Doubt(int place, int protein, boolean lead, double stake) {
    /**
     * Returns, for some complexes, their new subunits, the likeliest near miss, and the least certain of the members that
     * nothing attaches. The new subunits come first, and then whatever has most at stake.
     */
    static Stream<Doubt> in(Prediction run, List<Integer> places) {
        List<Complex> complexes = run.complexes();
        List<Wiring> wirings = run.wirings();
        Comparator<Complex.Subunit> certainty = Comparator.comparingDouble(Complex.Subunit::probability)
                .thenComparingDouble(Complex.Subunit::insideWeight);
        List<Doubt> doubts = new ArrayList<>();
        for (int place : places) {
            Complex complex = complexes.get(place);
            Wiring wiring = wirings.get(place);
            Consumer<Complex.Subunit> doubt = one -> {
                double stake = complex.confidence() * one.probability() * (1 - one.probability()) / complex.size();
                boolean lead = complex.newSubunits().contains(one.protein());
                doubts.add(new Doubt(place, run.find(one.protein()), lead, stake));
            };
            complex.subunits().stream()
                    .filter(member -> complex.newSubunits().contains(member.protein()))
                    .forEach(doubt);
            complex.nearMisses().stream().max(certainty).ifPresent(doubt);
            complex.subunits().stream()
                    .filter(member ->
                            wiring.touches().isEmpty() || wiring.unattached().contains(member.protein()))
                    .min(certainty)
                    .ifPresent(doubt);
        }
        Comparator<Doubt> urgency = Comparator.comparing(Doubt::lead).thenComparingDouble(Doubt::stake);
        return doubts.stream().distinct().sorted(urgency.reversed());
    }
}
