package org.pcipg.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pcipg.run.SampleForms.APART;
import static org.pcipg.run.SampleForms.PROTEINS;
import static org.pcipg.run.SampleForms.chains;
import static org.pcipg.run.SampleForms.home;
import static org.pcipg.run.SampleForms.network;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.calling.Templates;
import org.pcipg.calling.results.Candidate;
import org.pcipg.contacts.ContactMap;
import org.pcipg.contacts.ContactMap.PairModel;
import org.pcipg.folding.Fold;
import org.pcipg.folding.Folding;
import org.pcipg.io.Source;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.organisation.Cores;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.Models;
import org.pcipg.run.Complex.Family;
import org.pcipg.run.answers.Leads;

class FormsTest {
    private static final BiPredicate<String, String> TWINS_APART = FormsTest::areTwins;

    @TempDir
    Path folder;

    private static boolean areTwins(String a, String b) {
        return (a + b).matches("KaKb|KbKa");
    }

    /** Divides all fifteen proteins, whatever the list makes of them. */
    private static Family family(Prediction run) {
        return run.familyOf()
                .apply(Candidate.of(
                        PROTEINS.stream().mapToInt(run::find).sorted().toArray(), 1));
    }

    private static List<String> named(List<int[]> sets, Network network) {
        return sets.stream()
                .map(set -> String.join(" ", network.names().of(set)))
                .toList();
    }

    private static List<String> arms(List<String> baits, BiPredicate<String, String> apart) {
        Network network = network(baits, apart);
        return named(family(new Pcipg().threads(1).predict(network)).arms(), network);
    }

    private static List<String> slots(
            List<String> baits, BiPredicate<String, String> apart, Map<String, Integer> common) {
        Network network = network(baits, apart);
        return named(
                family(new Pcipg().threads(1).predict(network, chains(network, common)))
                        .slots(),
                network);
    }

    @Test
    void armsNeedMissingPairsThatWereTested() {
        assertThat(arms(List.of("K1", "K2", "L1", "L2", "R1", "R2"), APART)).containsExactly("L1 L2 L3", "R1 R2 R3");
        assertThat(arms(List.of("K1", "K2", "K3", "K4", "K5", "K6"), APART)).isEmpty();
        assertThat(arms(PROTEINS, (a, b) -> false)).isEmpty();
    }

    @Test
    void aCoreMayHaveThreeArms() {
        assertThat(arms(PROTEINS, (a, b) -> APART.test(a, b) || (a + b).matches("K[123][LR].|[LR].K[123]")))
                .containsExactly("K1 K2 K3", "L1 L2 L3", "R1 R2 R3");
    }

    @Test
    void aThinnedCliqueSeldomGetsArms() {
        Random random = new Random(1);
        assertThat(IntStream.range(0, 40)
                        .filter(draw -> !arms(PROTEINS, (a, b) -> random.nextDouble() > 0.23)
                                .isEmpty()))
                .hasSizeLessThanOrEqualTo(2);
    }

    @Test
    void closeParaloguesFillOneSlotUnlessTheyComeDownTogether() {
        Map<String, Integer> twins = Map.of("Ka", 100, "Kb", 100);
        assertThat(slots(PROTEINS, TWINS_APART, twins)).containsExactly("Ka Kb");
        assertThat(slots(PROTEINS, TWINS_APART, Map.of())).isEmpty();
        assertThat(slots(PROTEINS, (a, b) -> false, twins)).isEmpty();
        // Ka is only there as a bait, so Kb comes first.
        assertThat(slots(PROTEINS, (bait, prey) -> prey.equals("Ka"), twins)).containsExactly("Kb Ka");
    }

    /** Twenty residues give 16 words, which less 2 for luck is 7% of 200. */
    @Test
    void distantParaloguesMustHaveBeenTestedAndBeInNoRing() {
        Map<String, Integer> cousins = Map.of("Ka", 20, "Kb", 20);
        assertThat(slots(PROTEINS, TWINS_APART, cousins)).containsExactly("Ka Kb");
        assertThat(slots(PROTEINS.subList(0, 6), TWINS_APART, cousins)).isEmpty();
        assertThat(slots(PROTEINS, TWINS_APART, Map.of("Ka", 20, "Kb", 20, "K1", 20)))
                .isEmpty();
    }

    @Test
    void aTemplateGivesASlotWithoutSequencesAndNamesANewComplex() {
        Network network = network(PROTEINS, TWINS_APART);
        List<String> subunits = PROTEINS.stream()
                .filter(name -> !name.equals("Kb"))
                .map(name -> "fly" + name)
                .toList();
        Path gmt = Samples.write(folder, "fly.gmt", "T1\tfly ring\t" + String.join("\t", subunits) + "\n");
        Path hits = Samples.write(
                folder,
                "hits.tsv",
                PROTEINS.stream()
                        .map(name -> name + "\tfly" + name.replace("Kb", "Ka") + "\n")
                        .collect(Collectors.joining()));
        Prediction made = new Pcipg()
                .templates(Templates.read(List.of(gmt), hits, network, Chains.none(network)))
                .predict(network)
                .labelledBy(ComplexList.of("known", List.of(Set.of("X00", "X01", "X02"))));
        RunFolder.write(made, folder.resolve("run"));
        Prediction run = RunFolder.read(folder.resolve("run"));
        assertThat(named(family(run).slots(), network)).containsExactly("Ka Kb");
        assertThat(run.leads())
                .filteredOn(lead -> !lead.template().isEmpty())
                .singleElement()
                .matches(lead -> lead.proteins().contains("K1"))
                .satisfies(lead -> assertThat(Leads.flags(lead))
                        .anyMatch(flag -> flag.startsWith("known in another species, as fly ring")));
    }

    private static Chain rod(int seed, int length, int from, float y) {
        float[] xyz = new float[3 * length];
        for (int i = 0; i < length; i++) {
            xyz[3 * i] = 3.8f * (from + i);
            xyz[3 * i + 1] = y;
        }
        return new Chain(
                "A",
                Models.sequence(length, seed),
                IntStream.rangeClosed(1, length).toArray(),
                " ".repeat(length),
                xyz);
    }

    /** Ka binds K1 from its tenth residue on, and Kb from another. */
    private static List<String> slotsIfKbBindsAt(int residue) {
        Network network = network(PROTEINS, TWINS_APART);
        int hub = network.names().find("K1");
        Source file = new Source("contacts", "model", "0");
        List<PairModel> models = List.of(
                new PairModel(hub, network.names().find("Ka"), rod(0, 80, 0, 0), rod(1, 20, 10, 6), file, 0.9),
                new PairModel(hub, network.names().find("Kb"), rod(0, 80, 0, 0), rod(2, 20, residue, 6), file, 0.9));
        List<ContactMap.Contact> contacts = models.stream()
                .map(model -> new ContactMap.Contact(hub, model.second(), 0.9f, List.of("model"), false, false))
                .toList();
        ContactMap map = new ContactMap(network.size(), contacts, models, List.of(file));
        return named(family(new Pcipg().contacts(map).predict(network)).slots(), network);
    }

    @Test
    void rivalsForOneSiteFillOneSlot() {
        assertThat(slotsIfKbBindsAt(14)).containsExactly("Ka Kb");
        assertThat(slotsIfKbBindsAt(50)).isEmpty();
    }

    @Test
    void tablesAnswersCoresAndJobsAgree() {
        StoredRun stored = RunFolder.write(SampleForms.labelled(), folder.resolve("run"));
        Prediction run = RunFolder.read(stored.folder());
        String id = home(run).id();
        assertThat(Samples.rows(stored.folder().resolve("forms.tsv")))
                .hasSize(run.sets().size() + 1)
                .filteredOn(row -> row.get("complex").equals(id))
                .extracting(row -> String.join(
                        ", ",
                        row.get("form"),
                        row.get("own_subunits"),
                        row.get("slots"),
                        row.get("core"),
                        row.get("known_as")))
                .containsExactly(
                        id + "a, L1 L2 L3, Ka|Kb, K1 K2 K3 K4 K5 K6 K7, Left",
                        id + "b, R1 R2 R3, Ka|Kb, K1 K2 K3 K4 K5 K6 K7, Righter");
        assertThat(Samples.rows(stored.folder().resolve("members.tsv")))
                .filteredOn(row -> !row.get("alternative_to").isEmpty())
                .extracting(row -> row.get("protein") + row.get("alternative_to"))
                .containsExactly("KaKb", "KbKa");
        assertThat(ComplexList.read(stored.folder().resolve("forms.tsv"), run.network())
                        .complexes())
                .hasSize(run.sets().size() + 1)
                .contains(Set.of("K1 K2 K3 K4 K5 K6 K7 Ka Kb R1 R2 R3".split(" ")));

        assertThat(run.explain("Righter").get(0).summary())
                .contains(
                        "Core: K1 K2 K3 K4 K5 K6 K7",
                        "Only in form " + id + "b, which is like Righter: R1 R2 R3",
                        "Slot: Ka or Kb");
        assertThat(run.explain("L2").get(0).ties().get(0).reason()).isEqualTo("only in form " + id + "a");
        assertThat(named(Cores.of(run).cores(), run.network())).contains("K1 K2 K3 K4 K5 K6 K7");
        assertThat(Folding.jobs(stored, List.of(id), Chains.none(run.network()), 5000, false)
                        .folds())
                .extracting(fold -> String.join(" ", fold.chains()))
                .containsExactly("K1 K2 K3 K4 K5 K6 K7 Ka L1 L2 L3", "K1 K2 K3 K4 K5 K6 K7 Ka R1 R2 R3");
    }

    @Test
    void sequencesThatAreGivenOnlyForFoldingStillGiveSlots() {
        Network network = network(PROTEINS, TWINS_APART);
        StoredRun stored = RunFolder.write(new Pcipg().predict(network), folder.resolve("run"));
        Chains twins = chains(network, Map.of("Ka", 100, "Kb", 100));
        List<Fold> folds = Folding.jobs(
                        stored, List.of(home(stored.prediction()).id()), twins, 5000, false)
                .folds();
        assertThat(folds)
                .singleElement()
                .satisfies(fold -> assertThat(fold.chains()).hasSize(14).doesNotContain("Kb"));
    }
}
