package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.binding.Interfaces;
import org.pcipg.conservation.Targets;
import org.pcipg.io.InputException;
import org.pcipg.protein.Structure;
import org.pcipg.run.Analysis;
import org.pcipg.run.Prediction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "interfaces",
        header = "Find key residues, and predict where proteins bind.",
        description = {
            "  pcipg interfaces run",
            "  pcipg interfaces model.cif",
            "  pcipg interfaces run --pair YGR135W YER012W --method paper",
            "  pcipg interfaces run --complex C3 --truth solved.cif",
            "  pcipg interfaces run --structure 2PM6.pdb --truth 2PM6.pdb"
        })
final class InterfacesVerb extends StructureVerb {
    @Mixin
    private TargetOptions choosing;

    @Option(
            names = "--method",
            paramLabel = "default|paper",
            description = "The trained encoder, or a Steiner forest over the key residues of the run's neural model.")
    private Interfaces.Method method = Interfaces.Method.DEFAULT;

    @Option(
            names = "--truth",
            paramLabel = "STRUCTURE",
            description = "A bound structure, to give the precision beside chance. It does not change the prediction.")
    private @Nullable Path truth;

    @Override
    Analysis analyse(Prediction run) {
        return analyse(choosing.targets(run));
    }

    @Override
    Analysis analyse(Path structure) {
        if (choosing.needsRun()) {
            throw new InputException("--proteins and --complex choose among a run's proteins, and there is no run");
        }
        return analyse(Targets.structure(structure));
    }

    @Override
    @Nullable
    Path structure() {
        return choosing.structure();
    }

    private Analysis analyse(Targets targets) {
        Interfaces found = Interfaces.predict(targets, method, threads());
        return (truth == null ? found : found.against(Structure.read(truth))).toAnalysis();
    }
}
