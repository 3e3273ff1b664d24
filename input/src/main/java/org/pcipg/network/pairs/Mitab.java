package org.pcipg.network.pairs;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;
import org.pcipg.network.pairs.Layout.Dropped;
import org.pcipg.network.pairs.Layout.Entry;
import org.pcipg.network.pairs.Layout.Pair;

/** PSI-MITAB 2.5 to 2.8, with or without a header. Later versions only add columns. */
final class Mitab {
    private static final int ALTERNATIVES = 2;
    private static final int ALIASES = 4;
    private static final int TAXA = 9;
    private static final int TYPE = 11;
    private static final int CONFIDENCE = 14;
    private static final int NEGATIVE = 35;

    // The experimental roles and the types of molecule have a column for either side.
    private static final int ROLES = 18;
    private static final int MOLECULES = 20;
    // IntAct once added 16 columns of its own to version 2.5.
    private static final int OLD_ROLES = 15;
    private static final int OLD_MOLECULES = 21;

    /** Bait, neutral component, prey, unspecified role, self, and the donors and acceptors of fluorescence. */
    private static final Pattern ROLE = Pattern.compile("(?i)MI:0(49[6-9]|503|58[34]|898)");

    /** Association, physical association and its former code, direct interaction, covalent binding, disulfide bond. */
    private static final Pattern BINDING = Pattern.compile("(?i)MI:0(914|915|218|407|195|408)");

    private static final Pattern PROTEIN_OR_PEPTIDE = Pattern.compile("(?i)MI:032[67]");
    private static final Pattern ACCESSION = Pattern.compile(
            "(?i)(?:^|\\|)uniprot(?:kb|/swiss-prot):((?:" + Accessions.FORM + ")(?:-\\d+|-PRO_\\d+)?)(?=$|\\|)");
    private static final Pattern ANY_ID = Pattern.compile("[^:|]+:\"?([^|\"(]+)");
    private static final Pattern TAXON = Pattern.compile("(?i)taxid:(\\d{1,9})");
    private static final Pattern SCORE = Pattern.compile("(?i)intact-miscore:([\\d.]+)");

    private Mitab() {}

    static Optional<Layout> detect(Table table) {
        List<Row> rows = table.head().stream()
                .filter(row -> row.size() > TYPE && row.cell(0).contains(":"))
                .toList();
        String description = "PSI-MITAB, by UniProt accession where there is one";
        return rows.stream()
                .filter(row -> Names.fold(row.cell(TAXA) + row.cell(TAXA + 1)).contains("TAXID:"))
                .findFirst()
                .map(any -> new Layout(description, rows.get(0).line(), true, List.of(), row -> read(table, row)));
    }

    private static Entry read(Table table, Row row) {
        if (row.size() <= TYPE) {
            throw table.error(row, "expected at least 15 columns, and found " + row.size());
        }
        if (row.cell(NEGATIVE).equalsIgnoreCase("true")) {
            return new Dropped("dropped as negative");
        }
        if (!isBlank(row.cell(TYPE)) && !BINDING.matcher(row.cell(TYPE)).find()) {
            return Dropped.NOT_PHYSICAL;
        }
        boolean old = ROLE.matcher(row.cell(OLD_ROLES)).find();
        if (!isProtein(row, 0, old) || !isProtein(row, 1, old)) {
            return new Dropped("dropped as not between two proteins");
        }
        Matcher score = SCORE.matcher(row.cell(CONFIDENCE));
        double strength = score.find() ? Decimals.parse(score.group(1)) : Double.NaN;
        if (strength > 1) {
            throw table.error(row, "the MI score must be from 0 to 1");
        }
        int roles = old ? OLD_ROLES : ROLES;
        int first = pulledDown(row.cell(roles + 1), row.cell(roles)) ? 1 : 0;
        boolean directed = first == 1 || pulledDown(row.cell(roles), row.cell(roles + 1));
        Pair pair = new Pair(name(table, row, first), name(table, row, 1 - first), strength, directed);
        return new Layout.InTaxa(pair, taxon(row, first), taxon(row, 1 - first));
    }

    /** Whether one experimental role is bait, and the other is prey. */
    private static boolean pulledDown(String one, String other) {
        return Names.fold(one).contains("MI:0496") && Names.fold(other).contains("MI:0498");
    }

    private static boolean isBlank(String cell) {
        return cell.isEmpty() || cell.equals("-");
    }

    private static boolean isProtein(Row row, int side, boolean old) {
        String molecule = row.cell((old ? OLD_MOLECULES : MOLECULES) + side);
        return !isBlank(row.cell(side))
                && !row.cell(side).regionMatches(true, 0, "chebi:", 0, 6)
                && (isBlank(molecule) || PROTEIN_OR_PEPTIDE.matcher(molecule).find());
    }

    private static String name(Table table, Row row, int side) {
        for (int column : new int[] {side, ALTERNATIVES + side, ALIASES + side}) {
            Matcher accession = ACCESSION.matcher(row.cell(column));
            if (accession.find()) {
                return accession.group(1);
            }
        }
        Matcher id = ANY_ID.matcher(table.name(row, side));
        if (!id.lookingAt()) {
            String found = InputException.quote(row.cell(side));
            throw table.error(row, "expected an identifier such as uniprotkb:P12345, and found " + found);
        }
        return id.group(1);
    }

    /** Where several taxa are given, the others are the hosts and come first. */
    private static int taxon(Row row, int side) {
        Stream<MatchResult> taxa = TAXON.matcher(row.cell(TAXA + side)).results();
        return taxa.mapToInt(found -> Integer.parseInt(found.group(1))).reduce(0, (first, last) -> last);
    }
}
