package org.pcipg.io.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.pcipg.io.InputException;

/** Runs locally installed programs in a temporary folder, without a shell. Closing it, or stopping Java, ends them and removes the folder. */
public final class Programs implements AutoCloseable {
    private final Path folder;
    private final Thread hook = new Thread(this::clear);
    private final List<Process> started = new ArrayList<>();
    private boolean cleared;

    public Programs() throws IOException {
        folder = Files.createTempDirectory("pcipg-");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** Runs a command of fixed words, and more that may hold spaces. What comes from users goes in files. */
    public void run(String command, String... more) throws IOException {
        List<String> words = new ArrayList<>(List.of(command.split(" ", -1)));
        words.addAll(List.of(more));
        Path log = Files.createTempFile(folder, "log", "");
        ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
        builder.redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().put("BLAST_USAGE_REPORT", "false"); // BLAST+ would tell NCBI of each search
        Process process = start(builder);
        try {
            int status = process.waitFor();
            requireOpen();
            if (status != 0) {
                String said = new String(Files.readAllBytes(log), UTF_8).strip().replaceAll("\\p{Cc}+", " ");
                throw new InputException(words.get(0) + " failed: " + said.substring(Math.max(0, said.length() - 400)));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted");
        } finally {
            process.destroy();
        }
    }

    /** Whether a program is on the PATH. */
    public static boolean isInstalled(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(new File(folder, program), new File(folder, program + ".exe")))
                .anyMatch(file -> file.isFile() && file.canExecute());
    }

    private synchronized void requireOpen() {
        if (cleared) {
            throw new CancellationException("stopped");
        }
    }

    private synchronized Process start(ProcessBuilder builder) {
        requireOpen();
        try {
            started.add(builder.start());
            return started.get(started.size() - 1);
        } catch (IOException e) {
            String advice = "Searching a database needs BLAST+ and Clustal Omega on the PATH"
                    + " (on Debian: apt install ncbi-blast+ clustalo). Or give " + Setting.ALIGNMENTS;
            throw new InputException("cannot start " + builder.command().get(0) + ". " + advice, e);
        }
    }

    private synchronized void clear() {
        cleared = true;
        started.forEach(process -> process.destroyForcibly().onExit().join());
        Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of).forEach(File::delete);
        folder.toFile().delete();
    }

    @Override
    public synchronized void close() {
        if (!cleared) {
            clear();
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }
}
