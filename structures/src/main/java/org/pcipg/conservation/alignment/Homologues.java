package org.pcipg.conservation.alignment;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Progress;
import org.pcipg.io.Source;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Programs;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.structure.AminoAcids;

/** Builds alignments as the paper does: BLASTP against a database, then Clustal Omega. */
public final class Homologues {
    public static final String E_VALUE = "1e-5";
    public static final int MOST_HITS = 100;

    private static final int BATCH = 50;

    /** An alignment for each query, which is its first row, and the record of the database. */
    public record Found(List<Msa> alignments, Source database) {}

    private final Programs programs;

    private Homologues(Programs programs) {
        this.programs = programs;
    }

    /**
     * Searches a database for each sequence.
     *
     * @param database a FASTA file, or the name of a BLAST protein database as {@code blastp -db} takes it
     */
    public static Found search(List<String> queries, Path database, int threads, Progress progress) {
        try (Programs programs = new Programs();
                Workers workers = new Workers(threads)) {
            programs.run("blastp -version");
            programs.run("clustalo --version");
            Homologues homologues = new Homologues(programs);
            Source source = homologues.prepare(database);
            List<Msa> alignments = new ArrayList<>();
            progress.step("Searching", 0, queries.size());
            for (int from = 0; from < queries.size(); from += BATCH) {
                List<String> batch = queries.subList(from, Math.min(queries.size(), from + BATCH));
                List<Map<String, String>> hits = homologues.blast(batch, threads);
                alignments.addAll(workers.map(batch.size(), q -> homologues.align(q, hits.get(q))));
                progress.step("Searching", alignments.size(), queries.size());
            }
            return new Found(alignments, source);
        } catch (IOException e) {
            throw InputException.of("the temporary folder", e);
        }
    }

    /** Leaves a database called {@code db} in the folder. One that is built already gets an alias there. */
    private Source prepare(Path database) throws IOException {
        String name = database.toAbsolutePath().toString().replaceFirst("\\.p(al|in)$", "");
        Optional<Path> index = Stream.of(".pal", ".pin")
                .map(end -> Path.of(name + end))
                .filter(Files::exists)
                .findFirst();
        if (index.isPresent()) {
            if (name.matches("(?s).*[\"\\p{Cc}].*")) {
                throw new InputException(
                        InputException.quote(name) + ": BLAST cannot open a path with such characters");
            }
            Files.writeString(programs.file("db.pal"), "TITLE db\nDBLIST \"" + name + "\"\n");
            return InputFile.read(index.get(), file -> file.source("database"));
        }
        Source source = InputFile.read(database, this::copy);
        programs.run("makeblastdb -in db.fasta -dbtype prot -out db");
        return source;
    }

    private Source copy(InputFile file) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(programs.file("db.fasta")))) {
            Fasta.read(file, sequence -> {
                String residues = standard(sequence.residues());
                if (!residues.isEmpty()) {
                    out.print(">" + sequence.name().replaceAll("^$|[^\\w.-]", "_") + "\n" + residues + "\n");
                }
            });
            if (out.checkError()) {
                throw new InputException(programs.file("db.fasta") + ": cannot be written. Is the disk full?");
            }
        }
        return file.source("database");
    }

    /** Returns, for each query, itself and then the aligned part of each different hit, each with its name. */
    private List<Map<String, String>> blast(List<String> queries, int threads) throws IOException {
        List<Map<String, String>> hits = new ArrayList<>();
        queries.forEach(query -> hits.add(new LinkedHashMap<>(Map.of(standard(query), "query"))));
        write("queries.fasta", queries.stream().map(Homologues::standard).toList());
        programs.run(
                "blastp -query queries.fasta -db db -out hits.tsv -max_hsps 1 -evalue " + E_VALUE + " -max_target_seqs "
                        + MOST_HITS + " -num_threads " + threads,
                "-outfmt",
                "6 qseqid sseqid sseq");
        for (String line : Files.readAllLines(programs.file("hits.tsv"), ISO_8859_1)) {
            String[] cells = line.split("\t", -1);
            hits.get(Integer.parseInt(cells[0].substring(1))).putIfAbsent(standard(cells[2]), cells[1]);
        }
        return hits;
    }

    private Msa align(int query, Map<String, String> hits) {
        List<String> rows = List.copyOf(hits.keySet());
        if (rows.size() > 1) {
            Disk.change("the temporary folder", () -> {
                write(query + ".fasta", List.copyOf(hits.keySet()));
                programs.run("clustalo -i " + query + ".fasta -o " + query
                        + ".afa --force --seqtype=Protein --output-order=input-order --threads=1");
            });
            rows = InputFile.read(programs.file(query + ".afa"), MsaReader::read)
                    .rows();
        }
        return new Msa(List.copyOf(hits.values()), rows);
    }

    private void write(String name, List<String> sequences) throws IOException {
        List<String> numbers =
                IntStream.range(0, sequences.size()).mapToObj(i -> "s" + i).toList();
        Files.writeString(programs.file(name), new Msa(numbers, sequences).toFasta());
    }

    private static String standard(String sequence) {
        return sequence.replace("-", "").replaceAll("[^" + AminoAcids.LETTERS + "]", "X");
    }
}
