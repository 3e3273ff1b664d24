package org.pcipg.folding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.Pcipg;
import org.pcipg.Samples;
import org.pcipg.io.InputException;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.Models;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.StoredRun;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;
import tools.jackson.jr.ob.JSON;

class FoldingTest {
    private static Prediction prediction;
    private static Chains whole;

    @TempDir
    Path folder;

    private StoredRun run;

    @BeforeAll
    static void predict() {
        Network network = Interactome.simulate(120, 1, 1).network();
        prediction = new Pcipg().steps(3).predict(network);
        whole = Chains.of(IntStream.range(0, network.size())
                .mapToObj(p -> Chain.ofSequence(Models.sequence(50 + p, p)))
                .toList());
    }

    @BeforeEach
    void store() {
        run = RunFolder.write(prediction, folder.resolve("run"));
    }

    private List<Job> write(boolean controls, String... ids) {
        Folding folding = Folding.jobs(run, List.of(ids), whole, Job.SERVER_RESIDUES, controls);
        run.add(folding.toAnalysis());
        return folding.jobs();
    }

    private List<String> read(Path path) {
        run.add(Folding.results(run, List.of(path)).toAnalysis());
        return rows();
    }

    private List<String> rows() {
        return Samples.rows(run.folder().resolve("fold.tsv")).stream()
                .map(row -> Stream.of("complex", "status", "iptm", "ptm", "control_iptm")
                        .map(row::get)
                        .collect(joining(" "))
                        .strip())
                .toList();
    }

    private static String scores(double iptm, double ptm, double rank) {
        return "{\"chain_iptm\":[0.1,null],\"nested\":{\"iptm\":0},\"iptm\":" + iptm + ",\"ptm\":" + ptm
                + ",\"ranking_score\":" + rank + "}";
    }

    @Test
    void eachProgramGetsItsOwnFormat() {
        Map<String, String> files = JobFiles.of(
                List.of(new Job("c1_a", List.of("MKVA", "GGHW")), new Job("c2_b", List.of("MXVA", "GGHW"))));
        assertThat(JSON.std.anyFrom(files.get("fold/server.json"))).isEqualTo(JSON.std.anyFrom("""
                [{"name":"c1_a","modelSeeds":[],"dialect":"alphafoldserver","version":1,"sequences":[
                  {"proteinChain":{"sequence":"MKVA","count":1}},{"proteinChain":{"sequence":"GGHW","count":1}}]}]"""));
        assertThat(JSON.std.anyFrom(files.get("fold/c2_b.json"))).isEqualTo(JSON.std.anyFrom("""
                {"name":"c2_b","modelSeeds":[1],"dialect":"alphafold3","version":1,"sequences":[
                  {"protein":{"id":"A","sequence":"MXVA"}},{"protein":{"id":"B","sequence":"GGHW"}}]}"""));
        assertThat(files).containsEntry("fold/colabfold.fasta", ">c1_a\nMKVA:GGHW\n>c2_b\nMXVA:GGHW\n");
    }

    @Test
    void copiesAreCountedOrNamed() {
        Map<String, String> files = JobFiles.of(List.of(new Job("j", List.of("MKVA", "MKVA", "GGHW"))));
        assertThat(files.get("fold/server.json")).containsIgnoringWhitespaces("{\"count\":2,\"sequence\":\"MKVA\"}");
        assertThat(files.get("fold/j.json")).containsIgnoringWhitespaces("\"id\":[\"A\",\"B\"]", "\"id\":\"C\"");
        assertThat(files)
                .containsEntry("fold/colabfold.fasta", ">j\nMKVA:MKVA:GGHW\n")
                .containsEntry("fold-boltz/j.yaml", """
                version: 1
                sequences:
                  - protein:
                      id: ["A","B"]
                      sequence: "MKVA"
                  - protein:
                      id: ["C"]
                      sequence: "GGHW"
                """);
    }

    @Test
    void aSubunitIsPairedWithEachMemberAndShowsItsBestScore() {
        List<String> members = prediction.complexes().get(0).members();
        Folding folding = Folding.pairs(
                run,
                List.of("C1"),
                List.of(members.get(1)),
                new Folding.Options(whole, Map.of(members.get(0), 2), 5000, true));
        run.add(folding.toAnalysis());
        String own = whole.list().get(prediction.find(members.get(1))).sequence();
        assertThat(folding.jobs())
                .hasSize(2 * (members.size() - 1))
                .allMatch(job -> job.sequences().contains(own));
        assertThat(folding.folds().get(0).chains()).containsExactly(members.get(0), members.get(0), members.get(1));

        Path out = folder.resolve("out");
        Samples.write(out, "confidence_" + folding.folds().get(0).job() + "_model_0.json", """
                {"confidence_score":0.8,"iptm":0.9,"ptm":0.9,"pair_chains_iptm":{"0":{"0":1,"1":0.95,"2":0.2},
                 "1":{"0":0.95,"1":1,"2":0.6},"2":{"0":0.3,"1":0.7,"2":1}}}""");
        Samples.write(out, folding.folds().get(1).job() + "_scores_rank_001_x.json", "{\"iptm\":0.4,\"ptm\":0.5}");
        read(out);
        assertThat(run.rows(Fold.SUBUNITS))
                .extracting(best -> best.protein() + " " + best.partner() + " " + best.iptm())
                .containsExactly(
                        members.get(0) + " " + members.get(1) + " 0.7",
                        members.get(1) + " " + members.get(0) + " 0.7",
                        members.get(2) + " " + members.get(1) + " 0.4");
        assertThat(run.analyses().get(0).summary())
                .contains("Pairs with scores: 2", members.get(1) + " in C1 (0.70 with " + members.get(0))
                .doesNotContain("Complexes with");
    }

    @Test
    void scoresOfPairsAreTakenOnlyIfTheyFitTheJob() {
        String job = write(false, "C1").get(0).name();
        List<String> members = prediction.complexes().get(0).members();
        String last = "A-" + (char) ('A' + members.size() - 1);
        read(Samples.write(
                folder,
                job + "_scores_rank_001_x.json",
                "{\"iptm\":0.4,\"ptm\":0.5,\"pairwise_iptm\":{\"" + last + "\":0.25}}"));
        assertThat(run.rows(Fold.PAIRS))
                .containsExactly(
                        new Fold.Pair("C1", members.get(0), members.get(members.size() - 1), 0.25, "ColabFold", job));
        read(Samples.write(
                folder,
                job + "_summary_confidences.json",
                "{\"iptm\":0.4,\"ptm\":0.5,\"chain_pair_iptm\":[[1,0.5],[0.5,null]]}"));
        assertThat(run.rows(Fold.PAIRS)).isEmpty();
    }

    @Test
    void newJobsRemoveAnEarlierUploadAndStoreNoAdvice() {
        run.add(Folding.KIND
                .result("", "", List.of())
                .with("fold/server-2.json", "[]")
                .with("fold/c9_0.json", "{}"));
        List<Job> jobs = write(false, "C1", "C2");
        assertThat(run.folder().resolve("fold/server-2.json")).doesNotExist();
        assertThat(run.folder().resolve("fold/c9_0.json")).exists();
        Folding some = Folding.jobs(
                run,
                List.of("C1", "C2"),
                whole,
                Math.min(jobs.get(0).residues(), jobs.get(1).residues()),
                false);
        assertThat(some.toAnalysis().summary()).contains("too large").doesNotContain("`");
        assertThat(some.advice()).contains("`maxResidues`");
    }

    @Test
    void theServersLimitsHold() {
        List<Job> jobs = new ArrayList<>(Collections.nCopies(100, new Job("fits", List.of("A".repeat(4996), "GGGG"))));
        jobs.add(new Job("over", List.of("A".repeat(4997), "GGGG")));
        jobs.add(new Job("many", Collections.nCopies(28, "GGGG")));
        Map<String, String> files = JobFiles.of(jobs);
        assertThat(JSON.std.listFrom(files.get("fold/server.json"))).hasSize(100);
        assertThat(files.get("fold/server-2.json")).contains("many").doesNotContain("over", "fits");
        assertThat(files.get("fold/many.json")).contains("\"Z\"", "\"AA\"", "\"AB\"");

        int residues = write(false, "C1").get(0).residues();
        assertThat(Folding.jobs(run, List.of("C1"), whole, residues, false).jobs())
                .hasSize(1);
        assertThatThrownBy(() -> Folding.jobs(run, List.of("C1"), whole, residues - 1, false))
                .hasMessageContainingAll("too large: C1", "`maxResidues`");
    }

    @Test
    void aStructureThatLacksResiduesGivesNoSequence() {
        Chain model = Coils.coil(80, new Random(1));
        Chain gapped = Models.without(model, 30, 45);
        Chain renumbered = new Chain(
                "A",
                gapped.sequence(),
                IntStream.rangeClosed(1, 65).toArray(),
                gapped.insertionCodes(),
                gapped.coordinates());
        assertThat(Subunit.of("P", Chain.NONE, model)).isEqualTo(new Subunit(model.sequence(), null, ""));
        for (Chain partial : List.of(gapped, renumbered, Models.without(model, 0, 10))) {
            assertThat(Subunit.of("P", Chain.NONE, partial).obstacle()).isEqualTo(Status.INCOMPLETE_SEQUENCE);
            assertThat(Subunit.of("P", Chain.ofSequence(model.sequence()), partial))
                    .isEqualTo(new Subunit(model.sequence(), null, ""));
        }
        assertThat(Subunit.of("P", Chain.ofSequence("MUOB"), Chain.NONE).sequence())
                .isEqualTo("MCKX");
        assertThatThrownBy(() -> Folding.jobs(run, List.of("C1"), prediction.chains(), 5000, false))
                .hasMessageContainingAll("no sequence: C1", "`sequences`");
    }

    @Test
    void aControlHasOtherProteinsThatDoNotInteract() {
        List<Job> jobs = write(true, "C2");
        int[] drawn = jobs.get(1).sequences().stream()
                .mapToInt(sequence -> sequence.length() - 50)
                .toArray();
        assertThat(drawn)
                .hasSameSizeAs(prediction.sets().get(1))
                .doesNotHaveDuplicates()
                .doesNotContain(prediction.sets().get(1));
        assertThat(prediction.network().graph().density(drawn)).isZero();
        assertThat((double) jobs.get(1).residues() / jobs.get(0).residues()).isBetween(0.8, 1.2);
    }

    @Test
    void scoresAddUpOverProgramsAndBatchesAndOutlastNewJobs() throws IOException {
        List<String> names =
                write(true, "C1", "c2", "3").stream().map(Job::name).toList();
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("folds.zip")))) {
            for (Map.Entry<String, String> entry : Map.of(
                            "x/fold_" + names.get(0) + "_summary_confidences_0.json",
                            scores(0.81, 0.7, 0.9),
                            "x/fold_" + names.get(0) + "_summary_confidences_1.json",
                            scores(0.85, 0.8, -99),
                            "y/fold_" + names.get(1) + "_summary_confidences_0.json",
                            scores(0.2, 0.3, 0.2),
                            "__MACOSX/._fold_" + names.get(0) + "_summary_confidences_0.json",
                            "junk",
                            "fold_other_summary_confidences_0.json",
                            scores(1, 1, 1))
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        assertThat(read(folder.resolve("folds.zip")))
                .containsExactly("C1 folded 0.8100 0.7000 0.2000", "C2 ready", "C3 ready");

        Path later = folder.resolve("later");
        Samples.write(later.resolve(names.get(2)), names.get(2) + "_summary_confidences.json", scores(0.5, 0.6, 0.5));
        Samples.write(
                later,
                names.get(4) + "_scores_rank_001_alphafold2_multimer_v3_model_2_seed_000.json",
                "{\"pae\":[[NaN]],\"ptm\":0.4,\"iptm\":0.3}");
        Samples.write(
                later,
                names.get(4) + "_scores_rank_002_alphafold2_multimer_v3_model_1_seed_000.json",
                "{\"ptm\":0.9,\"iptm\":0.1}");
        read(later);
        write(false, "C1", "C4");
        assertThat(rows())
                .containsExactly(
                        "C1 folded 0.8100 0.7000 0.2000",
                        "C2 folded 0.5000 0.6000",
                        "C3 folded 0.3000 0.4000",
                        "C4 ready");
        assertThat(run.analyses().get(0).summary())
                .contains(
                        "Complexes with scores: 3, mean ipTM 0.54, mean pTM 0.57; 1 confident",
                        "Controls with scores: 1");
    }

    @Test
    void resultsGoByMembersNotNumberAndBadOnesChangeNothing() {
        String renumbered = write(false, "C2").get(0).name().replace("c2_", "c9_");
        Path file = Samples.write(folder, renumbered + "_summary_confidences.json", scores(0.5, 0.6, 0.5));
        assertThat(read(file)).containsExactly("C2 folded 0.5000 0.6000");
        for (String bad :
                List.of("", "[]", "{\"iptm\":0.7,\"ptm\":0.7", "{\"iptm\":null,\"ptm\":0.7}", scores(70, 70, 1))) {
            Samples.write(folder, renumbered + "_summary_confidences.json", bad);
            assertThatThrownBy(() -> read(file))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining(renumbered);
        }
        assertThatThrownBy(() -> read(Samples.write(folder, "cut.zip", "PK\3\4")))
                .hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(Samples.write(folder, "c2_00000000_summary_confidences.json", scores(1, 1, 1))))
                .hasMessageContaining("none of this run's");
        assertThat(rows()).containsExactly("C2 folded 0.5000 0.6000");
    }
}
