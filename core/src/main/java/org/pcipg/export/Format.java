package org.pcipg.export;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.pcipg.internal.base.io.AtomicFile;
import org.pcipg.internal.base.io.Setting;
import org.pcipg.io.InputException;
import org.pcipg.run.Analysis;
import org.pcipg.run.StoredRun;
import tools.jackson.jr.ob.JSON;

/** The formats that a run can be exported in. */
public enum Format {
    /** The whole network, with the complexes as attributes. */
    GRAPHML(".graphml"),
    /** The complexes with a layout and a style, for Cytoscape and NDEx. */
    CX2(".cx2"),
    /** Gene sets, for enrichment tools. */
    GMT(".gmt"),
    XLSX(".xlsx"),
    JSON(".complexes.json"),
    CLUSTERONE_CSV(".csv"),
    /** The model's membership matrix, P. */
    MEMBERSHIPS(".memberships.tsv");

    private final String suffix;

    Format(String suffix) {
        this.suffix = suffix;
    }

    /** Returns a name for the export of a run: that of its folder, with this format's suffix. */
    public String fileName(StoredRun run) {
        return Objects.toString(run.folder().toAbsolutePath().normalize().getFileName(), "run") + suffix;
    }

    /** Writes to a stream, and leaves it open. */
    public void write(StoredRun run, OutputStream out) throws IOException {
        try {
            switch (this) {
                case GRAPHML -> GraphMl.write(run, out);
                case CX2 -> Cx2.write(run, out);
                case GMT -> PlainText.gmt(run, out);
                case XLSX -> Spreadsheet.write(run, out);
                case JSON -> Json.write(run, out);
                case CLUSTERONE_CSV -> PlainText.clusterOne(run, out);
                case MEMBERSHIPS -> PlainText.memberships(run, out);
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Writes a file, whole or not at all.
     *
     * @param replace whether a file that exists may be replaced. The run's own never are
     */
    public void write(StoredRun run, Path file, boolean replace) {
        if (isPartOf(run, file)) {
            throw new InputException(file + ": this name belongs to the run itself. Choose another");
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                throw new InputException(
                        file + ": this is a folder, link or device, and the export needs a file's name");
            }
            if (!replace) {
                throw new InputException(file + ": already exists. Choose another name, or use " + Setting.FORCE);
            }
        }
        AtomicFile.write(file, out -> write(run, out));
    }

    /** Letter case is ignored, as some file systems ignore it. */
    private static boolean isPartOf(StoredRun run, Path file) {
        List<String> own = new ArrayList<>(List.of("run.json", "analyses.json", Analysis.REPORT_FILE));
        own.addAll(run.manifest().files().keySet());
        run.analyses().forEach(analysis -> own.addAll(analysis.files().keySet()));
        try {
            Path folder = run.folder().toRealPath();
            Path absolute = file.toAbsolutePath();
            Path parent = absolute.getParent();
            String target = parent == null
                    ? ""
                    : parent.toRealPath().resolve(absolute.getFileName()).toString();
            return own.stream().anyMatch(name -> folder.resolve(name).toString().equalsIgnoreCase(target));
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
