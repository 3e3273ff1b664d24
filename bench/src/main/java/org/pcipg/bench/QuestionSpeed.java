package org.pcipg.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Times whole commands, each in a fresh JVM, beside the prediction that they should take less time than. */
final class QuestionSpeed {
    private static final int TURNS = 3;

    private QuestionSpeed() {}

    /** The runs and the results go into the folder. The commands take turns, and each one's best time counts. */
    static void run(Path data, Path launcher, Path folder) {
        Path network = data.resolve("networks/hek293t.tsv");
        Path portal = data.resolve("references/complex-portal-human.gmt");
        Path hek = folder.resolve("hek293t");
        Path hct = folder.resolve("hct116");
        quietly(launcher, List.of("predict", data.resolve("networks/hct116.tsv"), "-o", hct))
                .run();
        List<List<Object>> commands = List.of(
                List.of("predict", network, "--directed", "--known", portal, "-o", hek),
                List.of("inspect", network),
                List.of("explain", hek, "C18orf21", "TP53", "C1"),
                List.of("baits", network, "--complexes", portal, "-o", folder.resolve("baits")),
                List.of("compare", hek, hct, "-o", folder.resolve("changes")),
                List.of("select", hek, "--status", "extended,new", "-o", folder.resolve("novel")),
                List.of("export", hek, "--status", "extended,new", "--format", "gmt", "-o", "-"));
        double[] best = Laps.seconds(
                        commands.stream().map(words -> quietly(launcher, words)).toList(), TURNS)
                .mapToDouble(laps -> laps[0])
                .toArray();
        Bench.header("On hek293t | Seconds | Over predict's | Over inspect's");
        for (int c = 0; c < best.length; c++) {
            Bench.print(
                    "| %s | %.2f | %.2f | %.2f |",
                    commands.get(c).get(0), best[c], best[c] / best[0], best[c] / best[1]);
        }
    }

    private static Runnable quietly(Path launcher, List<Object> words) {
        return Laps.command(
                Stream.concat(Stream.of(launcher, "--quiet"), words.stream()).toArray());
    }
}
