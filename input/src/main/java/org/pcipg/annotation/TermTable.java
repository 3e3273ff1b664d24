package org.pcipg.annotation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Names;

/** The roles of the columns of a GAF, a GPAD, or any table with a gene and GO terms in each row. */
final class TermTable {
    private static final Pattern RELATION =
            Pattern.compile("(?i)(enables|involved|part|located|is_active|acts_|contributes|colocalizes|RO:|BFO:).*");

    // A GAF's columns.
    private static final int GAF_ID = 1;
    private static final int GAF_SYMBOL = 2;
    private static final int GAF_TERM = 4;
    private static final int GAF_ASPECT = 8;
    private static final int GAF_SYNONYMS = 10;

    private final Columns columns;
    private final boolean gaf;
    private final int[] withTerms;
    private final int[] names;
    private final int[] synonyms;

    /** The column of organisms, or -1. */
    final int taxon;

    /** Columns whose terms only qualify an annotation. */
    private final int[] asides;

    /** In GO's own formats, which have no header, the one column of terms. Otherwise -1. */
    private final int term;

    TermTable(Table table, Names network) {
        columns = table.columns(headings -> headings.has(Role.ANNOTATED) && headings.has(Role.TERM));
        withTerms = columns.where(c -> columns.holds(c, Content.TERMS));
        int first = withTerms.length > 0 ? withTerms[0] : 1;
        gaf = first == GAF_TERM && columns.values(GAF_ASPECT).anyMatch(cell -> cell.matches("[PFCpfc]"));
        boolean gpad = !columns.hasHeader()
                && columns.values(first + 2).anyMatch(cell -> Names.fold(cell).startsWith("ECO:"));
        term = gaf || gpad ? first : -1;
        asides = columns.where(c -> columns.is(c, Role.QUALIFIER));
        taxon = columns.first(Role.ORGANISM);
        synonyms = gaf ? new int[] {GAF_SYNONYMS} : columns.all(Role.SYNONYM);
        names = gaf ? new int[] {GAF_ID, GAF_SYMBOL} : genes(network, first);
    }

    /** Those headed as genes, and those that meet the network; or else the names nearest the start. */
    private int[] genes(Names network, int terms) {
        int[] possible = columns.where(c -> (columns.content(c).isText() || columns.content(c) == Content.INTEGERS)
                && c != taxon
                && !columns.is(c, Role.SYNONYM, Role.QUALIFIER)
                && columns.values(c).noneMatch(cell -> RELATION.matcher(cell).matches() || isNegation(cell)));
        int[] varied = Columns.among(possible, c -> columns.distinct(c) > 1 || columns.is(c, Role.ANNOTATED));
        int[] chosen =
                Columns.among(varied, c -> columns.has(Role.ANNOTATED) ? columns.is(c, Role.ANNOTATED) : c < terms);
        IntToLongFunction meets = c -> columns.count(c, cell -> network.find(cell) >= 0);
        long met = Arrays.stream(chosen).mapToLong(meets).max().orElse(0);
        int[] all = Columns.both(
                chosen, Columns.among(possible, c -> (term < 0 || c < term) && meets.applyAsLong(c) > met));
        boolean second =
                terms == 0 || (term > 2 && !columns.sample().get(0).cell(0).contains(":"));
        return all.length > 0 ? all : new int[] {second ? 1 : 0};
    }

    /** {@code NOT} stands alone, or on either side of a relation. */
    static boolean isNegation(String cell) {
        int length = cell.length();
        return cell.regionMatches(true, 0, "NOT", 0, 3)
                ? length == 3
                        || cell.charAt(3) == '|'
                        || RELATION.matcher(cell.substring(4)).matches()
                : cell.regionMatches(true, length - 4, "|NOT", 0, 4);
    }

    boolean isData(Row row) {
        return columns.isData(row) && row.size() > 1;
    }

    /** What tells one gene from another. It is empty if the row names none. */
    String key(Row row) {
        for (int column : names) {
            if (!Row.isMissing(row.cell(column))) {
                return gaf ? row.cell(0) + ":" + row.cell(column) : row.cell(column);
            }
        }
        return "";
    }

    /** The first in a list of names is the gene's own. An identifier also counts without its database. */
    GeneTerms.Gene gene(Row row) {
        Set<String> own = new LinkedHashSet<>();
        List<String> others = new ArrayList<>();
        for (int column : names) {
            String cell = row.cell(column);
            List<String> listed = gaf ? List.of(cell) : List.of(cell.split("[;,\\s]+", -1));
            own.addAll(List.of(cell, listed.get(0), cell.substring(cell.indexOf(':') + 1)));
            others.addAll(listed.subList(1, listed.size()));
        }
        Arrays.stream(synonyms).forEach(c -> others.addAll(List.of(row.cell(c).split(gaf ? "\\|" : "[|;,\\s]+", -1))));
        own.removeIf(Row::isMissing);
        return new GeneTerms.Gene(List.copyOf(own), List.copyOf(others), new ArrayList<>());
    }

    List<String> terms(Row row) {
        List<String> terms = new ArrayList<>();
        for (int c = Math.max(0, term); c < (term < 0 ? row.size() : term + 1); c++) {
            if (row.cell(c).length() > 9 && Arrays.binarySearch(asides, c) < 0) {
                Columns.TERM.matcher(row.cell(c)).results().forEach(found -> terms.add("GO:" + found.group(1)));
            }
        }
        return terms;
    }

    /** Whether a row leaves its terms empty, as an export does for a gene that has none. */
    boolean isUnannotated(Row row) {
        return Arrays.stream(withTerms).allMatch(c -> Row.isMissing(row.cell(c)));
    }

    /** The cells that may hold a qualifier or an evidence code. */
    Stream<String> codes(Row row) {
        IntStream places = gaf ? IntStream.of(GAF_TERM - 1, GAF_TERM + 2) : IntStream.range(0, row.size());
        return places.filter(c -> gaf || !Columns.contains(names, c)).mapToObj(row::cell);
    }
}
