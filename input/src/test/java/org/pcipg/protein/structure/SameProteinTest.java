package org.pcipg.protein.structure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SameProteinTest {
    @Test
    void aTaggedMutantWithAGapIsFoundAndAHomologueIsNot() {
        String protein = Models.sequence(200, 1);
        StringBuilder homologue = new StringBuilder(protein);
        IntStream.range(0, 25).forEach(i -> homologue.setCharAt(8 * i, 'X'));
        String construct =
                "HHHHHH" + protein.substring(0, 50) + "X" + protein.substring(51, 90) + protein.substring(130);
        List<String> others = List.of(Models.sequence(300, 2), "", homologue.toString(), protein);

        SameProtein.Match match = SameProtein.find(construct, others).orElseThrow();
        assertThat(match.index()).isEqualTo(3);
        assertThat(match.identical()).isEqualTo(159);
        assertThat(match.map()).startsWith(-1, -1, -1, -1, -1, -1, 0).endsWith(198, 199);
        assertThat(SameProtein.find(protein, others.subList(0, 3))).isEmpty();
    }
}
