package org.pcipg.model.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.io.InputException;
import org.pcipg.protein.Chain;

class GridTest {
    @ParameterizedTest
    @CsvSource({"1,5", "2,3", "300,20", "2500,130"})
    void agreesWithMeasuringEveryPair(int size, float extent) {
        Random random = new Random(size);
        Point[] points = new Point[size];
        Arrays.setAll(
                points,
                i -> new Point(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1))
                        .times(extent));
        int[][] lists = Point.neighbours(points);
        for (int i = 0; i < size; i++) {
            Point from = points[i];
            assertThat(lists[i])
                    .containsExactlyInAnyOrder(IntStream.range(0, size)
                            .filter(j -> points[j].distance(from) < Point.REACH)
                            .toArray());
        }
    }

    @Test
    void refusesResiduesOnTopOfEachOther() {
        Point[] points = new Point[1000];
        Arrays.fill(points, Point.ZERO);
        assertThatThrownBy(() -> Point.neighbours(points)).isInstanceOf(InputException.class);
    }

    @Test
    void onlyTheFacingSideOfAHelixTouchesItsPartner() {
        Chain helix = Folds.helix("L".repeat(37), 0);
        boolean[] bound = Contacts.of(helix, List.of(Folds.helix("L".repeat(37), 10)));
        assertThat(bound[18]).isTrue();
        assertThat(bound[9]).isFalse();
        assertThat(Contacts.of(helix, List.of(Folds.helix("L".repeat(37), 25)))).containsOnly(false);
    }
}
