package org.pcipg.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.pcipg.network.Fusion;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkReader;
import picocli.CommandLine.Option;

/** How to read a network, for every verb that reads one. */
final class ReadingOptions {
    @Option(
            names = "--letter-case",
            paramLabel = "keep|ignore",
            description =
                    "Whether names that differ only in letter case are two proteins or one. Default: stop and ask.")
    private NetworkReader.LetterCase letterCase = NetworkReader.LetterCase.ASK;

    Network read(Path file, Consumer<String> notes) {
        return NetworkReader.read(file, new NetworkReader.Options(letterCase), notes);
    }

    Network fuse(List<Path> files, Consumer<String> notes) {
        Network network =
                Fusion.of(files.stream().map(file -> read(file, notes)).toList());
        if (files.size() > 1) {
            notes.accept("Fused: " + network.size() + " proteins, " + network.edgeCount() + " pairs");
        }
        return network;
    }
}
