package org.pcipg.inspection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pcipg.annotation.obo.Obo;
import org.pcipg.calling.profiles.ProfileTable;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.io.files.Columns;
import org.pcipg.io.files.Decimals;
import org.pcipg.io.files.Fasta;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Role;
import org.pcipg.io.files.Setting;
import org.pcipg.io.files.Table;
import org.pcipg.network.ComplexList;
import org.pcipg.network.Identifiers;
import org.pcipg.network.Network;
import org.pcipg.network.NetworkFile;
import org.pcipg.network.NetworkOptions;
import org.pcipg.network.complexes.ComplexFile;
import org.pcipg.network.pairs.EdgeTables;
import org.pcipg.network.pairs.NameIndex;
import org.pcipg.network.pairs.NetworkReader;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.ContactGraph;
import org.pcipg.protein.structure.StructureSet;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.Settings;

/** Says what a file holds and how it will be read. */
public final class Inspection {
    private static final int SHOWN = 5;
    private static final int SNIFFED = 1 << 12;

    /** How ColabFold's a3m, Stockholm and Clustal start. */
    private static final Pattern ALIGNED = Pattern.compile("#[\\d,]+\\s+[\\d,]+\\s+>|# ?STOCKHOLM|CLUSTAL|MUSCLE \\(");

    private final NetworkOptions options;
    private final List<String> lines = new ArrayList<>();

    private Inspection(NetworkOptions options) {
        this.options = options;
    }

    /** Returns the description, line by line. With identifiers, it lists every name that they do not settle. */
    public static List<String> of(Path path, NetworkOptions options) {
        Inspection inspection = new Inspection(options);
        if (Files.exists(path.resolve("run.json"))) {
            inspection.run(RunFolder.read(path));
        } else if (Files.isDirectory(path) || path.toString().endsWith(".tar")) {
            inspection.structures(path);
        } else if (StructureSet.isStructure(String.valueOf(path.getFileName()))) {
            inspection.structure(Structure.read(path));
        } else {
            return InputFile.read(path, inspection::text);
        }
        return inspection.lines;
    }

    private void run(Prediction prediction) {
        Settings settings = prediction.settings();
        lines.add("A run: profile " + settings.profile().name().toLowerCase(Locale.ROOT) + ", seed " + settings.seed()
                + ", " + prediction.complexList().complexes().size() + " complexes among "
                + prediction.network().size() + " proteins");
        lines.add(prediction.chains().summary());
    }

    private void structures(Path path) {
        try (StructureSet set = new StructureSet(path)) {
            Stream<List<String>> forms = set.files().stream().map(StructureSet::proteinNames);
            List<String> names =
                    forms.map(all -> all.get(all.size() - 1)).distinct().toList();
            lines.add("Structures: " + set.files().size() + " files, for " + names.size() + " names");
            names(names);
        }
    }

    private void structure(Structure structure) {
        lines.add("A structure: " + structure.chains().size() + " protein chains in its first model");
        for (Chain chain : structure.chains()) {
            int[] numbers = chain.numbers();
            List<String> references = structure.references().getOrDefault(chain.id(), List.of());
            lines.add("  chain " + chain.id() + ": " + chain.length() + " residues, numbered " + numbers[0] + " to "
                    + numbers[numbers.length - 1] + ", "
                    + ContactGraph.of(chain).arcCount() / 2 + " contacts"
                    + (references.isEmpty() ? "" : "; " + String.join(", ", references)));
        }
    }

    private List<String> text(InputFile file) throws IOException {
        String start =
                new String(file.peek(SNIFFED), UTF_8).replace("\ufeff", "").strip();
        if (ALIGNED.matcher(start).lookingAt() || file.hasExtension("(a[23]m|afa|aln|sto)")) {
            alignment(Msa.read(file));
        } else if (start.startsWith(">")) {
            sequences(file);
        } else if (start.startsWith("format-version:") || start.contains("[Term]")) {
            lines.add("An ontology, for " + Setting.ONTOLOGY + ": "
                    + Obo.terms(file).size() + " terms in use");
        } else {
            table(file, EdgeTables.open(file));
        }
        return lines;
    }

    private void alignment(List<Msa> chains) {
        Function<List<String>, String> size =
                rows -> rows.size() + " sequences in " + rows.get(0).length() + " columns";
        String sizes = chains.stream().map(Msa::rows).map(size).collect(joining("; "));
        String several = chains.size() > 1 ? " of " + chains.size() + " chains" : "";
        lines.add("An alignment" + several + ", for " + Setting.ALIGNMENTS + ": " + sizes);
    }

    /** Sequences with gaps are an alignment. */
    private void sequences(InputFile file) {
        List<String> names = new ArrayList<>();
        Set<Integer> gapped = new HashSet<>();
        Fasta.read(file, record -> {
            names.add(record.name());
            int gap = record.letters().indexOf("-");
            if (gap >= 0 && gap < record.letters().length() - 1) {
                gapped.add(record.row(true).length());
            }
        });
        lines.add(
                gapped.size() == 1 && names.size() > 1
                        ? "An alignment, for " + Setting.ALIGNMENTS + ": " + names.size() + " sequences in "
                                + gapped.iterator().next() + " columns"
                        : "Sequences, for " + Setting.SEQUENCES + ": " + names.size() + " FASTA records");
        names(names);
    }

    private void table(InputFile file, Table table) throws IOException {
        Columns columns = table.columns(any -> false);
        if (options.columns().isEmpty() && NetworkReader.isMatrix(file, table, options)) {
            Consumer<String> notes =
                    note -> lines.add(lines.isEmpty() ? "Profiles, for " + Setting.PROFILES + ", from " + note : note);
            names(ProfileTable.read(file, table, options.roles(), source -> {}, notes).stream()
                    .flatMap(experiment -> experiment.labels().stream())
                    .map(group -> group.get(0))
                    .distinct()
                    .toList());
        } else if (!options.columns().isEmpty() || NetworkReader.isOne(file, table, options)) {
            network(NetworkReader.read(file, table, options));
        } else if (ComplexFile.isOne(file, table)
                && (columns.has(Role.MEMBER_LIST, Role.COMPLEX_NAME) || !columns.has(Role.TERM))) {
            complexes(ComplexFile.read(file, table, null));
        } else if (columns.where(c -> columns.content(c) == Columns.Content.TERMS).length > 0) {
            long rows = table.rows()
                    .filter(row -> !row.isComment() && row.cells().stream().anyMatch(Columns.TERM.asPredicate()))
                    .count();
            lines.add("Annotations, for " + Setting.ANNOTATIONS + ": " + rows + " rows of genes and GO terms");
        } else if (NameIndex.isTable(table)) {
            NameIndex index = NameIndex.of(file, table);
            lines.add("Identifiers, for " + Setting.IDENTIFIERS + ": " + index.proteinCount() + " proteins");
        } else if (ComplexFile.looksLikeOne(table)) {
            complexes(ComplexFile.read(file, table, null));
        } else {
            network(NetworkReader.read(file, table, options));
        }
    }

    private void network(NetworkFile file) {
        Network network = file.network();
        lines.add("A network, from " + file.summary());
        Stream.concat(file.warnings().stream(), file.tooFewBaits().stream())
                .forEach(warning -> lines.add("Warning: " + warning));
        int last = lines.size() + SHOWN;
        network.forEachEdge((u, v, arc) -> {
            if (lines.size() < last) {
                lines.add("  " + network.names().get(u) + "  " + network.names().get(v)
                        + (network.weighted() ? "  " + Decimals.format(network.strength(arc)) : ""));
            }
        });
        if (!options.identifiers().isEmpty()) {
            lines.add("Identifiers: " + Identifiers.report(network.names(), Integer.MAX_VALUE));
        }
    }

    private void complexes(ComplexFile file) {
        ComplexList list = file.list();
        lines.add("Complexes, from " + file.summary());
        for (int i = 0; i < Math.min(SHOWN, list.complexes().size()); i++) {
            lines.add("  " + list.titles().get(i) + ": " + some(list.complexes().get(i)));
        }
        identities(list.complexes().stream().flatMap(Set::stream).distinct().toList());
    }

    private void names(List<String> names) {
        lines.add("  " + some(names));
        identities(names);
    }

    private void identities(List<String> names) {
        if (!options.identifiers().isEmpty()) {
            lines.add("Identifiers: " + options.identifiers().report(names, Integer.MAX_VALUE));
        }
    }

    private static String some(Collection<String> names) {
        return names.stream().limit(2 * SHOWN).collect(joining(" ")) + (names.size() > 2 * SHOWN ? " ..." : "");
    }
}
