package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.pcipg.Pcipg;
import org.pcipg.experiments.Data;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Decimals;
import org.pcipg.parallel.Workers;

/** Runs one benchmark by name. */
public final class Bench {
    /** Its threads end with the program. */
    static final Workers WORKERS = new Workers();

    private Bench() {}

    public static void main(String[] arguments) throws IOException {
        List<Path> paths = Stream.of(arguments).skip(1).map(Path::of).toList();
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "inputs" -> LargeInputs.write(paths.get(0));
            case "warm" -> WarmCalls.run(paths);

            case "accuracy" -> Accuracy.run(new Data(paths.get(0)), paths.subList(1, paths.size()));
            case "ablation" -> Accuracy.ablation(new Data(paths.get(0)));
            case "tenths" -> Tenths.run(new Data(paths.get(0)));
            case "leads" -> HiddenSubunits.run(new Data(paths.get(0)));
            case "noise" -> FalseDiscoveries.run(new Data(paths.get(0)));
            case "baits" -> BaitRecovery.run(new Data(paths.get(0)));
            case "compare" -> new Changes().ofNetworks(new Data(paths.get(0)));
            case "compare-profiles" -> new ElutionChanges(new Inputs(new Data(paths.get(0)))).run();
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
                throw new IllegalArgumentException("usage: inputs FOLDER | warm NETWORKS..."
                        + " | accuracy DATA [LISTS...] | ablation DATA | tenths DATA | noise DATA | refit DATA TABLE"
                        + " | baits DATA | compare DATA | compare-profiles DATA"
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

    /** Starts a Markdown table, from its headings with a bar between each two. */
    static void header(String headings) {
        print("%n| %s |%n|%s", headings, "---|".repeat(headings.split("\\|", -1).length));
    }

    /** Prints a row of that table. A fraction gets three decimal places, and NaN leaves its cell empty. */
    static void row(Object... cells) {
        print("| %s |", Stream.of(cells).map(Bench::cell).collect(joining(" | ")));
    }

    private static String cell(Object value) {
        return value instanceof Double number ? (number.isNaN() ? "" : Decimals.brief(number)) : value.toString();
    }

    static <T> List<T> shuffled(Collection<T> items, Random random) {
        List<T> shuffled = new ArrayList<>(items);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
