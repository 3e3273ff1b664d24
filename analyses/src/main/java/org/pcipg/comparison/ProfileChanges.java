package org.pcipg.comparison;

import static org.pcipg.comparison.Noise.median;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.comparison.Comparison.Change;
import org.pcipg.comparison.Trace.Gap;
import org.pcipg.parallel.Workers;

/**
 * Compares aligned elution profiles. A protein's score is a gap between its two conditions, over that between its
 * replicates. The noise is the same score with the runs' labels mixed or, without replicates, the other proteins' scores.
 */
final class ProfileChanges implements Measurements {
    /** Subunits elute together, so they share this much of their noise, and count for less than so many proteins. */
    private static final double SHARED_NOISE = 0.2;

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    /** One protein's replicates in the two conditions, and their means. */
    private record Sides(List<Trace> first, List<Trace> second, Trace before, Trace after) {
        Sides(List<Trace> first, List<Trace> second) {
            this(first, second, Trace.mean(first), Trace.mean(second));
        }

        /** Swaps some replicates, so that each side has as even a mix of the two conditions as it can. */
        Sides mixed(int turn) {
            List<Trace> fewer = new ArrayList<>(first.size() < second.size() ? first : second);
            List<Trace> more = new ArrayList<>(first.size() < second.size() ? second : first);
            for (int i = 0; i + 0.5 < 1 / (1.0 / fewer.size() + 1.0 / more.size()); i++) {
                fewer.set(i, more.set((i + turn) % more.size(), fewer.get(i)));
            }
            return new Sides(fewer, more);
        }

        double score(Gap gap) {
            double variance = (gap.squares(first, before) + gap.squares(second, after))
                    / Math.max(1, first.size() + second.size() - 2);
            return gap.between(before, after) / Math.sqrt(gap.leastNoise * gap.leastNoise + variance);
        }

        boolean isOneSided() {
            return before.isSeen() != after.isSeen();
        }

        /** An amount is as sure as the condition that has more of it, and a shape as the one that has less. */
        double abundance(Gap gap) {
            return (gap == Gap.AMOUNT) == (before.level() > after.level()) ? before.level() : after.level();
        }

        Travel travel() {
            double shift = after.centre() - before.centre();
            return new Travel(Gap.SHARE.between(before, after), shift, after.level() - before.level());
        }
    }

    private final List<Sides> proteins;
    private final List<double[]> pValuesByGap;

    /** Without replicates, a protein is as likely to be missed by one run as the others were. */
    private final double missed;

    /** The limit of detection is taken to be the total that a twentieth of the proteins stay below. */
    ProfileChanges(Roll roll, Workers workers) {
        List<List<float[]>> first = roll.baseline().profiles();
        List<List<float[]>> second = roll.other().profiles();
        Stream<float[]> all = Stream.concat(first.stream(), second.stream()).flatMap(List::stream);
        double limit = Noise.quantile(all.mapToDouble(Fractionation::total).filter(total -> total > 0), 0.05);
        int[] here = roll.in(roll.baseline());
        int[] there = roll.in(roll.other());
        proteins = workers.map(
                roll.names().size(),
                u -> new Sides(Trace.of(first, here[u], limit), Trace.of(second, there[u], limit)));
        int runs = Math.max(first.size(), second.size());
        List<List<Sides>> noise = workers.map(
                runs, turn -> proteins.stream().map(sides -> sides.mixed(turn)).toList());
        pValuesByGap = workers.map(Gap.values().length, g -> pValues(Gap.values()[g], noise));
        missed = runs > 1 ? 0 : (proteins.stream().filter(Sides::isOneSided).count() - 1.0) / proteins.size();
    }

    private double[] pValues(Gap gap, List<List<Sides>> noise) {
        ToDoubleFunction<Sides> ifOnBoth = sides -> sides.isOneSided() ? Double.NaN : sides.score(gap);
        Stream<double[]> draws = noise.stream().map(draw -> each(draw, ifOnBoth));
        return Noise.pValues(each(proteins, s -> s.score(gap)), draws.toList(), each(proteins, s -> s.abundance(gap)));
    }

    private static double[] each(List<Sides> some, ToDoubleFunction<Sides> value) {
        return some.stream().mapToDouble(value).toArray();
    }

    @Override
    public Finding ofProtein(int protein) {
        double least = proteins.get(protein).isOneSided() ? missed : 0;
        ToDoubleFunction<Gap> pValue = gap -> Math.max(least, pValuesByGap.get(gap.ordinal())[protein]);
        return finding(proteins.get(protein).travel(), pValue);
    }

    /** A change matters from 1.5 times the amount, or a tenth moved. Sameness takes under twice the amount, and under 30% moved. */
    private static Finding finding(Travel travel, ToDoubleFunction<Gap> pValues) {
        double fold = Math.pow(2, Math.abs(travel.log2Ratio()));
        boolean fell = travel.log2Ratio() < 0;
        boolean doubt = fold >= 2 || travel.moved() >= 0.3;
        List<Surprise> tests = new ArrayList<>();
        for (Gap gap : Gap.values()) {
            double p = pValues.applyAsDouble(gap);
            boolean matters = !Double.isNaN(p) && (gap == Gap.AMOUNT ? fold >= 1.5 : travel.moved() >= 0.1);
            Change change = gap != Gap.AMOUNT ? Change.MOVED : fell ? Change.LESS : Change.MORE;
            tests.add(Double.isNaN(p) ? Surprise.NONE : new Surprise(change, matters ? p : 1, List.of()));
            doubt |= matters && p < 0.05;
        }
        Change unchanged = Double.isNaN(travel.moved()) ? Change.NOT_MEASURED : Change.SHARED;
        return new Finding(tests, doubt ? Change.UNCLEAR : unchanged, fell, Pairs.NONE, travel);
    }

    /** A complex changes as its median subunit does. A subunit fell if less of it elutes where the complex does. */
    @Override
    public Outcome ofComplex(List<Integer> members, int bait) {
        List<Integer> seen = members.stream().filter(u -> u >= 0).distinct().toList();
        List<Sides> all = seen.stream().map(proteins::get).toList();
        Sides whole = new Sides(
                all.stream().map(Sides::before).toList(),
                all.stream().map(Sides::after).toList());
        List<Finding> subunits = new ArrayList<>();
        for (int u : members) {
            boolean fell = u >= 0
                    && proteins.get(u).after.under(whole.after)
                            < proteins.get(u).before.under(whole.before);
            Change otherwise = u < 0 ? Change.NOT_MEASURED : ofProtein(u).otherwise();
            subunits.add(new Finding(List.of(), otherwise, fell, Pairs.NONE, Travel.NONE));
        }
        double moved = median(all.stream().mapToDouble(sides -> sides.travel().moved()));
        double ratio = median(all.stream().mapToDouble(sides -> sides.travel().log2Ratio()));
        return new Outcome(finding(new Travel(moved, 0, ratio), g -> together(seen, g)), subunits, List.of());
    }

    /** The p-value of the subunits' median normal score. Amounts keep their signs, so that the subunits must agree. */
    private double together(List<Integer> members, Gap gap) {
        double[] own = pValuesByGap.get(gap.ordinal());
        int tails = gap == Gap.AMOUNT ? 2 : 1;
        double[] scores = members.stream()
                .filter(u -> !Double.isNaN(own[u]))
                .mapToDouble(u -> NORMAL.inverseSurvivalProbability(Math.max(1e-99, Math.min(0.999, own[u])) / tails)
                        * (tails == 2 ? Math.signum(proteins.get(u).travel().log2Ratio()) : 1))
                .toArray();
        double z = median(DoubleStream.of(scores)) / Math.sqrt(SHARED_NOISE + (1 - SHARED_NOISE) / scores.length);
        return scores.length < 2 ? Double.NaN : tails * NORMAL.survivalProbability(tails == 2 ? Math.abs(z) : z);
    }
}
