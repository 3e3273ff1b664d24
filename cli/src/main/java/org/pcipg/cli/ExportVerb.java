package org.pcipg.cli;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pcipg.export.Format;
import org.pcipg.io.InputException;
import org.pcipg.run.StoredRun;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        header = "Write a run's results for another program.",
        description = {
            "  pcipg export run --format xlsx",
            "  pcipg export run --format gmt --status extended,new",
            "  pcipg export run --format cx2 -o for-cytoscape.cx2",
            "  pcipg export run --format graphml -o - | gzip > network.graphml.gz",
            "",
            "  xlsx            complexes, members, pairs, terms and leads, for Excel",
            "  svg             a figure of the complexes, 180 mm wide",
            "  cx2             the complexes with a layout and a style, for Cytoscape and NDEx",
            "  graphml         the whole network, with the complexes as attributes",
            "  gmt             gene sets, for enrichment tools",
            "  json            the complexes, with the settings and inputs",
            "  clusterone-csv  the table that ClusterONE writes",
            "  memberships     the model's matrix P, a row per protein"
        })
final class ExportVerb extends RunVerb {
    @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "One of those above.")
    private Format format;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Or - for standard output. Default: in the current folder, named after the run.")
    private @Nullable Path output;

    @Mixin
    private StatusOption status;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Override
    void run(StoredRun run) {
        Path file = output == null ? Path.of(format.fileName(run)) : output;
        if (!file.toString().equals("-")) {
            format.write(run, file, force, status.wanted());
            note("Wrote " + file);
            return;
        }
        // System.out would hide a full disk.
        OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        try {
            format.write(run, out, status.wanted());
            out.flush();
        } catch (IOException e) {
            throw InputException.of("standard output", e);
        }
    }
}
