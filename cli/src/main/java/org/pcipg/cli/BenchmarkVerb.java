package org.pcipg.cli;

import org.pcipg.experiments.Benchmark;
import org.pcipg.experiments.Plan;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "benchmark",
        header = "Rerun one of the paper's experiments. Run it again to resume.",
        description = {
            "  pcipg benchmark robustness --data data",
            "  pcipg benchmark accuracy --data data --networks collins,dip --steps 300 --rivals peers",
            "  pcipg benchmark ablation --data data --networks collins --structures models"
        })
final class BenchmarkVerb extends Verb {
    @Mixin
    private Plan plan;

    @Mixin
    private Threads threads;

    @Override
    public void run() {
        print(new Benchmark(plan, threads.count(), progress()).run().table("matched_f1"));
        note("Tables and plots are in " + plan.output);
    }
}
