package org.pcipg.run.answers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pcipg.run.Novelty.Status.EXTENDED;
import static org.pcipg.run.Novelty.Status.KNOWN;
import static org.pcipg.run.Novelty.Status.NEW;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pcipg.SampleNetworks;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.Titles;
import org.pcipg.run.Novelty;

class KnownComplexesTest {
    private static final Names NAMES =
            SampleNetworks.network("A-B C-D E-F G-H I-J").names();

    /** Each entry is a title, a colon, and a letter for each member. The network lacks those after J. */
    private static ComplexList list(String file, String... entries) {
        List<String[]> parts =
                Stream.of(entries).map(entry -> entry.split(":", -1)).toList();
        return new ComplexList(
                file,
                parts.stream().map(part -> part[0]).toList(),
                SampleNetworks.complexes(parts.stream().map(part -> part[1]).collect(joining(" ")))
                        .complexes(),
                List.of());
    }

    private static Novelty label(String set, ComplexList known) {
        return new KnownComplexes(known, NAMES)
                .label(set.chars().map(letter -> letter - 'A').toArray());
    }

    @Test
    void anEntryCountsAtItsFullSize() {
        assertThat(label("ABCD", list("f", "Large:ABKLMNOPQRS")).status()).isEqualTo(NEW);
        assertThat(label("ABCD", list("f", "Dimer:AB"))).isEqualTo(new Novelty(EXTENDED, "Dimer", List.of("C", "D")));
    }

    @Test
    void aSetHalfInALargeEntryIsPartOfIt() {
        ComplexList known = list("f", "Large:ABCKLMNOPQRS");
        assertThat(label("ABCDEF", known)).isEqualTo(new Novelty(EXTENDED, "part of Large", List.of("D", "E", "F")));
        assertThat(label("ABCDEFG", known).status()).isEqualTo(NEW);
    }

    @Test
    void aSetThatLacksOverAThirdOfWhatTheNetworkHasIsAPart() {
        assertThat(label("ABCD", list("f", "Whole:ABCDEFG")).knownAs()).isEqualTo("part of Whole");
        assertThat(label("ABCD", list("f", "Whole:ABCDEFKL")).knownAs()).isEqualTo("Whole");
    }

    @Test
    void theClosestEntryNamesItAndRelatedOnesVouchForSubunits() {
        ComplexList known = list("f", "Supercomplex:ABCDEKLMNOPQ", "Core:ABCD", "Cap:DF", "Apart:GH", "Far:AIKLMN");
        assertThat(label("ABCDEF", known)).isEqualTo(new Novelty(KNOWN, "Core", List.of()));
        assertThat(label("ABCDEFGHI", known)).isEqualTo(new Novelty(EXTENDED, "Core", List.of("G", "H", "I")));
    }

    @Test
    void aNameOutranksANumberWhichNeverStandsAlone() {
        ComplexList plain = list("plain.txt", "line 7:ABCD", "line 8:GHI");
        ComplexList both = ComplexList.union(List.of(plain, list("named.gmt", "INO80:ABC")));
        assertThat(label("ABCD", plain).knownAs()).isEqualTo("line 7 (A, B, C, ...)");
        assertThat(label("ABCD", both)).isEqualTo(new Novelty(KNOWN, "INO80", List.of()));
        assertThat(label("GHI", both).knownAs()).isEqualTo("line 8 of plain.txt (G, H, I)");
        assertThat(Titles.isName(label("GHI", both).knownAs())).isFalse();
        assertThat(Titles.isName(
                        label("ABC", list("f", "line 9:ABCKLMNOPQRSTUV")).knownAs()))
                .isFalse();
    }
}
