package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pcipg.experiments.Data;

/** Races ClusterONE, and the verbs against {@code predict}, each as a whole process. */
final class ColdRace {
    private static final int ROUNDS = 7;

    private final Path material;
    private final Path pcipg;
    private final Path folder;

    /** Takes the launcher, and a folder for inputs and results. */
    ColdRace(Path material, Path pcipg, Path folder) throws IOException {
        this.material = material;
        this.pcipg = pcipg;
        this.folder = Files.createDirectories(folder);
        Laps.command(pcipg, "--version").run(); // which makes the class archive
    }

    void networks() {
        Bench.header("Seconds | ClusterONE | The list | Ratio | With folder and report | Ratio");
        Data.ALL.forEach(name -> race(data("networks/" + name + ".tsv"), ROUNDS));
    }

    void large() throws IOException {
        LargeInputs.write(folder);
        Bench.header("Seconds | ClusterONE | The list | Ratio | With folder and report | Ratio");
        Stream.of("small", "large").forEach(name -> race(folder.resolve(name + ".tsv"), 3));
        Map<String, Runnable> jobs = new LinkedHashMap<>();
        Stream.of("sparse", "all-pairs", "hub", "clique")
                .forEach(name -> jobs.put(name, Laps.command(pcipg, "predict", folder.resolve(name + ".tsv"))));
        compare("The list", jobs, 3);
    }

    private void race(Path network, int rounds) {
        Path jar = material.resolve("tools/clusterone/clusterone.jar");
        List<Runnable> runners = List.of(
                Laps.command("java", "-jar", jar, network),
                Laps.command(pcipg, "predict", network),
                Laps.command(pcipg, "predict", network, "-o", folder.resolve("run")));
        double[] s = Laps.medians(runners, rounds).toArray();
        Bench.print(
                "| %s | %.2f | %.2f | %.2f | %.2f | %.2f |",
                network.getFileName(), s[0], s[1], s[1] / s[0], s[2], s[2] / s[0]);
    }

    /** Every verb that neither trains nor aligns, on a run of BioGRID with sequences and curated complexes, against a plain run. */
    void verbs() {
        String network = " @networks/biogrid.tsv";
        String known = " @references/cyc2008.tsv";
        String go = " --annotations @go/sgd-2011-12-24.gaf.gz --ontology @go/go-2012-01-04.obo.gz";
        verb("predict" + network + " --sequences @proteins/yeast.fasta.gz --known" + known + " -o %run")
                .run();
        verb("predict @networks/dip.tsv -o %dip").run();
        Map<String, Runnable> jobs = new LinkedHashMap<>();
        Stream.of(
                        "predict" + network + " -o %plain",
                        "inspect" + network,
                        "evaluate %run --network" + network + " --reference" + known,
                        "select %run --min-confidence 0.5 -o %short",
                        "explain %run YDL029W",
                        "baits" + network + " --directed --complexes" + known,
                        "compare %run %dip -o %changes",
                        "enrich %run" + go,
                        "coherence %run" + go,
                        "cores %run",
                        "modules %run",
                        "fold %run",
                        "report %run")
                .forEach(line -> jobs.put(line.substring(0, line.indexOf(' ')), verb(line)));
        Stream.of("graphml", "cx2", "gmt", "xlsx", "json", "clusterone-csv", "svg")
                .forEach(format -> jobs.put(
                        "export " + format, verb("export %run --format " + format + " --force -o %list." + format)));
        compare("On `biogrid`", jobs, 3);
    }

    /** A word that starts with {@code @} is among the data, and one with {@code %} in the folder. */
    private Runnable verb(String line) {
        Stream<Object> words = Stream.of(line.split(" ", -1)).map(word -> switch (word.charAt(0)) {
            case '@' -> data(word.substring(1));
            case '%' -> folder.resolve(word.substring(1));
            default -> word;
        });
        return Laps.command(Stream.concat(Stream.of(pcipg), words).toArray());
    }

    private static void compare(String title, Map<String, Runnable> jobs, int rounds) {
        List<String> names = List.copyOf(jobs.keySet());
        double[] seconds = Laps.medians(List.copyOf(jobs.values()), rounds).toArray();
        Bench.header(title + " | Seconds | Against " + names.get(0));
        for (int job = 0; job < seconds.length; job++) {
            Bench.print("| %s | %.2f | %.2f |", names.get(job), seconds[job], seconds[job] / seconds[0]);
        }
    }

    private Path data(String file) {
        return material.resolve("data").resolve(file);
    }
}
