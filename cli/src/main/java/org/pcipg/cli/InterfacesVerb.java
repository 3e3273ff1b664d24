package org.pcipg.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.binding.Interfaces;
import org.pcipg.protein.Structure;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "interfaces",
        header = "Find key residues, and predict where proteins bind.",
        description = {
            "",
            "  pcipg interfaces run",
            "  pcipg interfaces run --pair YGR135W YER012W --method paper",
            "  pcipg interfaces run --complex C3 --truth solved.cif",
            "  pcipg interfaces run --structure 2PM6.pdb --truth 2PM6.pdb",
            ""
        })
final class InterfacesVerb extends RunVerb {
    @Mixin
    private TargetOptions choosing;

    @Option(
            names = "--method",
            paramLabel = "default|paper",
            description = "Exposed surface patches, or a Steiner forest over the key residues.")
    private Interfaces.Method method = Interfaces.Method.DEFAULT;

    @Option(
            names = "--truth",
            paramLabel = "STRUCTURE",
            description = "A bound structure, to give the precision beside chance. It does not change the prediction.")
    private @Nullable Path truth;

    @Override
    void run(StoredRun run) {
        Interfaces found = Interfaces.predict(choosing.targets(run.prediction()), method, threads());
        store(run, (truth == null ? found : found.against(Structure.read(truth))).toAnalysis());
    }
}
