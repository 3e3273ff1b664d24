package org.pcipg.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Disk;

/**
 * A simulated AP-MS experiment, as the files that a lab would have.
 *
 * @param saint the scored pull-downs
 * @param curated what a database might know: two thirds of the planted complexes, some of them short of a subunit
 * @param planted the truth
 */
public record Experiment(Path saint, Path curated, Path planted) {
    private static final int PROTEINS = 600;

    /** Simulates into a folder that exists. The files are named after the seed, and replace nothing. */
    public static Experiment simulate(Path folder, long seed) {
        Interactome truth = Interactome.simulate(PROTEINS, 2, seed);
        List<Set<String>> complexes = truth.planted().complexes();
        Experiment files = new Experiment(
                folder.resolve("saint-" + seed + ".txt"),
                folder.resolve("curated-" + seed + ".gmt"),
                folder.resolve("planted-" + seed + ".txt"));
        List<String> proteins = truth.network().names().list();
        writeOnce(files.saint, SaintList.of(new Pulldowns(new Random(seed)).purify(proteins, complexes)));
        writeOnce(files.curated, curated(complexes));
        Stream<String> lines = complexes.stream().map(members -> String.join("\t", members) + "\n");
        writeOnce(files.planted, lines.collect(joining()));
        return files;
    }

    /** Whether a run's input is named as an experiment's file is. */
    public static boolean wrote(Source input) {
        return input.name().matches("(saint|curated|planted)--?\\d+\\.(txt|gmt)");
    }

    private static String curated(List<Set<String>> complexes) {
        StringBuilder gmt = new StringBuilder();
        for (int i = 0; i < complexes.size(); i++) {
            Set<String> members = complexes.get(i);
            if (i % 3 < 2) {
                int missing = i % 3 == 1 && members.size() > 3 ? 1 : 0;
                gmt.append("Simulated complex " + (i + 1) + "\tna\t"
                        + members.stream().skip(missing).collect(joining("\t")) + "\n");
            }
        }
        return gmt.toString();
    }

    private static void writeOnce(Path file, String text) {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            AtomicFile.write(file, text);
        } else if (!Arrays.equals(Disk.get(file, () -> Files.readAllBytes(file)), text.getBytes(UTF_8))) {
            throw new InputException(
                    file + ": exists already, and is not the simulated file. Move it, or choose another folder");
        }
    }
}
