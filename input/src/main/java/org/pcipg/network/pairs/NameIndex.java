package org.pcipg.network.pairs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.Source;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Columns.Content;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Names;

/** The names of a table of identifiers, or of a part of it, each with its protein. */
public final class NameIndex {
    /** An isoform's number or a record's version, as in P12345-2 and ENSG00000012048.23. */
    private static final Pattern VARIANT =
            Pattern.compile("^(" + Accessions.FORM + ")-(?:\\d+|PRO_\\d+)$|(\\d{5})\\.\\d+$");

    /** What a database calls a protein, and no biologist does. */
    private static final Pattern CODE = Pattern.compile("(?i).*\\d{5}.*|.*[_:].*|\\d+|Y[A-P][LR]\\d{3}[WC].*");

    /**
     * A name in upper case. In a list of names, only the first is the protein's own.
     *
     * @param gene the name as it was written, if it may be that of the gene; else empty
     */
    public record Name(String text, boolean own, String gene) {}

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> synonyms = new HashMap<>();
    private final Map<String, String> genes = new HashMap<>();

    /** By protein, every name that its rows have. */
    private final Map<String, List<String>> claimed = new HashMap<>();

    /** Genes such as BID end as headings do, but a row of data also has numbers in it. */
    private static boolean isHeader(Columns columns) {
        return columns.all(Role.NAMING).length >= 2
                && columns.header().cells().stream().noneMatch(cell -> cell.matches(".*\\d\\d.*"));
    }

    /** Whether a table's header names kinds of identifier, where a network's would name two ends. */
    public static boolean isTable(Table table) {
        return table.headings()
                .filter(NameIndex::isHeader)
                .findFirst()
                .filter(h -> !h.has(Role.SECOND_END, Role.BAIT)
                        && h.where(c -> h.holds(c, Content.NUMBERS, Content.FRACTIONS)).length == 0
                        && h.where(c -> h.content(c).isNumeric()).length < 3)
                .isPresent();
    }

    /** Adds every name of a table. */
    public Source addAll(InputFile file, Table table) throws IOException {
        return scan(file, table, (protein, names) -> add(protein, names, name -> true));
    }

    /** Hands over each row's protein and names, and keeps none. */
    public static Source scan(InputFile file, Table table, BiConsumer<String, List<Name>> taker) throws IOException {
        Columns columns =
                table.headings().filter(NameIndex::isHeader).findFirst().orElseGet(() -> table.columns(any -> false));
        int width = columns.width();
        boolean[] skipped = new boolean[width];
        boolean[] lesser = new boolean[width];
        for (int c = 0; c < width; c++) {
            skipped[c] = columns.is(c, Role.NO_NAME) || !mayName(columns, c);
            lesser[c] = columns.is(c, Role.SYNONYM);
        }
        int gene = geneColumn(columns, c -> !skipped[c] && !lesser[c]);
        // UniProt's idmapping.dat has a row for each name, with its kind in the middle.
        boolean byKind = width == 3 && columns.values(1).anyMatch(cell -> cell.matches("UniProtKB-ID|Gene_Name"));
        skipped[1] |= byKind;
        boolean any = false;
        for (Row row = table.next(); row != null; row = table.next()) {
            String protein = "";
            List<Name> names = new ArrayList<>();
            if (byKind) {
                gene = row.cell(1).equals("Gene_Name") ? 2 : -1;
                lesser[2] = row.cell(1).equals("Gene_Synonym");
            }
            for (int c = 0; c < row.size() && row.size() > 1 && columns.isData(row); c++) {
                if ((c >= width || !skipped[c]) && !Row.isMissing(row.cell(c))) {
                    boolean synonym = c < width && lesser[c];
                    protein = protein.isEmpty() && !synonym ? row.cell(c) : protein;
                    split(columns.name(table.name(row, c), c), !synonym, c == gene, names);
                }
            }
            if (!protein.isEmpty() && !names.isEmpty()) {
                taker.accept(protein, names);
                any = true;
            }
        }
        if (!any) {
            throw file.error("has no row with two names; a table of identifiers has a row for each protein");
        }
        return file.source("identifiers");
    }

    /** Returns the column of gene names, or -1. Of those that are not mostly a database's codes, it is the first headed so, or else the first. */
    private static int geneColumn(Columns columns, IntPredicate named) {
        int[] legible = columns.where(c -> named.test(c) && !columns.mostly(c, NameIndex::isCode));
        int headed = Columns.firstOf(Columns.among(legible, c -> columns.is(c, Role.SYMBOL)));
        return headed >= 0 ? headed : Columns.firstOf(legible);
    }

    private static boolean isCode(String cell) {
        String name = cell.split("[;|, ]", 2)[0];
        return CODE.matcher(name).matches() || Accessions.isOne(name);
    }

    /** A number that every row has is a taxon. */
    private static boolean mayName(Columns columns, int column) {
        Content content = columns.content(column);
        return switch (content) {
            case NAMES, LISTS, EMPTY -> true;
            case INTEGERS -> columns.values(column).count() < 3 || columns.distinct(column) > 1;
            case INDEX -> columns.width() == 2 || columns.is(column, Role.NAMING);
            case PROSE -> column < 2 || columns.is(column, Role.SYNONYM, Role.SYMBOL);
            default -> false;
        };
    }

    private static void split(String cell, boolean own, boolean gene, List<Name> names) {
        int first = names.size();
        for (int start = 0, end = 0; end <= cell.length(); end++) {
            if (end == cell.length() || ";|, ".indexOf(cell.charAt(end)) >= 0) {
                if (end > start) {
                    String name = cell.substring(start, end);
                    boolean leading = own && names.size() == first;
                    names.add(new Name(Names.fold(name), leading, leading && gene ? name : ""));
                }
                start = end + 1;
            }
        }
    }

    /** The forms under which a name is looked up, in order. */
    public static Stream<String> forms(String name) {
        return Stream.concat(Stream.of(name), Accessions.inHeader(name).stream())
                .map(Names::fold)
                .flatMap(form -> Stream.of(form, VARIANT.matcher(form).replaceFirst("$1$2")));
    }

    /** Adds a protein's names that pass a test. */
    public void add(String protein, List<Name> names, Predicate<String> wanted) {
        for (Name name : names) {
            if (wanted.test(name.text)) {
                claimed.computeIfAbsent(protein, p -> new ArrayList<>()).add(name.text);
                if (!name.gene.isEmpty()) {
                    genes.putIfAbsent(protein, name.gene);
                }
                (name.own ? own : synonyms)
                        .merge(
                                name.text,
                                protein,
                                (old, now) -> old.equalsIgnoreCase(now) ? old : Identifiers.AMBIGUOUS);
            }
        }
    }

    public boolean has(String text) {
        return own.containsKey(text) || synonyms.containsKey(text);
    }

    public int size() {
        return own.size() + synonyms.size();
    }

    public String identity(String name) {
        return forms(name)
                .filter(this::has)
                .map(form -> own.getOrDefault(form, synonyms.getOrDefault(form, "")))
                .findFirst()
                .orElse(Identifiers.UNMATCHED);
    }

    public List<Names.Aliases> aliases(List<String> names) {
        Map<String, List<String>> byProtein = new HashMap<>();
        BiConsumer<String, String> file = (text, protein) ->
                byProtein.computeIfAbsent(protein, p -> new ArrayList<>()).add(text);
        own.forEach(file);
        synonyms.forEach((text, protein) -> {
            if (!own.containsKey(text)) {
                file.accept(text, protein);
            }
        });
        byProtein.remove(Identifiers.AMBIGUOUS);
        return names.stream()
                .map(this::identity)
                .map(protein -> new Names.Aliases(
                        protein,
                        genes.getOrDefault(protein, ""),
                        byProtein.getOrDefault(protein, List.of()).stream()
                                .sorted()
                                .toList(),
                        claimed.getOrDefault(protein, List.of()).stream()
                                .filter(text -> !protein.equalsIgnoreCase(own.getOrDefault(text, synonyms.get(text))))
                                .sorted()
                                .distinct()
                                .toList()))
                .toList();
    }

    public long proteinCount() {
        return own.values().stream().filter(Identifiers::isOne).distinct().count();
    }

    public String example() {
        return Collections.max(own.values());
    }
}
