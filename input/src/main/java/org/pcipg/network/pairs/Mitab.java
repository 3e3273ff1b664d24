package org.pcipg.network.pairs;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;

/** PSI-MITAB 2.5 to 2.8, with or without a header. Later versions only add columns. */
final class Mitab {
    private static final int ALTERNATIVES = 2;
    private static final int ALIASES = 4;
    private static final int TAXA = 9;
    private static final int TYPE = 11;
    private static final int CONFIDENCE = 14;
    private static final int NEGATIVE = 35;

    /** Where the experimental roles and the types of molecule are. Each has a column for either side. */
    private record Dialect(int roles, int molecules) {
        static final Dialect STANDARD = new Dialect(18, 20);

        /** IntAct once added 16 columns of its own to version 2.5. Version 2.6 has 36 in all. */
        static final Dialect OLD_INTACT = new Dialect(15, 21);

        static Dialect of(Row row) {
            return ROLE.matcher(row.cell(OLD_INTACT.roles)).find() ? OLD_INTACT : STANDARD;
        }
    }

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
        return table.head().stream()
                .filter(row -> row.size() > TYPE
                        && row.cell(0).contains(":")
                        && Names.fold(row.cell(TAXA) + row.cell(TAXA + 1)).contains("TAXID:"))
                .findFirst()
                .map(known -> table.head().stream()
                        .filter(row -> row.size() > TYPE && row.cell(0).contains(":"))
                        .findFirst()
                        .orElse(known))
                .map(first -> new Layout(
                        "PSI-MITAB, by UniProt accession where there is one",
                        first.line(),
                        true,
                        List.of(),
                        row -> read(table, row)));
    }

    private static List<Layout.Entry> read(Table table, Row row) {
        if (row.size() <= TYPE) {
            throw table.error(row, "expected at least 15 columns, and found " + row.size());
        }
        if (row.cell(NEGATIVE).equalsIgnoreCase("true")) {
            return Layout.Dropped.as("negative");
        }
        if (!isBlank(row.cell(TYPE)) && !BINDING.matcher(row.cell(TYPE)).find()) {
            return Layout.Dropped.NOT_PHYSICAL;
        }
        if (!isProtein(row, 0) || !isProtein(row, 1)) {
            return Layout.Dropped.as("not between two proteins");
        }
        Matcher score = SCORE.matcher(row.cell(CONFIDENCE));
        double strength = score.find() ? Decimals.parse(score.group(1)) : Double.NaN;
        if (strength > 1) {
            throw table.error(row, "the MI score must be from 0 to 1");
        }
        int first = pulledDown(row, 1) ? 1 : 0;
        return List.of(Layout.Pair.of(name(table, row, first), name(table, row, 1 - first), strength)
                .from(taxon(row, first), taxon(row, 1 - first))
                .directed(pulledDown(row, first)));
    }

    /** Whether this side's experimental role is bait, and the other's is prey. */
    private static boolean pulledDown(Row row, int side) {
        int roles = Dialect.of(row).roles;
        return Names.fold(row.cell(roles + side)).contains("MI:0496")
                && Names.fold(row.cell(roles + 1 - side)).contains("MI:0498");
    }

    private static boolean isBlank(String cell) {
        return cell.isEmpty() || cell.equals("-");
    }

    private static boolean isProtein(Row row, int side) {
        String molecule = row.cell(Dialect.of(row).molecules + side);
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
            throw table.error(
                    row,
                    "expected an identifier such as uniprotkb:P12345, and found "
                            + InputException.quote(row.cell(side)));
        }
        return id.group(1);
    }

    /** Where several taxa are given, the others are the hosts and come first. */
    private static int taxon(Row row, int side) {
        return TAXON.matcher(row.cell(TAXA + side))
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .reduce(0, (first, last) -> last);
    }
}
