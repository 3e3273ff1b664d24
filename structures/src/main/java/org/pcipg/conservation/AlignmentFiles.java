package org.pcipg.conservation;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pcipg.conservation.alignment.Msa;
import org.pcipg.conservation.alignment.MsaReader;
import org.pcipg.conservation.targets.ChosenChains;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.InputFile;
import org.pcipg.protein.structure.SameProtein;
import org.pcipg.surface.Target;

/** Gives alignment files to the chains whose sequences they hold. */
final class AlignmentFiles {
    private static final Pattern FILE = Pattern.compile(
            "(?i)([^.].*?)\\.(a[23]m|aln|clustal\\w*|clw|aln-\\w+|sto|sth|stk|stockholm|fasta|fas|[am]?fa|faa)(\\.gz|\\.zip)?");

    /** The most rows of a file that are looked up to learn whose it is. */
    private static final int MOST_TRIED = 200;

    /** What one file gave. */
    record Read(Source source, List<ChainConservation> chains) {}

    private final ChosenChains targets;
    private final List<String> sequences;

    AlignmentFiles(ChosenChains targets) {
        this.targets = targets;
        sequences =
                targets.list().stream().map(target -> target.chain().sequence()).toList();
    }

    /** Returns the file itself, or the alignments in a folder. */
    static List<Path> list(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        List<Path> files = Disk.files(path, 1).stream()
                .filter(file -> FILE.matcher(String.valueOf(file.getFileName())).matches())
                .toList();
        if (files.isEmpty()) {
            throw new InputException(path + ": holds no .a3m, .aln, .sto or .fasta file");
        }
        return files;
    }

    Read read(Path path) {
        return InputFile.read(path, MsaReader.MAX_BYTES, file -> {
            List<Msa> alignments = Msa.read(file);
            Source source = file.source("alignment");
            List<ChainConservation> chains = new ArrayList<>();
            for (Msa msa : alignments) {
                List<ChainConservation> named = onto(likely(source.name()), source.name(), msa);
                int rows = file.hasExtension("a3m") ? 1 : MOST_TRIED;
                chains.addAll(named.isEmpty() ? onto(bySequence(msa, rows), source.name(), msa) : named);
            }
            return new Read(source, chains);
        });
    }

    /** Every chain of a structure file, or else the protein whose name the alignment's starts with. */
    private Stream<Target> likely(String file) {
        String stem = FILE.matcher(file).replaceFirst("$1");
        String word = stem.split("[_. ]", 2)[0];
        return targets.list().stream()
                .filter(target -> targets.file() != null
                        || target.protein().equalsIgnoreCase(stem)
                        || target.protein().equalsIgnoreCase(word));
    }

    /** Proteins with the very same sequence all get the alignment. */
    private Stream<Target> bySequence(Msa msa, int rows) {
        Set<String> found = msa.sequences().stream()
                .limit(rows)
                .flatMap(sequence -> SameProtein.find(sequence, sequences).stream())
                .map(match -> sequences.get(match.index()))
                .collect(Collectors.toSet());
        return targets.list().stream()
                .filter(target -> found.contains(target.chain().sequence()));
    }

    private static List<ChainConservation> onto(Stream<Target> targets, String name, Msa msa) {
        return targets.flatMap(target -> ChainConservation.of(target, name, msa).stream())
                .toList();
    }
}
