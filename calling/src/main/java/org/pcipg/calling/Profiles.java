package org.pcipg.calling;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.pcipg.calling.profiles.ProfileNetwork;
import org.pcipg.calling.profiles.ProfileTable;
import org.pcipg.calling.results.Fractionation;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;

/** Elution profiles: for each experiment or replicate, a matrix of proteins by fractions or samples. */
public final class Profiles {
    public static final Profiles NONE = new Profiles(List.of(), List.of());

    private final List<Fractionation> experiments;
    private final List<Source> sources;

    private Profiles(List<Fractionation> experiments, List<Source> sources) {
        this.experiments = List.copyOf(experiments);
        this.sources = List.copyOf(sources);
    }

    /** Reads each file's experiments, and tells {@code notes} what it took and left out. A copy counts once. */
    public static Profiles read(List<Path> files, Consumer<String> notes) {
        return read(files, Map.of(), notes);
    }

    /** The same with the columns of some roles: {@code protein, fraction, amount, replicate} and {@code condition}. */
    public static Profiles read(List<Path> files, Map<String, String> roles, Consumer<String> notes) {
        List<Source> sources = new ArrayList<>();
        Map<String, List<Fractionation>> byChecksum = new LinkedHashMap<>();
        for (Path path : files) {
            List<Fractionation> experiments =
                    InputFile.read(path, file -> ProfileTable.read(file, new Table(file), roles, sources::add, notes));
            byChecksum.putIfAbsent(sources.get(sources.size() - 1).sha256(), experiments);
        }
        return new Profiles(byChecksum.values().stream().flatMap(List::stream).toList(), sources);
    }

    /**
     * Returns the network of the proteins that elute most alike, for when there is no other. Predict from it with these
     * profiles, as its decoys are made from them.
     */
    public Network network(Identifiers identifiers, int threads) {
        try (Workers workers = new Workers(threads)) {
            return ProfileNetwork.of(experiments, sources, identifiers, workers);
        }
    }

    public List<Source> sources() {
        return sources;
    }

    /** For pcipg's own use. */
    public List<Fractionation> experiments() {
        return experiments;
    }
}
