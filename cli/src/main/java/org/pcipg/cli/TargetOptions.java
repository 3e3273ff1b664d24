package org.pcipg.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.conservation.Targets;
import org.pcipg.run.Prediction;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** Which chains a verb about residues works on. */
final class TargetOptions {
    @ArgGroup(heading = "Which chains (default: all of the run's):%n")
    private Choice choice = new Choice();

    private static final class Choice {
        @Option(
                names = {"--proteins", "--pair"},
                paramLabel = "NAME",
                split = ",",
                arity = "1..*",
                description = "A pair, or any proteins of the run.")
        private @Nullable List<String> proteins;

        @Option(names = "--complex", paramLabel = "ID", description = "The members of a listed complex, such as C3.")
        private @Nullable String complex;

        @Option(
                names = "--structure",
                paramLabel = "FILE",
                description = "Every chain of any PDB, mmCIF or BinaryCIF file.")
        private @Nullable Path structure;
    }

    Targets targets(Prediction run) {
        if (choice.proteins != null) {
            return Targets.proteins(run, choice.proteins);
        }
        if (choice.complex != null) {
            return Targets.complex(run, choice.complex);
        }
        return choice.structure == null ? Targets.all(run) : Targets.structure(run, choice.structure);
    }

    boolean needsRun() {
        return choice.proteins != null || choice.complex != null;
    }

    @Nullable
    Path structure() {
        return choice.structure;
    }
}
