package org.pcipg.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Runs one benchmark by name. */
public final class Bench {
    private Bench() {}

    public static void main(String[] arguments) {
        List<String> rest = List.of(arguments).subList(Math.min(1, arguments.length), arguments.length);
        switch (arguments.length == 0 ? "" : arguments[0]) {
            case "gemm" -> GemmSpeed.run();
            case "step" -> StepSpeed.run(Path.of(rest.get(0)), rest.size() > 1 ? Path.of(rest.get(1)) : null);
            default -> throw new IllegalArgumentException("usage: gemm | step NETWORK [STRUCTURES]");
        }
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
