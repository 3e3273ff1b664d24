package org.pcipg.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.pcipg.io.files.Tsv;

/** Runs the usual commands on a small simulation, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private static final List<String> COMMANDS = List.of(
            "predict @plain.tsv",
            "predict @pairs.tsv --directed --known @curated.tsv -o @run",
            "predict @plain.tsv -o @other",
            "inspect @pairs.tsv",
            "explain @run C1 P1",
            "select @run --min-confidence 0.5",
            "cores @run",
            "baits @pairs.tsv --complexes @run -o @baits",
            "compare @run @other -o @changes",
            "evaluate @run --network @pairs.tsv --reference @curated.tsv",
            "export @run --format xlsx -o @list.xlsx",
            "predict --help");

    private Rehearsal() {}

    /** Takes an empty folder. */
    public static void main(String[] arguments) throws IOException {
        System.exit(run(Path.of(arguments[0])));
    }

    /** Returns the highest exit code. */
    static int run(Path folder) throws IOException {
        Tsv pairs = new Tsv("protein_a", "protein_b", "score");
        Tsv curated = new Tsv("P0", "P1", "P2", "P3");
        for (int first = 0; first < 120; first += 6) {
            for (int u = first; u < first + 6; u++) {
                for (int v = first; v < u; v++) {
                    pairs.row("P" + u, "P" + v, 0.9);
                }
                pairs.row("P" + u, "P" + (u * 7 + 11) % 120, 0.3);
            }
        }
        Files.writeString(folder.resolve("pairs.tsv"), pairs.toString());
        Files.writeString(
                folder.resolve("curated.tsv"), curated.row("P6", "P7", "P8").toString());
        Files.writeString(folder.resolve("plain.tsv"), pairs.toString().replaceAll("protein.*\n|\t0.*", ""));
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return COMMANDS.stream()
                .map(command -> Stream.of(command.split(" ", -1))
                        .map(word -> word.startsWith("@")
                                ? folder.resolve(word.substring(1)).toString()
                                : word)
                        .toArray(String[]::new))
                .mapToInt(words -> Main.run(nowhere, nowhere, true, words))
                .max()
                .orElseThrow();
    }
}
