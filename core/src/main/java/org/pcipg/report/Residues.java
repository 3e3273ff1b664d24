package org.pcipg.report;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcipg.export.Fields;
import org.pcipg.export.Listed;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;

/** The key residues, predicted sites and conservation along each member's sequence. */
final class Residues {
    private Residues() {}

    /** Returns them by the protein's number, for the members that have a chain. */
    static Fields of(StoredRun run, List<Listed> complexes) {
        Prediction prediction = run.prediction();
        Map<String, List<Map<String, String>>> interfaces = Findings.grouped(run.table("interfaces.tsv"), "protein");
        Map<String, List<Map<String, String>>> conservation =
                Findings.grouped(run.table("conservation-residues.tsv"), "protein");
        Fields chains = new Fields();
        complexes.stream()
                .flatMapToInt(complex -> Arrays.stream(complex.proteins()))
                .sorted()
                .distinct()
                .forEach(protein -> {
                    String name = prediction.network().names().get(protein);
                    String sequence = prediction.chains().list().get(protein).sequence();
                    if (!sequence.isEmpty()) {
                        int[] keys = prediction
                                .model()
                                .ifTrained()
                                .map(fit -> fit.keyResidues().get(protein).residues())
                                .orElse(new int[0]);
                        chains.with(
                                Integer.toString(protein),
                                new Fields()
                                        .with("length", sequence.length())
                                        .with(
                                                "origin",
                                                prediction.chains().origins().get(protein))
                                        .with("keys", packed(sequence, keys))
                                        .with("sites", packed(sequence, sites(fitting(interfaces.get(name), sequence))))
                                        .with(
                                                "conservation",
                                                digits(fitting(conservation.get(name), sequence), sequence)));
                    }
                });
        return chains;
    }

    /** Returns a protein's rows, unless they are about another structure of it, whose residues lie elsewhere. */
    private static List<Map<String, String>> fitting(@Nullable List<Map<String, String>> rows, String sequence) {
        return rows != null
                        && rows.stream()
                                .allMatch(row -> sequence.startsWith(row.getOrDefault("amino_acid", "?"), place(row)))
                ? rows
                : List.of();
    }

    private static int[] sites(List<Map<String, String>> rows) {
        return rows.stream()
                .filter(row -> "yes".equals(row.get("site")))
                .mapToInt(Residues::place)
                .sorted()
                .distinct()
                .toArray();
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
    private static String digits(List<Map<String, String>> rows, String sequence) {
        char[] digits = "0".repeat(rows.isEmpty() ? 0 : sequence.length()).toCharArray();
        for (Map<String, String> row : rows) {
            digits[place(row)] = (char) ('0' + Math.round(9 * Findings.number(row, "conservation")));
        }
        return new String(digits);
    }

    private static int place(Map<String, String> row) {
        return (int) Findings.number(row, "position") - 1;
    }
}
