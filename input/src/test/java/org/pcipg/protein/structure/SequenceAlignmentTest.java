package org.pcipg.protein.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SequenceAlignmentTest {
    @Test
    void mapsSubstitutionsDeletionsAndEnds() {
        assertThat(SequenceAlignment.map("KENIIFGVSY", "KENIIGVSY")).containsExactly(0, 1, 2, 3, 4, -1, 5, 6, 7, 8);
        assertThat(SequenceAlignment.map("KENIIGVSY", "KENIIFGVSY")).containsExactly(0, 1, 2, 3, 4, 6, 7, 8, 9);
        assertThat(SequenceAlignment.map("AENIWFGA", "KENIIFGV")).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(SequenceAlignment.map("HHHKENI", "KENIIFGV")).containsExactly(-1, -1, -1, 0, 1, 2, 3);
        assertThat(SequenceAlignment.map("FGVSHH", "KENIIFGVS")).containsExactly(5, 6, 7, 8, -1, -1);
        assertThat(SequenceAlignment.map("KE", "")).containsExactly(-1, -1);
        assertThat(SequenceAlignment.map("", "KE")).isEmpty();
    }

    @Test
    void bridgesLongUnresolvedStretchesInBothDirections() {
        Random random = new Random(1);
        // The left-out stretches use letters of their own, so only one alignment is right.
        int[] resolved = IntStream.range(0, 2500)
                .filter(i -> (i >= 40 && i < 700) || (i >= 1000 && i < 1600) || (i >= 1900 && i < 1908))
                .toArray();
        char[] whole = new char[2500];
        IntStream.range(0, whole.length).forEach(i -> whole[i] = "STQN".charAt(random.nextInt(4)));
        IntStream.of(resolved).forEach(i -> whole[i] = "ACDEFGHIKLM".charAt(random.nextInt(11)));
        String part = IntStream.of(resolved).mapToObj(i -> "" + whole[i]).collect(Collectors.joining());
        assertThat(SequenceAlignment.map(part, new String(whole))).isEqualTo(resolved);
        int[] back = SequenceAlignment.map(new String(whole), part);
        assertThat(IntStream.range(0, whole.length).filter(i -> back[i] >= 0).toArray())
                .isEqualTo(resolved);
    }
}
