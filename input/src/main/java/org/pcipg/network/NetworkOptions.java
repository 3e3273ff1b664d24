package org.pcipg.network;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Setting;

/**
 * How to read a network where its defaults do not suit, as in {@code NetworkOptions.DEFAULT.withMinScore(0.8)}.
 *
 * @param columns the two proteins' columns and perhaps the strength's, by heading or by number from 1; empty to find them
 * @param scale what the scores are divided by; NaN for the format's own
 * @param minScore the least strength to keep, from 0 to 1
 * @param taxa the NCBI taxa to keep in a file that has several; empty for the commonest
 * @param directed whether the first protein of each pair is the bait, in a table that does not say
 * @param directedFiles the files of which that is so, where it is not so of all
 * @param roles by a role such as {@code fraction} or {@code p-value}, its column in profiles or fold changes
 */
public record NetworkOptions(
        List<String> columns,
        double scale,
        double minScore,
        Set<Integer> taxa,
        LetterCase letterCase,
        Identifiers identifiers,
        boolean directed,
        Set<Path> directedFiles,
        Map<String, String> roles,
        Enrichment enrichment) {
    public static final NetworkOptions DEFAULT = new NetworkOptions(
            List.of(),
            Double.NaN,
            0,
            Set.of(),
            LetterCase.ASK,
            Identifiers.NONE,
            false,
            Set.of(),
            Map.of(),
            Enrichment.DEFAULT);

    /** A least score that keeps even the pull-downs that scored 0 or were not enriched, at the least strength there is. */
    public static final double ANY_SCORE = Double.NEGATIVE_INFINITY;

    /** What to make of names in one network that differ only in letter case. */
    public enum LetterCase {
        /** Stop and ask: {@code Dl} and {@code dl} are two genes in the fly, and one in a sloppy table. */
        ASK,
        /** They are different proteins. */
        KEEP,
        /** They are one protein, named in upper case. */
        IGNORE
    }

    /**
     * What makes a protein a prey in a table of fold changes.
     *
     * @param baits for each such table in turn, whose pull-down it is; empty if the tables say
     */
    public record Enrichment(List<String> baits, double minLog2Fc, double maxAdjustedP) {
        public static final Enrichment DEFAULT = new Enrichment(List.of(), 1, 0.05);

        public Enrichment {
            if (!(minLog2Fc >= 0 && maxAdjustedP >= 0 && maxAdjustedP <= 1)) {
                throw new InputException(
                        "the least log2 fold change is 0 or more, and the highest adjusted p-value is from 0 to 1");
            }
        }

        public Enrichment withBaits(List<String> baits) {
            return new Enrichment(baits, minLog2Fc, maxAdjustedP);
        }
    }

    public NetworkOptions {
        roles.keySet().forEach(Role::of);
        if (columns.size() == 1 || columns.size() > 3) {
            throw new InputException(
                    Setting.COLUMNS + " takes two columns of proteins, and perhaps a third of strengths");
        }
        if (minScore != ANY_SCORE && !(minScore >= 0 && minScore <= 1)) {
            throw new InputException(
                    Setting.MIN_SCORE + " is a strength from 0 to 1, after any scaling, not " + minScore);
        }
        if (scale <= 0) {
            throw new InputException(Setting.SCALE + " must be above 0");
        }
    }

    public NetworkOptions withColumns(List<String> columns) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withScale(double scale) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withMinScore(double minScore) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withTaxa(Set<Integer> taxa) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withLetterCase(LetterCase letterCase) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withIdentifiers(Identifiers identifiers) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withDirected(boolean directed) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withDirectedFiles(Set<Path> directedFiles) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withRoles(Map<String, String> roles) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    public NetworkOptions withEnrichment(Enrichment enrichment) {
        return new NetworkOptions(
                columns, scale, minScore, taxa, letterCase, identifiers, directed, directedFiles, roles, enrichment);
    }

    /** Whether the first protein of each pair in this file is declared to be the bait. */
    public boolean isDirected(Path file) {
        Path full = file.toAbsolutePath().normalize();
        return directed
                || directedFiles.stream()
                        .anyMatch(other -> other.toAbsolutePath().normalize().equals(full));
    }
}
