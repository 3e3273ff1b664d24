package org.pcipg.network.pairs;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
    private record Name(String text, boolean own, String gene) {}

    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> synonyms = new HashMap<>();
    private final Map<String, String> genes = new HashMap<>();

    /** By protein, every name that its rows have. */
    private final Map<String, List<String>> claimed = new HashMap<>();

    private List<Source> sources = List.of();
    /** A part of a table counts the rows of the whole. */
    private long proteins;

    private String last = "";

    /** Genes such as BID end as headings do, but a row of data also has numbers in it. */
    private static boolean isHeader(Columns columns) {
        return columns.all(Role.NAMING).length >= 2
                && columns.header().cells().stream().noneMatch(cell -> cell.matches(".*\\d\\d.*"));
    }

    /** Whether a table's header names kinds of identifier, where a network's would name two ends. */
    public static boolean isTable(Table table) {
        return table.headed(NameIndex::isHeader)
                .filter(h -> !h.has(Role.SECOND_END, Role.BAIT)
                        && h.where(c -> h.holds(c, Content.NUMBERS, Content.FRACTIONS)).length == 0
                        && h.where(c -> h.content(c).isNumeric()).length < 3)
                .isPresent();
    }

    /** Holds every name of a table. */
    public static NameIndex of(InputFile file, Table table) throws IOException {
        NameIndex all = new NameIndex();
        all.scan(file, table, all::add);
        all.proteins =
                all.own.values().stream().filter(Identifiers::isOne).distinct().count();
        return all;
    }

    /** Holds the proteins with these names. The first pass finds them, and the next ones their other rows and whoever shares a name. */
    public static NameIndex about(Path path, Collection<String> wanted) {
        Set<String> forms = wanted.stream().flatMap(NameIndex::forms).collect(toSet());
        Set<String> found = new HashSet<>();
        NameIndex part = new NameIndex();
        InputFile.read(
                path,
                file -> part.scan(file, new Table(file), (protein, names) -> {
                    part.proteins++;
                    if (names.stream().anyMatch(name -> forms.contains(name.text))) {
                        found.add(protein);
                        part.add(protein, names);
                    }
                }));
        BiConsumer<String, List<Name>> more = (protein, names) -> {
            names.removeIf(name -> !found.contains(protein) && !part.has(name.text));
            part.add(protein, names);
        };
        for (int pass = 0, known = 0; pass < 2 && part.own.size() + part.synonyms.size() > known; pass++) {
            known = part.own.size() + part.synonyms.size();
            InputFile.read(path, file -> part.scan(file, new Table(file), more));
        }
        return part;
    }

    /** Hands over each row's protein and names, and keeps none. */
    private NameIndex scan(InputFile file, Table table, BiConsumer<String, List<Name>> taker) throws IOException {
        Columns columns = table.headed(NameIndex::isHeader).orElseGet(() -> table.columns(any -> false));
        BitSet skipped = new BitSet();
        BitSet lesser = new BitSet();
        IntStream.of(columns.where(c -> columns.is(c, Role.NO_NAME) || !mayName(columns, c)))
                .forEach(skipped::set);
        IntStream.of(columns.all(Role.SYNONYM)).forEach(lesser::set);
        int gene = geneColumn(columns, c -> !skipped.get(c) && !lesser.get(c));
        // UniProt's idmapping.dat has a row for each name, with its kind in the middle.
        boolean byKind = columns.width() == 3 && columns.count(1, cell -> cell.matches("UniProtKB-ID|Gene_Name")) > 0;
        skipped.set(1, byKind || skipped.get(1));

        for (Row row = table.next(); row != null; row = table.next()) {
            String protein = "";
            List<Name> names = new ArrayList<>();
            if (byKind) {
                gene = row.cell(1).equals("Gene_Name") ? 2 : -1;
                lesser.set(2, row.cell(1).equals("Gene_Synonym"));
            }
            for (int c = 0; c < row.size() && row.size() > 1 && columns.isData(row); c++) {
                if (!skipped.get(c) && !Row.isMissing(row.cell(c))) {
                    protein = protein.isEmpty() && !lesser.get(c) ? row.cell(c) : protein;
                    split(columns.name(table.name(row, c), c), !lesser.get(c), c == gene, names);
                }
            }
            if (!protein.isEmpty() && !names.isEmpty()) {
                taker.accept(protein, names);
                last = protein;
            }
        }
        if (last.isEmpty()) {
            throw file.error("has no row with two names; a table of identifiers has a row for each protein");
        }
        sources = List.of(file.source("identifiers"));
        return this;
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
        return switch (columns.content(column)) {
            case NAMES, LISTS, EMPTY -> true;
            case INTEGERS -> columns.values(column).count() < 3 || columns.distinct(column) > 1;
            case INDEX -> columns.width() == 2 || columns.is(column, Role.NAMING);
            case PROSE -> column < 2 || columns.is(column, Role.SYNONYM, Role.SYMBOL);
            default -> false;
        };
    }

    private static void split(String cell, boolean own, boolean gene, List<Name> names) {
        StringTokenizer words = new StringTokenizer(cell, ";|, ");
        for (boolean leading = own; words.hasMoreTokens(); leading = false) {
            String name = words.nextToken();
            names.add(new Name(Names.fold(name), leading, leading && gene ? name : ""));
        }
    }

    /** The forms under which a name is looked up, in order. */
    public static Stream<String> forms(String name) {
        return Accessions.withParts(name)
                .map(Names::fold)
                .flatMap(form -> Stream.of(form, VARIANT.matcher(form).replaceFirst("$1$2")));
    }

    /** Adds a protein's names. */
    private void add(String protein, List<Name> names) {
        for (Name name : names) {
            claimed.computeIfAbsent(protein, p -> new ArrayList<>()).add(name.text);
            if (!name.gene.isEmpty()) {
                genes.putIfAbsent(protein, name.gene);
            }
            BinaryOperator<String> one = (old, now) -> old.equalsIgnoreCase(now) ? old : Identifiers.AMBIGUOUS;
            (name.own ? own : synonyms).merge(name.text, protein, one);
        }
    }

    private boolean has(String text) {
        return own.containsKey(text) || synonyms.containsKey(text);
    }

    private String owner(String text) {
        return own.getOrDefault(text, synonyms.getOrDefault(text, Identifiers.UNMATCHED));
    }

    public String identity(String name) {
        return owner(forms(name).filter(this::has).findFirst().orElse(""));
    }

    public Names.Aliases aliases(String name) {
        String protein = identity(name);
        Set<String> all = new TreeSet<>(claimed.getOrDefault(protein, List.of()));
        Stream<String> others = all.stream().filter(text -> protein.equals(owner(text)));
        Stream<String> shared = all.stream().filter(text -> !protein.equalsIgnoreCase(owner(text)));
        return new Names.Aliases(protein, genes.getOrDefault(protein, ""), others.toList(), shared.toList());
    }

    public List<Source> sources() {
        return sources;
    }

    public long proteinCount() {
        return proteins;
    }

    public String example() {
        return last;
    }
}
