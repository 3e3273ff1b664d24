package org.pcipg.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.pcipg.annotation.Ontology;
import org.pcipg.annotation.ProteinTerms;
import org.pcipg.function.Coherence;
import org.pcipg.internal.analysis.similarity.WangSimilarity;
import org.pcipg.internal.base.io.Tsv;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;

/** Times {@code coherence} on a run beside GOSemSim, which is given a sample of the same sets as it needs so long. */
final class CoherenceSpeed {
    private static final int ONE_IN = 3;

    private CoherenceSpeed() {}

    static void run(Path folder, Path annotations, Path obo, Path script) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Prediction run = RunFolder.read(folder);
        Ontology ontology = Ontology.read(obo);
        ProteinTerms terms =
                ProteinTerms.read(List.of(annotations), ontology, run.network(), Coherence.EXCLUDED_EVIDENCE);
        List<Coherence.Scored> sets = Coherence.of(run, terms, null).sets();
        Bench.print(
                "pcipg, cold and with reading, on all %d sets: %.1f s. GOSemSim gets one in %d.",
                sets.size(), (System.nanoTime() - start) / 1e9, ONE_IN);

        Tsv genes = new Tsv("GENE", "GO", "EVIDENCE", "ONTOLOGY");
        Tsv pairs = new Tsv("domain", "set", "a", "b", "similarity");
        for (Ontology.Aspect domain : Ontology.Aspect.DOMAINS) {
            List<int[]> own = terms.in(domain);
            for (int protein = 0; protein < own.size(); protein++) {
                for (int term : own.get(protein)) {
                    genes.row("P" + protein, ontology.id(term), "EXP", domain.code());
                }
            }
            WangSimilarity wang = new WangSimilarity(ontology, own);
            for (int s = 0; s < sets.size(); s += ONE_IN) {
                int[] members = wang.annotated(sets.get(s).members());
                double[][] matrix = wang.matrix(members);
                for (int a = 0; a < members.length; a++) {
                    for (int b = 0; b < a; b++) {
                        pairs.row(domain.code(), s, "P" + members[a], "P" + members[b], matrix[a][b]);
                    }
                }
            }
        }
        Path scratch = Files.createTempDirectory("coherence");
        List<Path> written = List.of(
                Files.writeString(scratch.resolve("links.tsv"), links(ontology).toString()),
                Files.writeString(scratch.resolve("terms.tsv"), genes.toString()),
                Files.writeString(scratch.resolve("pairs.tsv"), pairs.toString()),
                scratch);
        new ProcessBuilder("Rscript", script.toString(), scratch.toString())
                .inheritIO()
                .start()
                .waitFor();
        for (Path file : written) {
            Files.delete(file);
        }
    }

    private static Tsv links(Ontology ontology) {
        Tsv links = new Tsv("go_id", "Ontology", "relationship", "parent");
        for (int term = 0; term < ontology.size(); term++) {
            for (Ontology.Link link : ontology.links(term)) {
                if (ontology.aspect(link.parent()) == ontology.aspect(term)) {
                    links.row(
                            ontology.id(term),
                            ontology.aspect(term).code(),
                            link.partOf() ? "part_of" : "is_a",
                            ontology.id(link.parent()));
                }
            }
        }
        return links;
    }
}
