package org.pcipg.calling.templates;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Programs;
import org.pcipg.io.files.Setting;

/** The programs that can search sequences, the faster first. */
public enum Aligner {
    DIAMOND("diamond") {
        @Override
        void search(Programs programs, boolean distant, int threads) throws IOException {
            programs.run("diamond makedb --in targets.fasta --db targets --quiet --threads " + threads);
            programs.run(
                    "diamond blastp --query queries.fasta --db targets --out hits --outfmt 6 qseqid sseqid bitscore"
                            + " --quiet --evalue " + Homology.HIGHEST_E_VALUE + " --max-target-seqs " + MOST_HITS
                            + " --threads " + threads + (distant ? " --sensitive" : ""));
        }
    },

    BLAST("blastp") {
        @Override
        void search(Programs programs, boolean distant, int threads) throws IOException {
            programs.run("makeblastdb -in targets.fasta -dbtype prot -out targets");
            programs.run(
                    "blastp -task blastp-fast -query queries.fasta -db targets -out hits -seg yes -max_hsps 1 -evalue "
                            + (distant ? Homology.HIGHEST_E_VALUE : 1e-20) + " -max_target_seqs " + MOST_HITS
                            + " -num_threads " + threads + " -outfmt",
                    "6 qseqid sseqid bitscore");
        }
    };

    private static final int MOST_HITS = 50;

    private final String program;

    Aligner(String program) {
        this.program = program;
    }

    /** Searches {@code targets.fasta} for {@code queries.fasta}, and writes {@code hits}. */
    abstract void search(Programs programs, boolean distant, int threads) throws IOException;

    public boolean isInstalled() {
        return Programs.isInstalled(program);
    }

    /** Returns the first that is installed, or throws with what to install. */
    public static Aligner installed() {
        return Stream.of(values())
                .filter(Aligner::isInstalled)
                .findFirst()
                .orElseThrow(
                        () -> new InputException("matching proteins to templates needs DIAMOND or BLAST+ on the PATH"
                                + " (apt install diamond-aligner, or brew install diamond). Or give a table of hits or"
                                + " orthologues with " + Setting.TEMPLATE_HITS));
    }

    /** Finds each protein's homologues among the subunits, however distant, and its close paralogues. */
    public Homology align(List<String> proteins, List<String> subunits, int threads) {
        try (Programs programs = new Programs()) {
            write(programs.file("queries.fasta"), proteins);
            return new Homology(hits(programs, subunits, true, threads), hits(programs, proteins, false, threads));
        } catch (IOException e) {
            throw InputException.of("the temporary folder", e);
        }
    }

    private List<Hit> hits(Programs programs, List<String> targets, boolean distant, int threads) throws IOException {
        write(programs.file("targets.fasta"), targets);
        search(programs, distant, threads);
        try (Stream<String> lines = Files.lines(programs.file("hits"))) {
            return lines.map(line -> line.split("\t", -1))
                    .map(cells -> new Hit(
                            Integer.parseInt(cells[0].substring(1)),
                            Integer.parseInt(cells[1].substring(1)),
                            Float.parseFloat(cells[2])))
                    .toList();
        }
    }

    /**
     * Sequences go by their numbers, as each program has its own way with names. DIAMOND refuses one with only the letters
     * of DNA, so that gets an unknown residue at its end.
     */
    private static void write(Path file, List<String> sequences) throws IOException {
        Files.write(
                file,
                IntStream.range(0, sequences.size())
                        .filter(i -> !sequences.get(i).isEmpty())
                        .mapToObj(i -> ">s" + i + "\n" + sequences.get(i)
                                + (sequences.get(i).matches("[ACGTN]+") ? "X" : ""))
                        .toList());
    }
}
