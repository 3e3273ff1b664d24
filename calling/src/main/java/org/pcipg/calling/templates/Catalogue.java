package org.pcipg.calling.templates;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.network.Names;
import org.pcipg.network.complexes.ComplexFile;
import org.pcipg.network.pairs.Accessions;

/** Curated complexes of any species, with their subunits numbered. */
public final class Catalogue {
    private final List<String> titles = new ArrayList<>();
    private final List<int[]> complexes = new ArrayList<>();
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final List<Source> sources = new ArrayList<>();

    private Catalogue() {}

    public static Catalogue read(List<Path> files) {
        Catalogue catalogue = new Catalogue();
        for (Path path : files) {
            ComplexFile file = ComplexFile.read(path, null);
            if (file.list().complexes().isEmpty()) {
                throw new InputException(path + ": holds no complex");
            }
            for (int c = 0; c < file.list().complexes().size(); c++) {
                String title = file.list().titles().get(c);
                String description =
                        c < file.descriptions().size() ? file.descriptions().get(c) : "";
                // A GMT file has an identifier first, and often the name after it.
                boolean named = description.contains(" ") && !title.contains(" ");
                catalogue.add(
                        named ? description + " [" + title + "]" : title,
                        file.list().complexes().get(c));
            }
            file.list()
                    .sources()
                    .forEach(source -> catalogue.sources.add(new Source("templates", source.name(), source.sha256())));
        }
        return catalogue;
    }

    private void add(String title, Set<String> members) {
        titles.add(title);
        complexes.add(members.stream()
                .mapToInt(member -> numbers.computeIfAbsent(key(member), key -> numbers.size()))
                .distinct()
                .toArray());
    }

    /** An isoform or a cleaved chain stands for its protein, and a UniProt header for its accession. */
    private static String key(String name) {
        return Accessions.withoutIsoform(
                Names.fold(Accessions.inHeader(name).stream().findFirst().orElse(Accessions.inGenBankName(name))));
    }

    /** Returns the subunit with a name, or -1. */
    int find(String name) {
        return numbers.getOrDefault(key(name), -1);
    }

    /** The subunits' names, by number. */
    public List<String> subunits() {
        return List.copyOf(numbers.keySet());
    }

    List<int[]> complexes() {
        return complexes;
    }

    String title(int complex) {
        return titles.get(complex);
    }

    public List<Source> sources() {
        return sources;
    }

    /** Returns a sequence for each subunit, empty where no file has one. Each file's record goes to {@code read}. */
    public List<String> sequences(List<Path> files, Consumer<Source> read) {
        String[] sequences = new String[numbers.size()];
        Arrays.fill(sequences, "");
        for (Path path : files) {
            read.accept(InputFile.read(path, file -> {
                Fasta.read(file, record -> {
                    int subunit = find(record.name());
                    if (subunit >= 0 && record.residues().length() > sequences[subunit].length()) {
                        sequences[subunit] = record.residues();
                    }
                });
                return file.source("template sequences");
            }));
        }
        if (Arrays.stream(sequences).allMatch(String::isEmpty)) {
            throw new InputException(
                    files.get(0) + ": none of its sequences is named as the templates' subunits are, such as "
                            + InputException.quote(subunits().get(0)));
        }
        return List.of(sequences);
    }
}
