package org.pcipg.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.calling.Method;
import org.pcipg.calling.Selection;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Overlaps;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Interactome;

class ComplexMapTest {
    private static double gap(Disc a, Disc b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y()) - a.radius() - b.radius();
    }

    @Test
    void discsNeverOverlapAndFillTheirBox() {
        Random random = new Random(1);
        DiscPacking packing = new DiscPacking(ComplexMap.WIDTH_TO_HEIGHT, Disc.radiusFor(2));
        List<Disc> discs = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            Disc partner = i > 0 && random.nextBoolean() ? discs.get(random.nextInt(i)) : null;
            Disc disc = packing.add(Disc.radiusFor(2 + random.nextInt(i % 10 == 0 ? 200 : 10)), partner);
            assertThat(discs).allMatch(other -> gap(disc, other) > 0.8);
            discs.add(disc);
        }
        double width = 2
                * discs.stream()
                        .mapToDouble(d -> Math.abs(d.x()) + d.radius())
                        .max()
                        .orElseThrow();
        double height = 2
                * discs.stream()
                        .mapToDouble(d -> Math.abs(d.y()) + d.radius())
                        .max()
                        .orElseThrow();

        assertThat(discs.stream()
                        .mapToDouble(d -> Math.PI * d.radius() * d.radius())
                        .sum())
                .isGreaterThan(0.35 * width * height);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 70, 71, 250, 3000})
    void seatsStayInTheirDiscAndApart(int proteins) {
        Disc disc = new Disc(3, -4, Disc.radiusFor(proteins));
        List<Disc> seats = Stream.of(disc.seats(proteins))
                .map(seat -> new Disc(seat[0], seat[1], 0))
                .toList();

        assertThat(seats).hasSize(proteins).allMatch(seat -> gap(seat, disc) < 1e-9);
        assertThat(IntStream.range(0, proteins))
                .allMatch(i -> seats.subList(0, i).stream().allMatch(other -> gap(other, seats.get(i)) > 0.7));
    }

    @Test
    void linkedComplexesLieCloserThanOthers(@TempDir Path folder) {
        Network.Builder builder = Network.builder();
        for (int c = 0; c < 60; c++) {
            for (int i = 0; i < 5; i++) {
                for (int j = 0; j < i; j++) {
                    builder.add(c + "." + i, c + "." + j);
                }
                builder.add(c + "." + i, (c + 30) % 60 + "." + i);
            }
        }
        Prediction prediction =
                new Pcipg().steps(0).selection(new Selection(0.0, 3)).predict(builder.build());
        ComplexMap map = ComplexMap.of(prediction, Listed.of(RunFolder.write(prediction, folder)));
        List<Disc> discs = map.discs();
        double linked = map.links().stream()
                .mapToDouble(link -> gap(discs.get(link[0]), discs.get(link[1])))
                .average()
                .orElseThrow();
        double any = discs.stream()
                .flatMapToDouble(a -> discs.stream().mapToDouble(b -> gap(a, b)))
                .average()
                .orElseThrow();

        assertThat(linked).isLessThan(any / 5);
    }

    @Test
    void nearCopiesStayOffTheMap(@TempDir Path folder) {
        Prediction prediction = new Pcipg()
                .steps(2)
                .calling(Method.TOP_Q)
                .predict(Interactome.simulate(80, 1, 1).network());
        List<Listed> listed = Listed.of(RunFolder.write(prediction, folder));
        List<int[]> mapped = ComplexMap.of(prediction, listed).complexes().stream()
                .map(Listed::proteins)
                .toList();
        Overlaps overlaps = new Overlaps(mapped);

        assertThat(mapped).isNotEmpty().hasSizeLessThan(listed.size() / 2);
        assertThat(mapped)
                .allMatch(set -> overlaps.with(set).stream()
                                .filter(o -> 2 * o.shared() > set.length)
                                .count()
                        == 1);
    }
}
