package org.pcipg.calling.profiles;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Examples;
import org.pcipg.io.files.Heading;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.pairs.Accessions;
import org.pcipg.network.pairs.FractionSeries;
import org.pcipg.network.pairs.Fractions;
import org.pcipg.network.pairs.Labels;
import org.pcipg.network.pairs.ProteinColumns;

/** Reads the amounts of proteins by fractions, from a matrix or a long table, for each experiment that it has. */
public final class ProfileTable {
    public static final String ROLE = "profiles";
    static final int MOST_PROTEINS = 50_000;
    static final long MOST_CELLS = 100_000_000;

    /** A protein that was seen in fewer fractions has no shape to compare. */
    private static final int FEWEST_SEEN = 3;

    private static final int FEWEST_PROTEINS = 3;

    private static final String TOO_FEW = "profiles need a series of at least " + Fractions.FEWEST
            + " columns of fractions or samples, or as many rows for a protein. Name the columns, as in "
            + Setting.ROLES
            + " fraction=FIRST..LAST, or for a row to each fraction, " + Setting.ROLES
            + " protein=COLUMN,fraction=COLUMN,amount=COLUMN, with any replicate=COLUMN";

    private static final Pattern NO_PROTEIN = Pattern.compile("(?i)(grand )?totals?:?|sum|;+");
    private static final float[] NO_ROW = {};

    /** A protein's names, and the amounts in its row of each block. */
    private record Protein(List<String> labels, List<float[]> blocks) {
        float[] in(int block) {
            return block < blocks.size() ? blocks.get(block) : NO_ROW;
        }
    }

    private final Table table;
    private final Fractions layout;
    private final Columns columns;

    /** The rows with the same fraction, replicate and condition are a block. These are their numbers. */
    private final Map<List<String>, Integer> blocks = new LinkedHashMap<>();

    private final Map<String, Protein> proteins = new LinkedHashMap<>();
    private final Set<String> artefacts = new HashSet<>();

    /** The proteins with different rows in one block, and the first such row. */
    private final Set<String> repeated = new HashSet<>();

    private long firstRepeat;
    private long values;

    private ProfileTable(Table table, Map<String, String> roles) {
        this.table = table;

        layout = Fractions.of(table, roles);
        columns = layout.columns();
    }

    /** Takes the roles that the user named. Returns the experiments, and tells {@code notes} what was left out of them. */
    public static List<Fractionation> read(
            InputFile file, Table table, Map<String, String> roles, Consumer<Source> read, Consumer<String> notes)
            throws IOException {
        ProfileTable profiles = new ProfileTable(table, roles);
        profiles.readRows(file);
        List<FractionSeries> found = FractionSeries.in(profiles.layout, List.copyOf(profiles.blocks.keySet()));
        profiles.check(file, found);
        int base = profiles.undoLogarithms();
        Source source = file.source(ROLE);
        List<Fractionation> experiments = new ArrayList<>();
        Map<List<String>, Integer> strays = new LinkedHashMap<>(profiles.blocks);
        for (FractionSeries one : found) {
            Fractionation gathered =
                    profiles.gather(source.name() + (found.size() > 1 ? " (" + one.name() + ")" : ""), one);
            if (gathered.labels().size() >= FEWEST_PROTEINS) {
                experiments.add(gathered);
                one.samples().forEach(sample -> strays.values().remove(sample.block()));
            }
        }
        if (experiments.isEmpty()) {
            throw file.error("fewer than three proteins were seen in " + FEWEST_SEEN + " fractions or more");
        }
        read.accept(source);
        notes.accept(source.name() + ": " + profiles.summary(experiments, base));

        if (!strays.isEmpty()) {
            notes.accept("Warning: " + source.name() + ": rows were left out that belong to no series of fractions: "
                    + Examples.of(strays.keySet().stream()
                            .map(keys -> InputException.quote(String.join(" ", keys)))
                            .toList()));
        }
        return experiments;
    }

    private void readRows(InputFile file) {
        ProteinColumns naming = layout.proteins();
        int names = naming.protein();
        int genes = naming.naming(Role.GENE);
        naming.require(Role.PROTEIN, Role.FRACTION, Role.AMOUNT, Role.REPLICATE, Role.CONDITION);
        if (layout.amounts().size() < (layout.fixed() ? Fractions.FEWEST : 1)) {

            throw file.error(TOO_FEW);
        }
        table.rows()
                .filter(row -> columns.isData(row) && row.size() > 1 && !Row.isMissing(row.cell(names)))
                .forEach(row -> {
                    String group = columns.name(table.name(row, names), names);
                    if (naming.isArtefact(row) || Labels.isArtefact(group)) {
                        artefacts.add(group);
                    } else if (!NO_PROTEIN.matcher(group).matches()) {
                        add(row, group, table.name(row, genes));
                    }
                });
    }

    /** Of a protein's rows in one block, the one with most in it stays. */
    private void add(Row row, String group, String genes) {
        Protein protein =
                proteins.computeIfAbsent(group, key -> new Protein(labels(group + ";" + genes), new ArrayList<>()));
        int block = blocks.computeIfAbsent(
                layout.keys().stream().map(c -> table.name(row, c)).toList(), key -> blocks.size());
        while (protein.blocks.size() <= block) {
            protein.blocks.add(NO_ROW);
            values += layout.amounts().size();
        }
        if (proteins.size() > MOST_PROTEINS || values > MOST_CELLS) {
            throw table.error(
                    row, "profiles may have at most " + MOST_PROTEINS + " proteins and " + MOST_CELLS + " values");
        }
        float[] amounts = amounts(row);
        float[] earlier = protein.in(block);
        if (earlier.length > 0 && !Arrays.equals(earlier, amounts) && repeated.add(group) && repeated.size() == 1) {
            firstRepeat = row.line();
        }
        if (earlier.length == 0 || Fractionation.total(amounts) > Fractionation.total(earlier)) {
            protein.blocks.set(block, amounts);
        }
    }

    /** A protein has one row in an experiment, or one for each of its peptides. A few may come twice, as isoforms do. */
    private void check(InputFile file, List<FractionSeries> found) {
        if (3 * repeated.size() > proteins.size() && !layout.hasPeptides()) {
            throw file.error(
                    firstRepeat,
                    repeated.size()
                            + " proteins have several rows with different amounts. Name the columns that tell them apart, as in "
                            + Setting.ROLES + " replicate=COLUMN, or for a row to each fraction, " + Setting.ROLES
                            + " fraction=COLUMN,amount=COLUMN");
        }
        if (found.isEmpty()) {
            throw file.error(TOO_FEW);
        }
    }

    private Fractionation gather(String name, FractionSeries experiment) {
        List<List<String>> labels = new ArrayList<>();
        List<float[]> rows = new ArrayList<>();
        for (Protein protein : proteins.values()) {
            float[] amounts = new float[experiment.samples().size()];
            for (int f = 0; f < amounts.length; f++) {
                FractionSeries.Sample sample = experiment.samples().get(f);
                float[] row = protein.in(sample.block());
                amounts[f] = row.length == 0 ? 0 : row[sample.place()];
            }
            if (Fractionation.seen(amounts) >= FEWEST_SEEN) {
                labels.add(protein.labels);
                rows.add(amounts);
            }
        }
        return new Fractionation(
                name,
                labels,
                rows,
                experiment.samples().stream().map(FractionSeries.Sample::label).toList());
    }

    /** A group's proteins, each as it is written and then without its isoform. */
    private static List<String> labels(String group) {
        return Stream.of(group.split(";", -1))
                .map(Labels::leading)
                .filter(name -> !Row.isMissing(name))
                .flatMap(name -> Stream.of(name, Accessions.withoutIsoform(name)))
                .distinct()
                .toList();
    }

    /** A missing value is NaN until the scale is known. */
    private float[] amounts(Row row) {
        if (columns.hasHeader() && row.size() > columns.width()) {
            throw table.error(row, "the row has " + row.size() + " cells, and the header " + columns.width());
        }
        float[] values = new float[layout.amounts().size()];
        for (int f = 0; f < values.length; f++) {
            int column = layout.amounts().get(f);
            String cell = row.cell(column);
            values[f] = Row.isMissing(cell) ? Float.NaN : (float) Decimals.parse(cell);
            if (!Float.isFinite(values[f]) && !Fractions.isUnseen(cell)) {
                String problem = Decimals.isGrouped(cell)
                        ? " has thousands separators; save the numbers without them"
                        : " in column " + columns.label(column) + " is not an amount";
                throw table.error(row, InputException.quote(cell) + problem);
            }
        }
        return values;
    }

    /** Returns their base, or 0. Small values are logarithms if headed so, if some are well below zero, or if none is near it. */
    private int undoLogarithms() {
        List<float[]> amounts = proteins.values().stream()
                .flatMap(protein -> protein.blocks.stream())
                .toList();
        DoubleSummaryStatistics range = new DoubleSummaryStatistics();
        for (float[] row : amounts) {
            for (float value : row) {
                if (Float.isFinite(value) && value != 0) {
                    range.accept(value);
                }
            }
        }
        Heading heading = columns.heading(layout.amounts().get(0));
        boolean logarithms =
                range.getMax() < 50 && (range.getMin() <= -1 || range.getMin() > 3 || heading.is(Role.LOGARITHM));
        int base = !logarithms ? 0 : Columns.key(heading.text()).contains("log10") ? 10 : 2;
        boolean zeroIsUnseen = range.getMin() > 0;
        for (float[] row : amounts) {
            for (int f = 0; f < row.length; f++) {
                boolean unseen = !Float.isFinite(row[f]) || (row[f] == 0 && zeroIsUnseen);
                row[f] = unseen ? 0 : logarithms ? (float) Math.pow(base, row[f]) : Math.max(0, row[f]);
            }
        }
        return base;
    }

    private String summary(List<Fractionation> experiments, int base) {
        long kept = experiments.stream()
                .flatMap(one -> one.labels().stream())
                .distinct()
                .count();
        int fractions = experiments.stream().mapToInt(Fractionation::fractions).sum();
        List<String> others = Arrays.stream(
                        columns.where(c -> columns.content(c).isNumeric() && !layout.uses(c)))
                .mapToObj(columns::label)
                .toList();
        String leftOut = Stream.of(
                        others.isEmpty() ? "" : (others.size() == 1 ? "column " : "columns ") + Examples.of(others),
                        artefacts.size() + " contaminants and decoys",
                        repeated.size() + " proteins' weaker " + (layout.hasPeptides() ? "peptides" : "rows"),
                        (proteins.size() - kept) + " proteins seen in under " + FEWEST_SEEN + " fractions")
                .filter(part -> !part.isEmpty() && !part.startsWith("0 "))
                .collect(Collectors.joining("; "));
        String sizes =
                experiments.stream().map(one -> "" + one.fractions()).distinct().collect(Collectors.joining(" or "));
        return kept + " proteins in "
                + (experiments.size() > 1
                        ? experiments.size() + " experiments of " + sizes + " fractions (" + fractions + " in all), "
                        : sizes + " fractions, ")
                + experiments.stream().map(ProfileTable::span).distinct().collect(Collectors.joining(" and "))
                + (layout.isLong()
                        ? ", with amounts from "
                                + columns.label(layout.amounts().get(0))
                        : "")
                + (base > 0 ? ", read as logarithms to base " + base : "")
                + (leftOut.isEmpty() ? "" : ". Left out: " + leftOut);
    }

    private static String span(Fractionation experiment) {
        List<String> labels = experiment.fractionLabels();
        return InputException.quote(labels.get(0)) + " to " + InputException.quote(labels.get(labels.size() - 1));
    }
}
