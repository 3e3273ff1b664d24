package org.pcipg.network.pairs;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Heading;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.NetworkOptions;

/**
 * Pull-downs as fold changes over a control, with a set of columns or of rows for each contrast. An enriched protein is a
 * prey. Its strength is the bait's share of its signal: 0.8 if it is enriched four-fold.
 */
record FoldChanges(Columns columns, ProteinColumns proteins, List<Statistics> statistics, NetworkOptions options) {
    /** Stands for a bait that neither the table nor the user named. */
    static final String UNNAMED = "unnamed";

    private static final Pattern VERSUS = Pattern.compile("(?i)[\\W_]+(?:vs|versus|over)[\\W_]+|[ )]*/[ (]*| - ");

    /** A contrast's bait, and -1 if the fold changes are the control's over the bait's. */
    private record Side(String bait, int sign) {}

    private record Contrast(Side side, String condition, Statistics statistics, List<Row> rows) {}

    /** A table of pairs that has strengths too is read by those. */
    static Optional<FoldChanges> find(Table table, NetworkOptions options) {
        return table.headings()
                .map(columns -> columns.with(options.roles()))
                .filter(columns -> !Statistics.in(columns, options).isEmpty())
                .findFirst()
                .filter(columns -> columns.isNamed(Role.FOLD_CHANGE)
                        || !Ends.areWorded(columns)
                        || (!columns.has(Role.STRENGTH) && Ends.bait(columns) >= 0))
                .map(top -> new FoldChanges(top, new ProteinColumns(top), Statistics.in(top, options), options));
    }

    /** A bait that the user gave chooses the contrasts that name it. If none does, they are its conditions. */
    Layout layout() {
        proteins.require(Role.PROTEIN, Role.CONTRAST, Role.CONDITION, Role.P_VALUE, Role.ADJUSTED_P);
        String given = options.enrichment().baits().stream().findFirst().orElse("");
        List<Contrast> all = contrasts();
        List<Contrast> chosen = new ArrayList<>(all);
        chosen.removeIf(one -> !given.isEmpty() && Baits.parts(one.side.bait).noneMatch(given::equalsIgnoreCase));
        Map<Long, List<Layout.Entry>> entries = new HashMap<>();
        int turned = 0;
        for (Contrast one : chosen.isEmpty() ? all : chosen) {
            String condition =
                    chosen.isEmpty() && all.size() > 1 ? (one.side.bait + " " + one.condition).strip() : one.condition;
            turned += read(one, chosen.isEmpty() ? given : one.side.bait, condition, entries) < 0 ? 1 : 0;
        }
        String description = "fold changes, " + statistics.get(0).describe()
                + (turned > 0 ? ", after turning round " + turned + " with the control first" : "");
        Function<Row, Layout.Entry> reader = row -> new Layout.Several(entries.getOrDefault(row.line(), List.of()));
        return new Layout(description, columns.firstLine(), false, List.of(), reader);
    }

    /** A column headed "Label" may hold the names on a plot, and no contrasts. */
    private List<Contrast> contrasts() {
        Table table = columns.table();
        int bait = columns.isNamed(Role.CONTRAST) ? -1 : Ends.bait(columns);
        int found = columns.first(Role.CONTRAST);
        boolean contrasted = columns.isNamed(Role.CONTRAST)
                || proteins.recur(table.all())
                || columns.values(found).anyMatch(cell -> !side(cell).bait.equals(cell));
        int label = bait >= 0 || !contrasted ? bait : found;
        int condition = columns.first(Role.CONDITION);
        Function<Row, List<String>> keys = row -> List.of(table.name(row, label), table.name(row, condition));
        Stream<Row> data = table.all().stream().filter(row -> columns.isData(row) && row.size() > 1);
        List<Contrast> contrasts = new ArrayList<>();
        data.collect(groupingBy(keys, LinkedHashMap::new, toList())).forEach((key, rows) -> {
            for (Statistics own : statistics) {
                String name = label < 0 || statistics.size() > 1 ? own.name() : key.get(0);
                contrasts.add(new Contrast(bait >= 0 ? new Side(key.get(0), 1) : side(name), key.get(1), own, rows));
            }
        });
        return contrasts;
    }

    /** Splits {@code A vs B}, {@code A/B} or {@code A - B}. In {@code A-B} and {@code A_B}, only a control is split off. */
    private static Side side(String name) {
        String[] sides = VERSUS.matcher(name).find()
                ? VERSUS.split(name, 2)
                : Stream.of(name.split("[-_ ](?=[^-_ ]+$)", 2), name.split("[-_ ]", 2))
                        .filter(two -> two.length == 2 && (isControl(two[0]) || isControl(two[1])))
                        .findFirst()
                        .orElse(new String[] {name, name});
        return isControl(sides[0]) && !isControl(sides[1]) ? new Side(sides[1], -1) : new Side(sides[0], 1);
    }

    private static boolean isControl(String name) {
        return Heading.of(name).is(Role.CONTROL);
    }

    /** Adds each row's entry, and returns the sign. A bait is enriched in its own pull-down, so its own row decides that. */
    private double read(Contrast contrast, String bait, String condition, Map<Long, List<Layout.Entry>> entries) {
        Table table = columns.table();
        int protein = proteins.protein();
        int gene = columns.isNamed(Role.PROTEIN) ? -1 : proteins.naming(Role.GENE);
        List<Row> rows = contrast.rows;
        if (proteins.recur(rows)) {
            String advice = "Name the column that tells the contrasts apart, as in " + Setting.ROLES
                    + " contrast=COLUMN, or keep one row for each protein";
            throw table.error(rows.get(0), "many proteins have several rows in one contrast. " + advice);
        }
        List<String> preys = rows.stream()
                .map(row -> Labels.leading(table.name(row, Row.isMissing(row.cell(gene)) ? protein : gene)))
                .toList();
        double[] changes = rows.stream().mapToDouble(contrast.statistics::log2).toArray();
        boolean[] significant = contrast.statistics.significant(rows);
        Function<String, Optional<String>> prey =
                name -> preys.stream().filter(name::equalsIgnoreCase).findFirst();
        int own = bait.isEmpty()
                ? -1
                : preys.indexOf(new Baits(List.of(bait), prey).of(bait).protein());
        double sign = own >= 0 && significant[own] && Math.abs(changes[own]) >= 1
                ? Math.signum(changes[own])
                : contrast.side.sign;
        for (int r = 0; r < rows.size(); r++) {
            Row row = rows.get(r);
            double change = sign * changes[r];
            boolean enriched = significant[r]
                    && change > 0
                    && change >= options.enrichment().minLog2Fc();
            double strength = enriched ? 1 / (1 + Math.pow(2, -change)) : 0;
            Layout.Pair pair = new Layout.Pair(bait.isEmpty() ? UNNAMED : bait, preys.get(r), strength, true);
            Layout.Entry found = enriched || (options.minScore() < 0 && !Double.isNaN(change))
                    ? new Layout.Pulldown(pair, row, proteins.names(), condition)
                    : new Layout.Dropped("dropped as not enriched");
            entries.computeIfAbsent(row.line(), line -> new ArrayList<>())
                    .add(proteins.isArtefact(row) ? Layout.Dropped.ARTEFACT : found);
        }
        return sign;
    }
}
