package org.pcipg.folding;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
        return places.stream()
                .flatMap(place -> {
                    Complex complex = complexes.get(place);
                    Wiring wiring = wirings.get(place);
                    Comparator<Complex.Subunit> certainty = Comparator.comparingDouble(Complex.Subunit::probability)
                            .thenComparingDouble(Complex.Subunit::insideWeight);
                    Stream<Complex.Subunit> leads = complex.subunits().stream()
                            .filter(member -> complex.newSubunits().contains(member.protein()));
                    Optional<Complex.Subunit> loose = complex.subunits().stream()
                            .filter(member -> wiring.touches().isEmpty()
                                    || wiring.unattached().contains(member.protein()))
                            .min(certainty);
                    return Stream.of(leads, complex.nearMisses().stream().max(certainty).stream(), loose.stream())
                            .flatMap(some -> some)
                            .map(one -> new Doubt(
                                    place,
                                    run.find(one.protein()),
                                    complex.newSubunits().contains(one.protein()),
                                    complex.confidence()
                                            * one.probability()
                                            * (1 - one.probability())
                                            / complex.size()));
                })
                .distinct()
                .sorted(Comparator.comparing(Doubt::lead)
                        .thenComparingDouble(Doubt::stake)
                        .reversed());
    }
}
