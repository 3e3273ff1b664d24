package org.pcipg.comparison;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Comparison.ComplexChange;
import org.pcipg.comparison.Comparison.ComplexChange.Subunit;
import org.pcipg.comparison.Comparison.ProteinChange;
import org.pcipg.comparison.Condition.Listed;
import org.pcipg.comparison.Discoveries.Call;
import org.pcipg.comparison.Measurements.Finding;
import org.pcipg.comparison.Measurements.Outcome;
import org.pcipg.comparison.Measurements.Pairs;
import org.pcipg.comparison.Measurements.Travel;
import org.pcipg.parallel.Workers;

/** Judges the proteins and the complexes of two conditions. "Shared" needs evidence of its own, and is never just a test that failed. */
final class ChangeVerdicts {
    private record Asked(Listed complex, List<Integer> members, Outcome outcome) {}

    private final Roll roll;
    private final List<Finding> proteins;
    private final Discoveries amongProteins;
    private final List<Asked> complexes;
    private final Discoveries amongComplexes;

    /** The union of two complexes is tested like any other, and kept only if they fused. */
    ChangeVerdicts(Roll roll, Measurements measured, JointList list, double fdr, Workers workers) {
        this.roll = roll;
        proteins = workers.map(roll.names().size(), measured::ofProtein);
        amongProteins = new Discoveries(proteins, Finding::tests, fdr);
        List<Listed> all = new ArrayList<>(list.complexes);
        all.addAll(list.unions(roll.baseline(), roll.other()));
        complexes = new ArrayList<>(workers.map(all.size(), c -> ask(measured, all.get(c))));
        amongComplexes = new Discoveries(complexes, asked -> asked.outcome.tests(), fdr);
        complexes.subList(list.complexes.size(), all.size()).removeIf(union -> !isParted(union));
    }

    private Asked ask(Measurements measured, Listed complex) {
        List<Integer> members = complex.members().stream().map(roll::find).toList();
        return new Asked(complex, members, measured.ofComplex(members, roll.find(complex.bait())));
    }

    private boolean isParted(Asked asked) {
        Call call = amongComplexes.call(asked.outcome.whole());
        return call.change() == Change.REWIRED && asked.outcome.parts().size() > 1;
    }

    List<ProteinChange> proteins() {
        Stream<Integer> all = IntStream.range(0, proteins.size()).boxed();
        Function<Integer, Double> p = u -> proteins.get(u).surest().pValue();
        return all.sorted(Comparator.comparing(p)).map(this::protein).toList();
    }

    private ProteinChange protein(int u) {
        Call call = amongProteins.call(proteins.get(u));
        Travel t = proteins.get(u).travel();
        String name = roll.names().get(u);
        String to = roll.other().name();
        return new ProteinChange(
                name, roll.gene(name), to, call.change(), t.moved(), t.shift(), t.log2Ratio(), call.q());
    }

    List<ComplexChange> complexes() {
        List<Asked> parted = complexes.stream().filter(this::isParted).toList();
        return complexes.stream().map(asked -> judge(asked, parted)).toList();
    }

    /** A subunit has its own tests, and its protein's unless it is seen to have stayed. One that changes alone is lost or gained. */
    private Subunit subunit(Asked asked, int member, Change whole) {
        Finding finding = asked.outcome.subunits().get(member);
        Call own = amongComplexes.call(finding);
        int u = asked.members.get(member);
        Call anywhere = u < 0 || own.change() == Change.SHARED ? own : amongProteins.call(proteins.get(u));
        Change change = anywhere.change().differs() && !own.change().differs() ? anywhere.change() : own.change();
        if (change == Change.REWIRED || (change.isInDegree() && change != whole)) {
            change = finding.fell() ? Change.LOST : Change.GAINED;
        }
        String name = asked.complex.members().get(member);
        Pairs pairs = finding.pairs();
        return new Subunit(
                asked.complex.id(),
                roll.other().name(),
                name,
                change,
                Math.min(own.q(), anywhere.q()),
                pairs.before(),
                pairs.expectedBefore(),
                pairs.after(),
                pairs.expectedAfter(),
                roll.gene(name));
    }

    /** A complex that is mostly within one that split or fused has taken part in that. */
    private ComplexChange judge(Asked asked, List<Asked> parted) {
        Optional<Outcome> parting = (parted.contains(asked) ? Stream.of(asked) : parted.stream())
                .filter(other -> areMost(asked.members, u -> u >= 0 && other.members.contains(u)))
                .map(Asked::outcome)
                .findFirst();
        Call whole = amongComplexes.call(parting.orElse(asked.outcome).whole());
        List<Subunit> subunits = new ArrayList<>();
        List<Subunit> fell = new ArrayList<>();
        List<Subunit> rose = new ArrayList<>();
        for (int i = 0; i < asked.members.size(); i++) {
            subunits.add(subunit(asked, i, whole.change()));
            (asked.outcome.subunits().get(i).fell() ? fell : rose).add(subunits.get(i));
        }
        Stream.of(fell, rose).forEach(some -> some.removeIf(s -> s.protein().equals(asked.complex.bait())));
        Stream<Set<Integer>> parts = parting.stream().flatMap(outcome -> outcome.parts().stream());
        Pairs pairs = asked.outcome.whole().pairs();
        return new ComplexChange(
                asked.complex.id(),
                asked.complex.knownAs(),
                roll.baseline().name(),
                roll.other().name(),
                verdict(whole.change(), subunits),
                subunits.stream().mapToDouble(Subunit::qValue).reduce(whole.q(), Math::min),
                pairs.before(),
                pairs.expectedBefore(),
                pairs.after(),
                pairs.expectedAfter(),
                named(subunits, Change.LOST),
                named(subunits, Change.GAINED),
                named(fell, Change.UNCLEAR),
                named(rose, Change.UNCLEAR),
                named(subunits, Change.NOT_MEASURED),
                asked.complex.members(),
                subunits,
                genes(subunits, change -> true),
                genes(subunits, Change.LOST::equals),
                genes(subunits, Change.GAINED::equals),
                parting.isEmpty() ? "" : parting.get().whole().fell() ? "split" : "fused",
                parts.map(part -> part.stream().map(roll.names()::get).collect(joining(" ")))
                        .collect(joining(" | ")));
    }

    /** One fractionation now and then gets a protein wrong, so without replicates it takes two subunits to rewire a complex. */
    private Change verdict(Change whole, List<Subunit> subunits) {
        List<Change> changes = subunits.stream().map(Subunit::change).toList();
        long changed = changes.stream().filter(Change::differs).count();
        if (whole.differs() || changed > (roll.isUnreplicated() ? 1 : 0)) {
            return whole.differs() ? whole : Change.REWIRED;
        } else if (changed > 0 || changes.contains(Change.UNCLEAR)) {
            return Change.UNCLEAR;
        }
        return areMost(changes, Change.SHARED::equals) ? whole : Change.NOT_MEASURED;
    }

    private static <T> boolean areMost(List<T> items, Predicate<T> test) {
        return 2 * items.stream().filter(test).count() > items.size();
    }

    private static List<String> genes(List<Subunit> subunits, Predicate<Change> wanted) {
        boolean known = subunits.stream().anyMatch(subunit -> !subunit.gene().isEmpty());
        Stream<Subunit> some = subunits.stream().filter(subunit -> known && wanted.test(subunit.change()));
        return some.map(s -> s.gene().isEmpty() ? s.protein() : s.gene()).toList();
    }

    private static List<String> named(List<Subunit> subunits, Change change) {
        Stream<Subunit> some = subunits.stream().filter(subunit -> subunit.change() == change);
        return some.map(Subunit::protein).toList();
    }
}
