package org.pcipg.calling.templates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.calling.Templates;
import org.pcipg.evaluation.Protocol;
import org.pcipg.evaluation.Scores;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.protein.Chains;
import org.pcipg.run.Complex;
import org.pcipg.run.Lead;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.simulation.Interactome;

class TemplatesTest {
    private static final Interactome TRUTH = Interactome.simulate(400, 16, 3);

    @TempDir
    Path folder;

    private Path write(String name, String text) {
        return Samples.write(folder, name, text.replace('|', '\t'));
    }

    /** Each protein has an orthologue, and the given complexes of those are the templates. */
    private Templates templates(ComplexList complexes, Network network) {
        String gmt = IntStream.range(0, complexes.complexes().size())
                .mapToObj(c -> "T" + c + "|ring number " + c + "|fly"
                        + String.join("|fly", complexes.complexes().get(c)) + "\n")
                .collect(Collectors.joining());
        String hits = network.names().list().stream()
                .map(name -> name + "|fly" + name + "\n")
                .collect(Collectors.joining());
        return Templates.read(List.of(write("t.gmt", gmt)), write("hits.tsv", hits), network, Chains.none(network));
    }

    private static double score(Prediction prediction) {
        return Scores.of(prediction.complexList(), TRUTH.planted(), TRUTH.network(), Protocol.DEFAULT)
                .weightedF1();
    }

    @Test
    void trueTemplatesHelpAndNameButAloneMakeNothing() {
        Network network = TRUTH.network();
        Prediction without = new Pcipg().predict(network);
        Prediction with =
                new Pcipg().templates(templates(TRUTH.planted(), network)).predict(network);
        assertThat(score(with)).isGreaterThan(score(without) + 0.1);
        Complex best = with.complexes().get(0);
        int template = Integer.parseInt(best.template().replaceAll("ring number (\\d+) \\[T\\1]", "$1"));
        assertThat(TRUTH.planted().complexes().get(template)).containsAnyElementsOf(best.members());
        assertThat(best.evidence()).containsExactly("templates");
        assertThat(best.paralogueFamily()).isFalse();

        Templates unrelated = templates(TRUTH.planted().shuffled(network.names(), 1), network);
        assertThat(new Pcipg()
                        .templates(unrelated)
                        .predict(network)
                        .complexList()
                        .complexes())
                .isEqualTo(without.complexList().complexes());
    }

    @Test
    void aStoredLeadIsBackedByATemplateOnlyIfThatHasIt() {
        Interactome clean = Interactome.simulate(400, 2, 3);
        Network network = clean.network();
        List<Set<String>> planted = clean.planted().complexes();
        List<Set<String>> half = planted.subList(0, planted.size() / 2);
        Prediction run = new Pcipg()
                .templates(templates(ComplexList.of("half", half), network))
                .predict(network);
        ComplexList lacking = ComplexList.of(
                "known",
                planted.stream()
                        .map(set -> set.stream().sorted().skip(1).collect(Collectors.toSet()))
                        .toList());
        Prediction stored = RunFolder.read(
                RunFolder.write(run.labelledBy(lacking), folder.resolve("run")).folder());
        List<Complex> complexes = stored.complexes();
        List<Lead> leads = stored.leads().stream()
                .filter(lead -> lead.kind() == Lead.Kind.NEW_SUBUNIT)
                .toList();
        assertThat(leads).extracting(Lead::evidence).contains(List.of("templates"), List.of());
        for (Lead lead : leads) {
            List<String> members = complexes
                    .get(Complex.place(lead.complex(), complexes.size()))
                    .members();
            boolean inTemplate = half.stream()
                    .anyMatch(set -> set.containsAll(lead.proteins())
                            && members.stream().filter(set::contains).count() > 1);
            assertThat(lead.evidence().contains("templates")).isEqualTo(inTemplate);
            assertThat(lead.paralogue()).isFalse();
        }
    }

    @Test
    void paraloguesOfOneSubunitFillOnePlace() {
        // Proteins 0 and 1 both fit subunit 0, protein 2 fits subunit 1, and protein 3 is half as good a fit.
        List<Hit> hits = List.of(new Hit(0, 0, 80), new Hit(1, 0, 80), new Hit(2, 1, 200), new Hit(3, 1, 100));
        TemplateMatches matches = new TemplateMatches(List.<int[]>of(new int[] {0, 1, 2}), 3, hits, 4);
        assertThat(List.of(matches.together(0, 1), matches.together(0, 2), matches.together(0, 3)))
                .containsExactly(0.0, 1.0, 0.5);
        assertThat(matches.closest(new int[] {0, 1})
                        .map(TemplateMatches.Cover::affinity)
                        .orElse(0.0))
                .isZero();
        assertThat(matches.closest(new int[] {0, 1, 2}).orElseThrow().affinity())
                .isCloseTo(4.0 / (3 * 2), within(1e-9));
    }

    private Homology hits(String text) {
        Catalogue catalogue = Catalogue.read(List.of(write("t.gmt", "T1|a ring of two|P11111-2|P22222\n")));
        Names names = Network.builder().add("A", "B").add("B", "C").build().names();
        return InputFile.read(write("hits.tsv", text), file -> HitTable.read(file, names, catalogue));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A|P11111|50|9|0|0|1|9|1|9|1e-30|120\nB|P22222|50|9|0|0|1|9|1|9|0.0|60\nC|P22222|50|9|0|0|1|9|1|9|2.5|20\n",
                "A|P11111|120\nB|P22222|60\n",
                "Fly,Ours,Bit score\nP11111,a,120\nP22222,b,60\nP33333,c,70\n"
            })
    void tablesOfHitsInAnyLayout(String text) {
        assertThat(hits(text).onSubunits()).containsExactly(new Hit(0, 0, 120), new Hit(1, 1, 60));
    }

    @Test
    void listsOfOrthologuesAndParalogues() {
        Homology read = hits("Orthogroup|ours|fly\nOG1|A, B|P11111\nOG2|C|A\n");
        assertThat(read.onSubunits()).containsExactly(new Hit(0, 0, 1), new Hit(1, 0, 1));
        assertThat(read.onParalogues()).containsExactly(new Hit(2, 0, 1));
        assertThatThrownBy(() -> hits("X|Y\nZ|W\n")).hasMessageContaining("no row joins a protein of the network");
    }

    @ParameterizedTest
    @EnumSource
    void anAlignerFindsMutatedCopies(Aligner aligner) {
        assumeTrue(aligner.isInstalled(), aligner + " is not installed");
        Random random = new Random(1);
        List<String> subunits = Stream.generate(() -> mutated("A".repeat(200), 1, random))
                .limit(3)
                .toList();
        String second = mutated(subunits.get(2), 0.3, random);
        Homology found = aligner.align(
                List.of(mutated(subunits.get(0), 0.4, random), "", second, mutated(second, 0.1, random)), subunits, 1);
        assertThat(found.onSubunits())
                .extracting(hit -> hit.protein() + ">" + hit.target())
                .containsExactly("0>0", "2>2", "3>2");
        assertThat(found.onParalogues())
                .extracting(hit -> hit.protein() + ">" + hit.target())
                .contains("2>3")
                .doesNotContain("0>2");
    }

    private static String mutated(String sequence, double share, Random random) {
        return sequence.chars()
                .mapToObj(letter -> Character.toString(
                        random.nextDouble() < share ? "ACDEFGHIKLMNPQRSTVWY".charAt(random.nextInt(20)) : letter))
                .collect(Collectors.joining());
    }
}
