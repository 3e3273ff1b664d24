package org.pcipg.internal.output.page;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pcipg.binding.Interfaces;
import org.pcipg.conservation.Conservation;
import org.pcipg.internal.base.io.Fields;
import org.pcipg.internal.model.sites.SiteEncoder;
import org.pcipg.internal.output.view.Listed;
import org.pcipg.model.KeyResidues;
import org.pcipg.protein.Chain;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.StoredRun;

/** The key residues, predicted sites and conservation along each member's sequence. */
final class Residues {
    private Residues() {}

    /** Returns them by the protein's number, for the members that have a chain. */
    static Fields of(StoredRun run, List<Listed> complexes) {
        Prediction prediction = run.prediction();
        Map<String, List<Interfaces.Residue>> sites = run.rows(Interfaces.RESIDUES, Interfaces.Residue::protein);
        Map<String, List<Conservation.Residue>> aligned =
                run.rows(Conservation.RESIDUES, Conservation.Residue::protein);
        SiteEncoder encoder = SiteEncoder.shipped();
        Fields chains = new Fields();
        for (int protein : complexes.stream()
                .flatMapToInt(complex -> Arrays.stream(complex.proteins()))
                .sorted()
                .distinct()
                .toArray()) {
            String name = prediction.network().names().get(protein);
            String sequence = prediction.chains().list().get(protein).sequence();
            if (!sequence.isEmpty()) {
                int[] keys = keyResidues(prediction, protein, encoder).residues();
                Fields chain = new Fields()
                        .with("length", sequence.length())
                        .with("origin", prediction.chains().origins().get(protein))
                        .with("keys", packed(sequence, keys))
                        .with("sites", sites(sites.getOrDefault(name, List.of()), sequence))
                        .with("conservation", digits(aligned.getOrDefault(name, List.of()), sequence));
                chains.with(Integer.toString(protein), chain);
            }
        }
        return chains;
    }

    private static KeyResidues keyResidues(Prediction run, int protein, SiteEncoder encoder) {
        if (run.settings().profile() == Profile.PAPER) {
            return run.fit().keyResidues().get(protein);
        }
        Chain chain = run.chains().list().get(protein);
        return chain.hasStructure() ? encoder.encode(chain).keyResidues() : KeyResidues.NONE;
    }

    /** Rows about another structure of the protein are left out, as its residues lie elsewhere. */
    private static String sites(List<Interfaces.Residue> rows, String sequence) {
        if (!rows.stream().allMatch(row -> has(sequence, row.aminoAcid(), row.position()))) {
            return "";
        }
        IntStream places = rows.stream().filter(Interfaces.Residue::site).mapToInt(row -> row.position() - 1);
        return packed(sequence, places.sorted().distinct().toArray());
    }

    private static boolean has(String sequence, String letter, int position) {
        return !letter.isEmpty() && sequence.startsWith(letter, position - 1);
    }

    /** Writes each residue as its letter, after the number of residues skipped if there are any: 4KL2A is K5, L6, A9. */
    private static String packed(String sequence, int[] places) {
        StringBuilder text = new StringBuilder();
        int next = 0;
        for (int place : places) {
            if (place > next) {
                text.append(place - next);
            }
            text.append(sequence.charAt(place));
            next = place + 1;
        }
        return text.toString();
    }

    /** A digit for each residue, from 0 for no conservation or no value to 9 for the most. */
    private static String digits(List<Conservation.Residue> rows, String sequence) {
        if (rows.isEmpty() || !rows.stream().allMatch(row -> has(sequence, row.aminoAcid(), row.position()))) {
            return "";
        }
        char[] digits = "0".repeat(sequence.length()).toCharArray();
        rows.forEach(row -> digits[row.position() - 1] = (char) ('0' + Math.round(9 * row.conservation())));
        return new String(digits);
    }
}
