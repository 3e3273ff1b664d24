package org.pcipg.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.SampleAnalyses;
import org.pcipg.export.Awkward;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Tsv;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.report.Report;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.view.Listed;

class ReportTest {
    @TempDir
    Path folder;

    @Test
    void theSameRunGivesTheSameBytesInAnyLocaleAndAfterReopening() throws IOException {
        byte[] first = Files.readAllBytes(Report.write(Awkward.store(folder)));
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr-TR"));
            assertThat(Report.write(StoredRun.open(folder))).hasBinaryContent(first);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(new String(first, UTF_8)).doesNotContain(Awkward.MARKUP, "<!--", folder.toString());
    }

    @Test
    void theMethodsGiveTheVersionTheSettingsAndEachAnalysis() {
        StoredRun run = Awkward.store(folder);

        assertThat(Methods.paragraph(run, 3, run.analyses()))
                .contains(
                        "pcipg " + Manifest.VERSION,
                        "seed 1",
                        "33 weighted interactions among 16 proteins",
                        "3 Adam steps",
                        "L2 penalty 0.0001")
                .contains("at least 4 members and a confidence of 0 left 3 complexes")
                .endsWith("Terms were tested.");
    }

    @Test
    void residuesKeepTheirPlacesAndThoseOfAnotherStructureAreLeftOut() {
        StoredRun run = Awkward.store(folder);
        Names names = run.prediction().network().names();
        List<Chain> chains = run.prediction().chains().list();
        int[] two = IntStream.range(0, names.size())
                .filter(p -> chains.get(p).length() > 0 && !names.get(p).equals("LONER"))
                .toArray();
        String sequence = chains.get(two[0]).sequence();
        Tsv table = new Tsv("protein", "position", "amino_acid", "site", "conservation")
                .row(names.get(two[1]), 1, "X", "yes", 1);
        for (int position : new int[] {5, 6, 7, 9}) {
            table.row(
                    names.get(two[0]),
                    position,
                    sequence.charAt(position - 1),
                    position == 7 ? "no" : "yes",
                    position / 9.0);
        }
        run.add(SampleAnalyses.analysis("interfaces", "", "", table)
                .with("conservation-residues.tsv", table.toString()));
        Fields residues = Residues.of(run, Listed.of(run));

        assertThat((Fields) residues.get(Integer.toString(two[0])))
                .containsEntry("sites", "4" + sequence.substring(4, 6) + "2" + sequence.charAt(8))
                .containsEntry("conservation", "000056709" + "0".repeat(sequence.length() - 9));
        assertThat((Fields) residues.get(Integer.toString(two[1])))
                .doesNotContainEntry("keys", null)
                .containsEntry("sites", null)
                .containsEntry("conservation", null);
    }

    private static Strengths strengths(DoubleSupplier strength) {
        Network.Builder builder = Network.builder();
        for (int i = 0; i < 5000; i++) {
            builder.add("hub", "p" + i, strength.getAsDouble());
        }
        return Strengths.of(builder.build());
    }

    @Test
    void theFitRecoversTheRateOfItsOwnModelAndRejectsAnother() {
        Random random = new Random(1);
        Strengths own = strengths(() -> 1 / (1 + random.nextExponential() / 4));
        Strengths uniform = strengths(() -> 1 - 0.9 * random.nextDouble());

        assertThat(own.rate()).isCloseTo(4, within(0.2));
        assertThat(own.observed()).containsExactly(own.expected(), within(0.015));
        assertThat(own.distance()).isLessThan(0.02);
        assertThat(uniform.distance()).isGreaterThan(0.06);
    }
}
