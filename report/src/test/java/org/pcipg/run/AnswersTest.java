package org.pcipg.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.calling.results.Calls;
import org.pcipg.calling.results.Candidate;
import org.pcipg.calling.results.Grounds;
import org.pcipg.calling.results.Reruns;
import org.pcipg.export.Format;
import org.pcipg.io.InputException;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Explanation.Standing;
import org.pcipg.run.answers.OldSymbols;

/** A run that is written by hand: C1 extends a known complex by D and E, C2 is new, and a third set is not listed. */
class AnswersTest {
    @TempDir
    Path folder;

    private static final Prediction RUN = run();

    private static Prediction run() {
        Network.Builder builder = Network.builder();
        for (String pair : "AB AC BC AD BD DC EA EB AN FG FH GF XY XZ XF".split(" ", -1)) {
            builder.addPulldown(pair.substring(0, 1), pair.substring(1), 1);
        }
        IntStream.range(0, 30).forEach(i -> builder.addPulldown("bait" + i, "D", 1));
        Network network = builder.build();
        List<Candidate> candidates = List.of(
                new Candidate(
                        chances(network, "ABCDE", 1, 1, 1, 0.4f, 0.6f),
                        chances(network, "N", 0.2f),
                        0.9f,
                        0,
                        0,
                        List.of()),
                new Candidate(chances(network, "FGH", 1, 1, 1), Candidate.Chances.NONE, 0.8f, 0, 0, List.of()),
                new Candidate(chances(network, "XYZ", 1, 1, 1), Candidate.Chances.NONE, 0.1f, 0, 0, List.of()));
        float[] ones = network.relativeStrengths();
        Prediction real = new Pcipg().predict(network);
        Calls calls = new Calls(ones, ones, candidates, 0.5f, List.of(), Reruns.NONE);
        return new Prediction(
                        real.settings(),
                        network,
                        real.chains(),
                        List.of(),
                        real.model(),
                        calls,
                        null,
                        List.of(),
                        Grounds.NONE)
                .labelledBy(known("A", "B", "C"));
    }

    private static ComplexList known(String... members) {
        return new ComplexList("known", List.of("Ring complex"), List.of(Set.of(members)), List.of());
    }

    private static Candidate.Chances chances(Network network, String letters, float... probabilities) {
        return new Candidate.Chances(
                letters.chars()
                        .mapToObj(Character::toString)
                        .mapToInt(network.names()::find)
                        .toArray(),
                probabilities);
    }

    @Test
    void leadsAreRankedAndFlagged() {
        assertThat(RUN.leads())
                .extracting(
                        Lead::proteins,
                        Lead::partners,
                        Lead::pulledDownBy,
                        Lead::reciprocal,
                        Lead::onlyBait,
                        Lead::sticky,
                        Lead::paralogue)
                .containsExactly(
                        tuple(List.of("E"), 2, 0, false, true, false, null),
                        tuple(List.of("D"), 3, 2, true, false, true, null),
                        tuple(List.of("F", "G", "H"), 2, 2, true, false, false, null));
        assertThat(RUN.leads().get(0).score()).isCloseTo(0.6 * 0.6 / Math.sqrt(0.4 + 0.6), within(1e-6));
    }

    @Test
    void aSubunitOfAnUnrelatedComplexIsStillALeadAndSaysSo() {
        ComplexList two = new ComplexList(
                "known", List.of("Ring", "Rod"), List.of(Set.of("A", "B", "C"), Set.of("E", "X", "Y")), List.of());
        assertThat(RUN.labelledBy(two).leads()).extracting(Lead::curatedIn).containsExactly("Rod", "", "");
    }

    @Test
    void aCloseParalogueOfAMemberIsFlagged() {
        Random random = new Random(1);
        Names names = RUN.network().names();
        List<String> sequences = new ArrayList<>(names.list().stream()
                .map(name -> random.ints(300, 0, 20)
                        .mapToObj(i -> "ACDEFGHIKLMNPQRSTVWY".substring(i, i + 1))
                        .collect(joining()))
                .toList());
        sequences.set(names.find("E"), sequences.get(names.find("A")).replaceAll("[ACDEFG]", "W"));
        Chains chains = Chains.of(sequences.stream().map(Chain::ofSequence).toList());
        Prediction run = new Prediction(
                RUN.settings(),
                RUN.network(),
                chains,
                List.of(),
                RUN.model(),
                RUN.calls(),
                RUN.known(),
                List.of(),
                Grounds.NONE);
        assertThat(run.leads()).extracting(Lead::paralogue).containsExactly(true, false, false);
    }

    private static List<String> ties(Explanation answer) {
        return answer.ties().stream()
                .map(tie -> tie.support().protein() + " " + tie.standing() + " "
                        + tie.complex().id())
                .toList();
    }

    @Test
    void aComplexIsExplainedByItsIdOrItsName() {
        assertThat(ties(RUN.explain("c1").get(0)))
                .endsWith("E MEMBER C1", "D MEMBER C1", "N NEAR_MISS C1")
                .hasSize(6);
        assertThat(RUN.explain("ring")).isEqualTo(RUN.explain("C1"));
    }

    @Test
    void aKnownComplexIsFollowedToWhereItsSubunitsAre() {
        assertThat(RUN.labelledBy(known("A", "B", "C", "F", "UNSEEN"))
                        .explain("Ring")
                        .get(0)
                        .summary())
                .endsWith(
                        "It extends Ring complex, with 3 of the 5 curated subunits. In C2: F. Not in the network: UNSEEN.");
        assertThat(RUN.labelledBy(known("A", "X", "Y")).explain("Ring").get(0).summary())
                .isEqualTo(
                        "No listed complex is named after Ring complex, which has 3 subunits. In C1: A. In no complex: X Y.");
    }

    @Test
    void aProteinInNoComplexIsToldWhy() {
        Explanation.Tie miss = RUN.explain("N").get(0).ties().get(0);
        assertThat(miss.standing()).isEqualTo(Standing.NEAR_MISS);
        assertThat(miss.reason()).contains("weakest member (0.4", "a typical member has 3 partners");
        Explanation outsider = RUN.explain("x").get(0);
        assertThat(ties(outsider)).containsExactly("X UNLISTED ", "X NEIGHBOUR C2");
        assertThat(outsider.ties().get(0).reason()).startsWith("X Y Z: the list stops at a confidence of 0.5");
        assertThat(outsider.partners())
                .hasSize(3)
                .contains(new Explanation.Partner("F", 1, 1, "prey", List.of("C2"), List.of()));
    }

    @Test
    void anUnknownNameGetsSuggestions() {
        assertThatThrownBy(() -> RUN.explain("biat29"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Did you mean bait29?");
        assertThatThrownBy(() -> RUN.explain("Rin")).hasMessageContaining("C1 'Ring complex'");
    }

    @Test
    void aStoredRunFindsAProteinByAnyNameAndShowsItsGene() {
        Identifiers ids = Identifiers.read(
                Samples.write(
                        folder,
                        "ids.tsv",
                        "id\tuniprot\tgene\tsynonyms\nE\tP00001\tEve1\tOLD1;BOTH;AWAY\nD\tP00002\tDan1\tBOTH\nQ\tP00003\tAWAY\t\n"));
        Path stored = folder.resolve("run");
        RunFolder.write(RUN.alsoKnownAs(ids), stored);
        Prediction run = RunFolder.read(stored);
        for (String name : List.of("E", "eve1", "P00001-2", "old1")) {
            assertThat(run.explain(name).get(0).summary()).startsWith("Eve1 (E) is in C1");
        }
        assertThat(Stream.of("BOTH", "AWAY").map(run.network().names()::find)).containsOnly(-1);
        assertThat(stored.resolve("complexes.txt")).content().startsWith("A\tB\tC\tD\tE\n");
        assertThat(Samples.rows(stored.resolve("complexes.tsv")).get(0)).containsEntry("genes", "A B C Dan1 Eve1");
        assertThat(Samples.rows(stored.resolve("leads.tsv")).get(0)).containsEntry("genes", "Eve1");
        assertThat(run.labelledBy(known("A", "B", "C", "OLD1"))
                        .novelties()
                        .get(0)
                        .newSubunits())
                .containsExactly("D");
    }

    @Test
    void anOldSymbolIsSuspectedOnlyWhereOneFits() {
        assertThat(OldSymbols.warning(RUN.labelledBy(known("A", "B", "C", "D", "C9orf23"))))
                .get()
                .asString()
                .contains("E and C9orf23");
        assertThat(RUN.labelledBy(known("A", "B", "C", "D", "C9orf23"))
                        .leads()
                        .get(0)
                        .perhapsSameAs())
                .containsExactly("C9orf23");
        assertThat(RUN.labelledBy(known("A", "B", "C", "D", "UNSEEN"))
                        .leads()
                        .get(0)
                        .perhapsSameAs())
                .isEmpty();
        assertThat(OldSymbols.warning(RUN.labelledBy(known("A", "B", "C", "D", "UNSEEN"))))
                .isEmpty();
    }

    @Test
    void selectingByStatusRenumbersAndIsStoredButExportingKeepsIds() throws IOException {
        StoredRun all = RunFolder.write(RUN, folder.resolve("all"));
        assertThat(Samples.bytes(out -> Format.GMT.write(all, out, Novelty.Status.NEW)))
                .asString()
                .isEqualTo("C2\tna\tF\tG\tH\n");
        RunFolder.write(RUN.only(Novelty.Status.NEW), folder.resolve("new"));
        Prediction novel = RunFolder.read(folder.resolve("new"));
        assertThat(novel.complexes())
                .extracting(Complex::id, Complex::members)
                .containsExactly(tuple("C1", List.of("F", "G", "H")));
        assertThat(novel.only().complexes()).hasSize(2);
        assertThat(RUN.only(Novelty.Status.KNOWN).whyEmpty()).get().asString().contains("status");
        assertThatThrownBy(() -> new Pcipg().predict(RUN.network()).only(Novelty.Status.NEW))
                .hasMessageContaining("no known complexes");
    }
}
