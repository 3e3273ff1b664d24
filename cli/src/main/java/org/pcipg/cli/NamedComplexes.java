package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Network;
import org.pcipg.run.Complex;
import org.pcipg.run.RunFolder;

/** Reads complexes from a file or a run, under the titles that say most to a reader. */
final class NamedComplexes {
    private NamedComplexes() {}

    static ComplexList read(Path path, Network network) {
        if (Files.isDirectory(path)) {
            List<Complex> complexes = RunFolder.read(path).complexes();
            return new ComplexList(
                    path.toString(),
                    complexes.stream()
                            .map(c -> c.knownAs().isEmpty() ? c.id() : c.knownAs() + " (" + c.id() + ")")
                            .toList(),
                    complexes.stream()
                            .<Set<String>>map(c -> new LinkedHashSet<>(c.members()))
                            .toList(),
                    List.of());
        }
        return ComplexList.read(path, network);
    }
}
