package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.graph.Graph;
import org.pcipg.io.files.Programs;

/** Finds the homologues among some sequences. */
final class Blast {
    private Blast() {}

    /** Joins the sequences that are equal, or of which either finds the other with an E-value below 0.001. */
    static Graph homologues(List<String> sequences) throws IOException {
        try (Programs programs = new Programs()) {
            Files.write(
                    programs.file("all"),
                    IntStream.range(0, sequences.size())
                            .mapToObj(i -> ">s" + i + "\n" + sequences.get(i))
                            .toList());
            programs.run("makeblastdb -in all -dbtype prot");
            programs.run("blastp -query all -db all -out hits -outfmt 6 -evalue 1e-3 -max_target_seqs 5000");
            IntStream hits = Files.readAllLines(programs.file("hits")).stream()
                    .flatMap(line -> Stream.of(line.split("\t", 3)).limit(2))
                    .mapToInt(name -> Integer.parseInt(name.substring(1)));
            IntStream equal = IntStream.range(0, sequences.size())
                    .flatMap(i -> IntStream.of(i, sequences.indexOf(sequences.get(i))));
            return Graph.of(sequences.size(), IntStream.concat(hits, equal).toArray());
        }
    }
}
