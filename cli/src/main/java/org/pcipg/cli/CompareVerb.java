package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.Pcipg;
import org.pcipg.comparison.Comparer;
import org.pcipg.comparison.Comparison;
import org.pcipg.comparison.Condition;
import org.pcipg.io.InputException;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.report.Report;
import org.pcipg.run.RunFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        header = "Say which complexes and proteins changed between conditions.",
        description = {
            "  pcipg compare wild-type mutant -o changes    two runs",
            "  pcipg compare run -o changes                 one run whose baits have conditions"
        })
final class CompareVerb extends Verb {
    @Parameters(
            paramLabel = "RUN",
            arity = "1..*",
            description = "Run folders, or tables of pairs. Each of the others is compared with the first.")
    private List<Path> runs;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "Where the tables and the page go.")
    private Path output;

    @Option(
            names = "--baseline",
            paramLabel = "NAME",
            description = "The condition to compare with. Default: WT, control or the like, else the first.")
    private @Nullable String baseline;

    @Option(
            names = "--complexes",
            paramLabel = "FILE_OR_RUN",
            description = "Compare these complexes in place of the runs' own.")
    private @Nullable Path complexes;

    @Option(
            names = "--fdr",
            paramLabel = "RATE",
            description = "The false-discovery rate of the changes. Default: ${DEFAULT-VALUE}.")
    private double fdr = Comparer.DEFAULT_FDR;

    @Mixin
    private ReadingOptions reading;

    @Mixin
    private Threads threads;

    @Override
    public void run() {
        Comparer comparer = new Comparer().fdr(fdr).threads(threads.count());
        NetworkOptions options = reading.options();
        stage("Reading");
        List<Condition> given = runs.stream().map(path -> read(path, options)).toList();
        List<Condition> conditions = (given.size() == 1 ? given.get(0).split() : given)
                .stream()
                        .map(condition -> condition.alsoKnownAs(options.identifiers()))
                        .sorted(Comparator.comparing(
                                condition -> !condition.name().equalsIgnoreCase(baseline)))
                        .toList();
        if (baseline != null
                && conditions.stream().noneMatch(condition -> condition.name().equalsIgnoreCase(baseline))) {
            throw new InputException("no condition is called " + InputException.quote(baseline) + ". They are "
                    + conditions.stream().map(Condition::name).toList());
        }
        if (complexes != null && !conditions.isEmpty()) {
            comparer.complexes(NamedComplexes.read(complexes, conditions.get(0).network()));
        }
        stage("Comparing");
        Comparison comparison = comparer.compare(conditions);
        Path page = Report.write(comparison, output);
        comparison.warnings().forEach(warning -> note("Warning: " + warning));
        print(comparison.summary() + "\n");
        note("Open " + page + " to see the evidence.");
    }

    private Condition read(Path path, NetworkOptions options) {
        boolean unique =
                runs.stream().filter(other -> name(other).equals(name(path))).count() == 1;
        String name = unique ? name(path) : path.toString();
        if (Files.isDirectory(path)) {
            return Condition.of(name, RunFolder.read(path));
        }
        NetworkFile table = ReadingOptions.file(path, options, this::note);
        return complexes != null || table.tooFewBaits().isPresent()
                ? Condition.of(name, table.network())
                : Condition.of(name, new Pcipg().threads(threads.count()).predict(table.clusterable()));
    }

    private static String name(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }
}
