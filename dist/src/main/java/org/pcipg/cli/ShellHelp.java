package org.pcipg.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the man pages and the shell completion of every command, laid out as under {@code /usr/share}. */
public final class ShellHelp {
    private ShellHelp() {}

    /** The one argument is the folder. */
    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[0]);
        CommandLine pcipg = Main.commandLine();
        write(share.resolve("bash-completion/completions"), "pcipg", AutoComplete.bash("pcipg", pcipg));
        writePages(share.resolve("man/man1"), pcipg);
    }

    private static void writePages(Path folder, CommandLine command) throws IOException {
        write(folder, ManPage.name(command) + ".1", ManPage.of(command));
        for (CommandLine verb : command.getSubcommands().values()) {
            writePages(folder, verb);
        }
    }

    private static void write(Path folder, String name, String text) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve(name), text.replace("\r\n", "\n"));
    }
}
