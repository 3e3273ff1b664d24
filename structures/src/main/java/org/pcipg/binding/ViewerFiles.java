package org.pcipg.binding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Decimals;
import org.pcipg.protein.Chain;
import org.pcipg.protein.structure.AtomFile;
import org.pcipg.protein.structure.StructureSet;
import org.pcipg.surface.Sites;

/** Files that colour a structure by its scores: ChimeraX attributes, and a copy with the scores as B-factors. */
final class ViewerFiles {
    /** A proteome would fill the folder with files that nobody opens. */
    static final int MOST_PROTEINS = 1000;

    private static final String FOLDER = "interfaces/";

    private ViewerFiles() {}

    /** Returns two files for an outside structure, or two for each of a run's proteins, by path. */
    static Map<String, FileContent> of(List<Sites> sites, @Nullable AtomFile file) {
        Map<String, FileContent> files = new TreeMap<>();
        if (file != null) {
            String name =
                    StructureSet.proteinNames(file.structure().source().name()).get(0);
            String stem = FOLDER + ChosenChains.stems(List.of(name)).get(0);
            files.put(stem + ".defattr", attributes(sites));
            files.put(stem + "." + file.extension(), file.copy(percentages(sites)));
        } else if (sites.size() <= MOST_PROTEINS) {
            List<String> stems = ChosenChains.stems(
                    sites.stream().map(one -> one.target().protein()).toList());
            for (int s = 0; s < sites.size(); s++) {
                List<Sites> one = List.of(sites.get(s));
                files.put(FOLDER + stems.get(s) + ".defattr", attributes(one));
                Chain chain = sites.get(s).target().chain();
                files.put(FOLDER + stems.get(s) + ".cif", AtomFile.trace(chain, percentages(one)));
            }
        }
        return files;
    }

    private static AtomFile.Scores percentages(List<Sites> sites) {
        Map<String, Double> scores = new HashMap<>();
        for (Sites one : sites) {
            Chain chain = one.target().chain();
            for (int i = 0; i < chain.length(); i++) {
                scores.put(chain.id() + ":" + chain.residue(i), 100 * one.scores()[i]);
            }
        }
        return (chain, residue) -> scores.getOrDefault(chain + ":" + residue, 0.0);
    }

    private static FileContent attributes(List<Sites> sites) {
        return out -> {
            String scores = attribute("interface_score", sites, (one, i) -> Decimals.format(one.scores()[i]));
            String bound = attribute("interface_site", sites, (one, i) -> among(one.residues(), i));
            String keys = attribute(
                    "key_residue", sites, (one, i) -> among(one.target().key().residues(), i));
            out.write((scores + bound + keys).getBytes(UTF_8));
        };
    }

    private static String among(int[] places, int place) {
        return Arrays.binarySearch(places, place) >= 0 ? "1" : "0";
    }

    private static String attribute(String name, List<Sites> sites, BiFunction<Sites, Integer, String> value) {
        StringBuilder text = new StringBuilder("attribute: " + name + "\nmatch mode: any\nrecipient: residues\n");
        for (Sites one : sites) {
            Chain chain = one.target().chain();
            String prefix = chain.id().isEmpty() ? "\t:" : "\t/" + chain.id() + ":";
            for (int i = 0; i < chain.length(); i++) {
                text.append(prefix + chain.residue(i) + "\t" + value.apply(one, i) + "\n");
            }
        }
        return text.toString();
    }
}
