package org.pcipg.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.protein.structure.StructureSet;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A verb that works on a run, or on a structure file with no run. */
abstract class StructureVerb extends AnalysisVerb {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "RUN|STRUCTURE",
            description = "The folder that predict wrote, or a PDB, mmCIF or BinaryCIF file.")
    private @Nullable Path subject;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write if there is no run. Default: the structure's name with -results.")
    private @Nullable Path out;

    abstract Analysis analyse(Prediction run);

    abstract Analysis analyse(Path structure);

    /** The structure that one of the verb's options names. */
    abstract @Nullable Path structure();

    @Override
    public final void run() {
        if (subject != null
                && (Files.isDirectory(subject) || !StructureSet.isStructure(String.valueOf(subject.getFileName())))) {
            if (out != null) {
                throw new InputException(
                        "--output is for a structure with no run. A run's results go in its own folder");
            }
            StoredRun run = open(subject);
            store(run, analyse(run.prediction()));
            return;
        }
        Path file = subject == null ? structure() : subject;
        if (file == null || (subject != null && structure() != null)) {
            throw new InputException("give either the folder of a run, or one structure file");
        }
        Analysis analysis = analyse(file);
        Path folder = out == null ? Path.of(name(file) + "-results") : out;
        analysis.writeTo(folder);
        note(announce(folder, analysis));
    }

    /** What a structure's file calls its protein. */
    static String name(Path structure) {
        List<String> names = StructureSet.proteinNames(String.valueOf(structure.getFileName()));
        return names.get(names.size() - 1);
    }
}
