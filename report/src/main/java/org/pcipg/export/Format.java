package org.pcipg.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.pcipg.io.InputException;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.Setting;
import org.pcipg.run.Analysis;
import org.pcipg.run.Novelty;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.view.ComplexMap;
import org.pcipg.view.Listed;
import org.pcipg.view.Plate;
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
    MEMBERSHIPS(".memberships.tsv"),
    /** A figure of the map, 180 mm wide. */
    SVG(".svg");

    private final String suffix;

    Format(String suffix) {
        this.suffix = suffix;
    }

    /** Returns a name for the export of a run: that of its folder, with this format's suffix. */
    public String fileName(StoredRun run) {
        return Objects.toString(run.folder().toAbsolutePath().normalize().getFileName(), "run") + suffix;
    }

    /**
     * Writes to a stream, and leaves it open.
     *
     * @param statuses if any, only the complexes that have one of them are written, under their ids in the run
     */
    public void write(StoredRun run, OutputStream out, Novelty.Status... statuses) throws IOException {
        if (this == MEMBERSHIPS && statuses.length > 0) {
            throw new InputException("the matrix of memberships lists no complexes, so none can be chosen by status");
        }
        List<Listed> listed = Listed.withStatus(run, statuses);
        try {
            switch (this) {
                case GRAPHML -> GraphMl.write(run, listed, out);
                case CX2 -> Cx2.write(run, listed, out);
                case SVG ->
                    out.write(Plate.svg(run.prediction(), ComplexMap.of(run.prediction(), listed))
                            .getBytes(UTF_8));
                case GMT -> PlainText.gmt(listed, out);
                case XLSX -> Spreadsheet.write(run, listed, out);
                case JSON -> PlainText.json(run, listed, out);
                case CLUSTERONE_CSV -> PlainText.clusterOne(listed, out);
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
    public void write(StoredRun run, Path file, boolean replace, Novelty.Status... statuses) {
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
        AtomicFile.write(file, out -> write(run, out, statuses));
    }

    /** Letter case is ignored, as some file systems ignore it. */
    private static boolean isPartOf(StoredRun run, Path file) {
        List<String> own = new ArrayList<>(List.of("run.json", "analyses.json", Analysis.REPORT_FILE));
        own.addAll(Manifest.of(run).files().keySet());
        run.analyses().forEach(analysis -> own.addAll(analysis.files().keySet()));
        Path folder = Disk.get(file, run.folder()::toRealPath);
        Path parent = file.toAbsolutePath().getParent();
        String target = parent == null
                ? ""
                : Disk.get(file, parent::toRealPath).resolve(file.getFileName()).toString();
        return own.stream().anyMatch(name -> folder.resolve(name).toString().equalsIgnoreCase(target));
    }
}
