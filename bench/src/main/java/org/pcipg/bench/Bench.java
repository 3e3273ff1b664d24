package org.pcipg.bench;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.experiments.Data;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.protein.structure.StructureSet;

/** Runs one benchmark by name. */
public final class Bench {
    private Bench() {}

    public static void main(String[] arguments) throws IOException {
        List<Path> paths = Stream.of(arguments).skip(1).map(Path::of).toList();
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "inputs" -> LargeInputs.write(paths.get(0));

            case "accuracy" -> Accuracy.run(new Data(paths.get(0)), paths.subList(1, paths.size()));
            case "ablation" -> Ablation.run(new Data(paths.get(0)));
            case "tenths" -> Tenths.run(new Data(paths.get(0)));
            case "leads" -> HiddenSubunits.run(new Data(paths.get(0)));
            case "noise" -> FalseDiscoveries.run(new Data(paths.get(0)));
            case "baits" -> BaitRecovery.run(new Data(paths.get(0)));
            case "compare" -> new Changes(new Data(paths.get(0))).run();
            case "compare-profiles" -> new ElutionChanges(paths.get(0)).run();
            case "evidence" -> Beyond.run(new Data(paths.get(0)));
            case "contacts" -> ContactGains.run(new Data(paths.get(0)));
            case "coelution" -> Beyond.profiles(new Data(paths.get(0)));
            case "profiles" -> Alone.run(new Data(paths.get(0)), paths.get(1));
            case "refit" -> refit(new Data(paths.get(0)), paths.get(1));
            case "sites" -> new SiteAccuracy(paths.get(0)).test();
            case "sites-validation" -> new SiteAccuracy(paths.get(0)).validate();
            case "fit-sites" -> new SiteAccuracy(paths.get(0)).refit(paths.get(1));
            case "substitutions" -> new Substitutions(paths.get(0)).run();
            case "fit-substitutions" -> new Substitutions(paths.get(0)).refit(paths.get(1));
            default ->
                throw new IllegalArgumentException("usage: inputs FOLDER"
                        + " | accuracy DATA [LISTS...] | ablation DATA | tenths DATA | noise DATA | refit DATA TABLE"
                        + " | baits DATA | compare DATA | compare-profiles DATA "
                        + " | evidence DATA | contacts DATA | coelution DATA | profiles DATA CLUSTERONE_JAR | leads DATA"
                        + " | sites DATA | sites-validation DATA | fit-sites DATA WEIGHTS"
                        + " | substitutions DATA | fit-substitutions DATA WEIGHTS");
        }
    }

    /** Fits the shipped coefficients, on all eight networks, the five studies of profiles, and every source of evidence. */
    private static void refit(Data data, Path table) {
        AtomicFile.write(
                table,
                FileContent.of(
                        new Pcipg().calibrate(new Inputs(data).everything()).toTable()));
    }

    /** Reads a tab-separated table, each row by its headings. */
    static List<Map<String, String>> rows(Path table) {
        List<Row> rows = InputFile.read(table, file -> new Table(file).rows().toList());
        List<String> headings = rows.get(0).cells();
        return rows.stream()
                .skip(1)
                .map(row -> headings.stream().collect(toMap(name -> name, name -> row.cell(headings.indexOf(name)))))
                .toList();
    }

    /** Lists the structure files in a folder. */
    static List<Path> structures(Path folder) {
        try (StructureSet set = new StructureSet(folder)) {
            return set.files().stream().map(folder::resolve).toList();
        }
    }

    /** Starts a Markdown table, from its headings with a bar between each two. */
    static void header(String headings) {
        print("%n| %s |%n|%s", headings, "---|".repeat(headings.split("\\|", -1).length));
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
