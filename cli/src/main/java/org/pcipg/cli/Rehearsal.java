package org.pcipg.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.pcipg.io.files.Resources;

/** Runs the usual commands on a small made-up network, so that the launcher can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes an empty folder. */
    public static void main(String[] arguments) throws IOException {
        System.exit(run(Path.of(arguments[0])));
    }

    /** Returns the highest exit code. In a command, {@code @} stands for the folder. */
    static int run(Path folder) throws IOException {
        Files.writeString(folder.resolve("pairs.tsv"), text("pairs.tsv"));
        Files.writeString(folder.resolve("plain.tsv"), text("pairs.tsv").replaceAll("protein.*\\R|\t0.*", ""));
        Files.writeString(folder.resolve("curated.tsv"), text("curated.tsv"));
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        int worst = 0;
        for (String command : text("commands.txt").lines().toList()) {
            Stream<String> words = Stream.of(command.split(" ", -1)).map(word -> word.replace("@", folder + "/"));
            worst = Math.max(worst, Main.run(nowhere, nowhere, true, words.toArray(String[]::new)));
        }
        return worst;
    }

    private static String text(String name) {
        return Resources.text(Rehearsal.class, "rehearsal/" + name);
    }
}
