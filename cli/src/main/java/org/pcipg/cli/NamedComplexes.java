package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Names;
import org.pcipg.network.Network;
import org.pcipg.network.complexes.Titles;
import org.pcipg.run.Complex;
import org.pcipg.run.Novelty;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;

/** Reads complexes from a file or a run, under the titles that say most to a reader. */
final class NamedComplexes {
    private NamedComplexes() {}

    static ComplexList read(Path path, Network network) {
        if (Files.isDirectory(path)) {
            Prediction run = RunFolder.read(path);
            List<int[]> sets = run.sets();
            List<Novelty> labels = run.novelties();
            List<String> titles = new ArrayList<>();
            List<Set<String>> complexes = new ArrayList<>();
            for (int c = 0; c < sets.size(); c++) {
                String label = labels.isEmpty() ? "" : labels.get(c).knownAs();
                titles.add(Titles.isName(label) ? label + " (" + Complex.id(c) + ")" : Complex.id(c));
                complexes.add(new LinkedHashSet<>(Arrays.stream(sets.get(c))
                        .mapToObj(member -> name(member, run.network().names(), network.names()))
                        .toList()));
            }
            return new ComplexList(path.toString(), titles, complexes, List.of());
        }
        return ComplexList.read(path, network);
    }

    /** A member goes by the first of its names that the network has, or else by its gene's. */
    private static String name(int member, Names own, Names wanted) {
        return Stream.concat(
                        Stream.of(own.get(member), own.symbol(member)), own.aliases().get(member).others().stream())
                .filter(name -> wanted.find(name) >= 0)
                .findFirst()
                .orElse(own.symbol(member));
    }
}
