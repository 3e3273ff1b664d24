package org.pcipg.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.internal.base.graph.Graph;

/** Finds the homologues among some sequences. */
final class Blast {
    private Blast() {}

    /** Joins the sequences that are equal, or of which either finds the other with an E-value below 0.001. */
    static Graph homologues(List<String> sequences) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("pcipg-");
        try {
            Files.writeString(
                    folder.resolve("all"),
                    IntStream.range(0, sequences.size())
                            .mapToObj(i -> ">s" + i + "\n" + sequences.get(i) + "\n")
                            .collect(joining()));
            run(folder, "makeblastdb -in all -dbtype prot");
            run(folder, "blastp -query all -db all -out hits -outfmt 6 -evalue 1e-3 -max_target_seqs 5000");
            IntStream hits = Files.readAllLines(folder.resolve("hits")).stream()
                    .flatMap(line -> Stream.of(line.split("\t", 3)).limit(2))
                    .mapToInt(name -> Integer.parseInt(name.substring(1)));
            IntStream equal = IntStream.range(0, sequences.size())
                    .flatMap(i -> IntStream.of(i, sequences.indexOf(sequences.get(i))));
            return Graph.of(sequences.size(), IntStream.concat(hits, equal).toArray());
        } finally {
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    Files.delete(file);
                }
            }
            Files.delete(folder);
        }
    }

    private static void run(Path folder, String command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command.split(" ", -1))
                .directory(folder.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (process.waitFor() != 0) {
            throw new IOException("failed: " + command);
        }
    }
}
