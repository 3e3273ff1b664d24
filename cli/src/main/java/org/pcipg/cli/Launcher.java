package org.pcipg.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.io.Resources;

/**
 * Readies Java for a command. A manifest cannot size the heap, so a plain {@code java -jar} starts Java again with the
 * options that the launcher script would have passed.
 */
public final class Launcher {
    private static final Set<String> QUESTIONS = Set.of("-h", "--help", "-V", "--version");

    /** What the manifest grants, which counts only under {@code -jar}. */
    private static final List<String> ACCESS =
            List.of("--add-exports=java.base/jdk.internal.module=ALL-UNNAMED", "--enable-native-access=ALL-UNNAMED");

    private Launcher() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (!onlyAsks(arguments)) {
            if (!Boolean.getBoolean("pcipg.launched") && !readsOpenPipe(arguments)) {
                System.exit(relaunch(arguments));
            }
            loadVectorModule();
        }
        System.exit(Main.run(arguments));
    }

    private static boolean onlyAsks(String[] arguments) {
        for (String argument : arguments) {
            if (QUESTIONS.contains(argument)) {
                return true;
            }
        }
        return arguments.length == 0;
    }

    /** A second Java would not inherit what a shell opens for {@code <(command)}. */
    private static boolean readsOpenPipe(String[] arguments) {
        return Stream.of(arguments).anyMatch(a -> a.contains("/dev/fd/") || a.contains("/proc/self/fd/"));
    }

    /**
     * With {@code --add-modules}, Java prints a warning that no option silences. This is the call by which it loads a
     * module of its own after start-up.
     */
    private static void loadVectorModule() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException absent) {
            // The library then uses its plain kernels, and says so.
        }
    }

    private static int relaunch(String[] arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options(ManagementFactory.getRuntimeMXBean().getInputArguments()));
        command.addAll(ACCESS);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Launcher.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")); // among the given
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
        Stream<String> ours = Resources.text(Launcher.class, "jvm.options")
                .lines()
                .filter(line -> line.startsWith("-") && !(chosen && collector.test(line)));
        return Stream.concat(ours, given.stream()).toList();
    }
}
