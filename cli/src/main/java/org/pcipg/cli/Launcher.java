package org.pcipg.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The jar's entry point. A manifest can neither add the vector module nor size the heap, so a plain {@code java -jar}
 * starts Java again with both.
 */
public final class Launcher {
    /** The {@code pcipg} script passes the same. The user's own options come later and win. */
    private static final List<String> OPTIONS = List.of(
            "--add-modules=jdk.incubator.vector",
            "-XX:MaxRAMPercentage=75",
            "-XX:MaxNewSize=128m",
            "-XX:CompileCommand=quiet",
            "-XX:CompileCommand=dontinline,org.pcipg.tensor.VectorKernels::*");

    private Launcher() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        boolean ready = ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
                || ModuleFinder.ofSystem().find("jdk.incubator.vector").isEmpty();
        System.exit(ready ? Main.run(arguments) : relaunch(arguments));
    }

    private static int relaunch(String[] arguments) throws IOException, InterruptedException {
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        if (given.stream().noneMatch(option -> option.matches("-XX:\\+Use\\w+GC"))) {
            command.add("-XX:+UseParallelGC");
        }
        command.addAll(given);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Launcher.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS")); // already in given
        Process child = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }
}
