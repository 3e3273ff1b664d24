package org.pcipg.report.page;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.pcipg.binding.Interfaces;
import org.pcipg.conservation.Conservation;
import org.pcipg.io.files.Fields;
import org.pcipg.model.sites.SiteEncoder;
import org.pcipg.network.Names;
import org.pcipg.protein.Chain;
import org.pcipg.run.Prediction;
import org.pcipg.run.Profile;
import org.pcipg.run.StoredRun;
import org.pcipg.variant.Impact;
import org.pcipg.view.Listed;

/** The key residues, predicted sites and conservation along each member's sequence. */
final class Residues {
    private Residues() {}

    /** Returns them by the protein's number, for the members and the mutated proteins that have a chain. */
    static Fields of(StoredRun run, List<Listed> complexes) {
        Prediction prediction = run.prediction();
        Map<String, List<Interfaces.Residue>> sites = run.rows(Interfaces.RESIDUES, Interfaces.Residue::protein);
        Map<String, List<Conservation.Residue>> aligned =
                run.rows(Conservation.RESIDUES, Conservation.Residue::protein);
        SiteEncoder encoder = null;
        Fields chains = new Fields();
        Names names = prediction.network().names();
        Set<Integer> mutated = new HashSet<>();
        run.rows(Impact.RESIDUES).forEach(row -> mutated.add(names.find(row.protein())));
        NavigableSet<Integer> shown = new TreeSet<>(mutated);
        complexes.forEach(complex -> IntStream.of(complex.proteins()).forEach(shown::add));
        for (int protein : shown.tailSet(0)) {
            Chain chain = prediction.chains().list().get(protein);
            String name = names.get(protein);
            String sequence = chain.sequence();
            if (sequence.isEmpty()) {
                continue;
            }
            Fields fields = new Fields()
                    .with("length", sequence.length())
                    .with("sequence", chain.hasStructure() || mutated.contains(protein) ? sequence : null)
                    .with("origin", prediction.chains().origins().get(protein))
                    .with("sites", sites(sites.getOrDefault(name, List.of()), sequence))
                    .with("conservation", conservation(aligned.getOrDefault(name, List.of()), sequence));
            if (chain.hasStructure()) {
                encoder = encoder == null ? SiteEncoder.shipped() : encoder;
                SiteEncoder.Encoding encoding = encoder.encode(chain);
                fields.with("trace", Backbone.packed(chain.coordinates()))
                        .with("scores", tenths(encoding.chances()))
                        .with("keys", packed(sequence, encoding.keyResidues().residues()));
                if (!sites.containsKey(name)) {
                    fields.with("sites", packed(sequence, encoding.sites()));
                }
            }
            if (prediction.settings().profile() == Profile.PAPER) {
                int[] keys = prediction.fit().keyResidues().get(protein).residues();
                fields.with("keys", packed(sequence, keys));
            }
            chains.with(Integer.toString(protein), fields);
        }
        return chains;
    }

    /** The first decimal of each chance. */
    private static String tenths(float[] chances) {
        StringBuilder digits = new StringBuilder();
        for (float chance : chances) {
            digits.append(Math.min(9, (int) (10 * chance)));
        }
        return digits.toString();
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
    private static String conservation(List<Conservation.Residue> rows, String sequence) {
        if (rows.isEmpty() || !rows.stream().allMatch(row -> has(sequence, row.aminoAcid(), row.position()))) {
            return "";
        }
        char[] digits = "0".repeat(sequence.length()).toCharArray();
        rows.forEach(row -> digits[row.position() - 1] = (char) ('0' + Math.round(9 * row.conservation())));
        return new String(digits);
    }
}
