package org.pcipg.cli;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.files.Resources;

/**
 * Readies Java for a command. A manifest cannot size the heap or steer the compiler, so under a plain {@code java -jar} a
 * command that needs either starts Java again, with {@code jvm.options}.
 */
public final class Launcher {
    private static final Set<String> QUESTIONS = Set.of("-h", "--help", "-V", "--version");

    /** The option whose value has the patterns of demanding arguments. */
    private static final String DEMANDING = "-Dpcipg.demanding=";

    /** Bytes of heap to allow for a byte of input, which may be packed. */
    private static final int GROWTH = 500;

    /** What the manifest grants, which counts only under {@code -jar}. */
    private static final List<String> ACCESS =
            List.of("--add-exports=java.base/jdk.internal.module=ALL-UNNAMED", "--enable-native-access=ALL-UNNAMED");

    private Launcher() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        dropRefusedArchive();
        boolean launched = Boolean.getBoolean("pcipg.launched");
        boolean again = !launched
                && needsOptions(List.of(arguments), Runtime.getRuntime().maxMemory());
        System.exit(again ? relaunch(arguments) : Main.run(arguments));
    }

    /** Java passes over the launcher's class archive once either has been updated or moved. The next start makes a new one. */
    private static void dropRefusedArchive() {
        String archive = System.getProperty("pcipg.archive");
        if (archive != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            new File(archive).deleteOnExit();
        }
    }

    /** A second Java would not inherit what a shell opens for {@code <(command)}, so such a command stays in the first. */
    static boolean needsOptions(List<String> arguments, long heap) {
        if (arguments.stream()
                .anyMatch(a -> QUESTIONS.contains(a) || a.contains("/dev/fd/") || a.contains("/proc/self/fd/"))) {
            return false;
        }
        String patterns = ours().filter(option -> option.startsWith(DEMANDING))
                .findFirst()
                .orElseThrow();
        Pattern demanding = Pattern.compile(patterns.replace(DEMANDING, "").replace("*", ".*"));
        return arguments.contains("-")
                || arguments.stream().anyMatch(demanding.asMatchPredicate())
                || arguments.stream().mapToLong(Launcher::bytes).sum() > heap / GROWTH;
    }

    /** The size of the file that an argument names, or of the files in the folder. */
    private static long bytes(String argument) {
        File file = new File(argument.replaceAll("^--[\\w-]+=|(?i)(?<=\\.zip|\\.xlsx)#.*", ""));
        File[] inside = file.listFiles();
        return inside == null
                ? file.length()
                : Stream.of(inside).mapToLong(File::length).sum();
    }

    private static int relaunch(String[] arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options(ManagementFactory.getRuntimeMXBean().getInputArguments()));
        command.addAll(ACCESS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Launcher.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        // What these hold is among the given options.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process child = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            child.destroy();
            child.onExit().join();
        }));
        return child.waitFor();
    }

    /** Returns our options, and then the user's, which win. Java refuses two collectors. */
    static List<String> options(List<String> given) {
        Predicate<String> collector = Pattern.compile("-XX:\\+Use\\w+GC").asMatchPredicate();
        boolean chosen = given.stream().anyMatch(collector);
        return Stream.concat(ours().filter(option -> !(chosen && collector.test(option))), given.stream())
                .toList();
    }

    private static Stream<String> ours() {
        return Resources.text(Launcher.class, "jvm.options").lines().filter(line -> line.startsWith("-"));
    }
}
