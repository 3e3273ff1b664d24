package org.pcipg.cli;

import org.jspecify.annotations.Nullable;
import org.pcipg.fetch.Cached;
import org.pcipg.fetch.Dataset;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "dataset",
        header = "Fetch a published network, reference or annotation file, and print its path.",
        description = {"  pcipg fetch dataset", "  pcipg predict \"$(pcipg fetch dataset collins)\" -o run"})
final class FetchDataset extends Verb {
    private static final String ROW = "%-26s %-29s %s%n";

    @Parameters(paramLabel = "NAME", arity = "0..1", description = "Without one, the data sets are listed.")
    private @Nullable String name;

    @Mixin
    private CacheOptions cache;

    @Override
    public void run() {
        if (name == null) {
            print(String.format(ROW, "Name", "Licence", "Content"));
            Dataset.all().forEach(set -> print(String.format(ROW, set.name(), set.licence(), set.description())));
            return;
        }
        Dataset dataset = Dataset.named(name);
        note(dataset.name() + ": " + dataset.description() + ". Licence: " + dataset.licence());
        Cached cached = dataset.fetch(cache.open());
        note("Fetched " + cached.date() + " from " + cached.url());
        print(cached.file() + "\n");
    }
}
