package org.pcipg.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.pcipg.Pcipg;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.experiments.Data;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Fusion;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.Prediction;

/** Slots and arms on both BioPlex networks, against Complex Portal, and arms in yeast, on which no limit was chosen. It prints its figures. */
@EnabledIfSystemProperty(named = "pcipg.data", matches = ".+")
class FormAccuracyTest {
    private static final int DRAWS = 100;

    @Test
    void alternativesExcludeEachOtherAndFormsMatchBetterThanFamilies() {
        Data data = new Data(Path.of(System.getProperty("pcipg.data")));
        Network network = Fusion.of(Data.BIOPLEX.stream().map(data::directed).toList());
        Chains chains = Chains.read(network, null, data.folder().resolve("proteins/human.fasta.gz"), 1);
        Prediction run = new Pcipg().predict(network, chains);
        List<Family> families = run.families();
        ComplexList portal = ComplexList.read(data.folder().resolve("references/complex-portal-human.gmt"), network);
        Overlaps entries = new Overlaps(portal.numbered(network.names()));
        Bench.header("Pairs | Judged | Never in one entry");
        DoubleSummaryStatistics alternatives = exclusive(
                "Alternatives",
                families.stream().flatMap(f -> f.slots().stream()).flatMap(FormAccuracyTest::pairs),
                entries);
        exclusive(
                "Alternatives that are both members",
                families.stream()
                        .flatMap(f -> pairs(f.members())
                                .filter(p -> Arrays.stream(f.alternativesTo(p.get(0)))
                                        .anyMatch(other -> other == p.get(1)))),
                entries);
        exclusive(
                "Members without a link",
                families.stream()
                        .flatMap(f -> pairs(f.members()))
                        .filter(p -> network.graph().arc(p.get(0), p.get(1)) < 0),
                entries);

        Bench.header("Complex | Support | Arms");
        for (int c = 0; c < families.size(); c++) {
            List<String> arms = families.get(c).arms().stream()
                    .map(arm -> String.join(" ", network.names().of(arm)))
                    .toList();
            if (!arms.isEmpty()) {
                Bench.print("| %s | %.1f | %s |", Complex.id(c), families.get(c).support(), String.join("; ", arms));
            }
        }

        Bench.header("Network | MMR of families | Of forms | Of random splits | Their best of " + DRAWS);
        matching("BioPlex", run, portal);
        Data.YEAST.forEach(name -> matching(name, new Pcipg().predict(data.network(name)), data.reference(name)));
        assertThat(areApart(run, "TRAPPC9", "TRAPPC8")).as("TRAPP II and III").isTrue();
        assertThat(areApart(run, "BLOC1S3", "C17orf59")).as("BLOC-1 and BORC").isTrue();
        Bench.print("%nBAF and PBAF are apart: %s", areApart(run, "ARID1A", "ARID2"));
        for (String subunit : List.of("NDUFS3", "COPS2", "CCT2", "MRPL11", "MRPS22")) {
            assertThat(homes(run, subunit))
                    .as(subunit)
                    .isNotEmpty()
                    .allMatch(family -> family.arms().isEmpty());
        }
        for (String subunit : List.of("MCM2", "MCM3", "MCM4", "MCM5", "MCM6", "MCM7")) {
            assertThat(families).as(subunit).allMatch(family -> family.alternativesTo(run.find(subunit)).length == 0);
        }
        assertThat(alternatives.getCount()).isGreaterThanOrEqualTo(60);
        assertThat(alternatives.getAverage()).isGreaterThanOrEqualTo(0.8);
    }

    private static List<Family> homes(Prediction run, String protein) {
        return run.families().stream()
                .filter(family -> Arrays.binarySearch(family.members(), run.find(protein)) >= 0)
                .toList();
    }

    private static boolean areApart(Prediction run, String one, String other) {
        return run.families().stream()
                .anyMatch(family -> IntStream.of(run.find(one), run.find(other))
                                .map(family::armOf)
                                .filter(arm -> arm >= 0)
                                .distinct()
                                .count()
                        == 2);
    }

    private static void matching(String title, Prediction run, ComplexList curated) {
        List<Family> families = run.families();
        List<int[]> reference = Protocol.DEFAULT.detectable(curated, run.network());
        ToDoubleFunction<UnaryOperator<Family>> mmr = change -> Scores.of(
                        families.stream()
                                .map(change)
                                .flatMap(f -> f.forms().stream())
                                .toList(),
                        reference,
                        Protocol.DEFAULT)
                .mmr();
        Random random = new Random(1);
        DoubleSummaryStatistics control = IntStream.range(0, DRAWS)
                .mapToDouble(draw -> mmr.applyAsDouble(family -> splitAtRandom(family, random)))
                .summaryStatistics();
        Bench.print(
                "| %s | %.4f | %.4f | %.4f | %.4f |",
                title,
                Scores.of(run.sets(), reference, Protocol.DEFAULT).mmr(),
                mmr.applyAsDouble(family -> family),
                control.getAverage(),
                control.getMax());
        // A mean of equal numbers may round to more than their maximum.
        assertThat(mmr.applyAsDouble(family -> family))
                .isGreaterThanOrEqualTo(Math.min(control.getAverage(), control.getMax()));
    }

    private static Stream<List<Integer>> pairs(int[] set) {
        return Arrays.stream(set)
                .boxed()
                .flatMap(u -> Arrays.stream(set).filter(v -> u < v).mapToObj(v -> List.of(u, v)));
    }

    private static DoubleSummaryStatistics exclusive(String title, Stream<List<Integer>> pairs, Overlaps entries) {
        DoubleSummaryStatistics apart = pairs.distinct()
                .filter(pair -> pair.stream().allMatch(protein -> entries.homes(protein).length > 0))
                .mapToDouble(pair -> entries.with(new int[] {pair.get(0), pair.get(1)}).stream()
                                .anyMatch(entry -> entry.shared() == 2)
                        ? 0
                        : 1)
                .summaryStatistics();
        Bench.print("| %s | %d | %.3f |", title, apart.getCount(), apart.getAverage());
        return apart;
    }

    /** Deals the same proteins into arms of the same sizes. */
    private static Family splitAtRandom(Family family, Random random) {
        List<Integer> proteins = new ArrayList<>(family.forms().stream()
                .flatMapToInt(Arrays::stream)
                .distinct()
                .boxed()
                .toList());
        int[] all = proteins.stream().mapToInt(protein -> protein).sorted().toArray();
        Collections.shuffle(proteins, random);
        Iterator<Integer> dealt = proteins.iterator();
        return new Family(
                all,
                List.of(),
                family.arms().stream()
                        .map(arm ->
                                Arrays.stream(arm).map(protein -> dealt.next()).toArray())
                        .toList(),
                0);
    }
}
