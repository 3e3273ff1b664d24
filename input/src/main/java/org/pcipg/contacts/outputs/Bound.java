package org.pcipg.contacts.outputs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.pcipg.protein.Structure;
import org.pcipg.protein.structure.StructureReader;
import org.pcipg.protein.structure.StructureSet;

/**
 * A structure of several chains, solved or predicted.
 *
 * @param confidence the scores that a predictor left beside it, if any
 */
public record Bound(Structure structure, @Nullable Confidence confidence) {
    /** A predictor's model. The first group is its job, and the second is there if it is the top-ranked one. */
    private static final Pattern MODEL = Pattern.compile(
            "(?i)(.+?)_(?:(model|model_0|(?:un)?relaxed_rank_0*1_.*)|model_\\d+|(?:un)?relaxed_rank_.*)\\.(?:cif|pdb)(?:\\.gz)?");

    /** What else predictors leave: controls, AlphaFold 3's single samples, and the Server's templates. */
    private static final Pattern ASIDE =
            Pattern.compile("(?i).*(" + Outputs.CONTROL + "_|_seed-\\d+_sample-|_template_hit_).*|model\\.cif");

    /** Reads the files that are named and, in folders and zips, all structures but a predictor's lesser ones. */
    public static List<Bound> read(List<Path> paths, Predicate<Structure> wanted) {
        Map<String, Structure> structures = new LinkedHashMap<>();
        for (Path path : paths) {
            if (!Files.isDirectory(path) && !path.toString().matches("(?is).*\\.zip")) {
                Optional.of(Structure.read(path)).filter(wanted).ifPresent(one -> structures.put(path.toString(), one));
                continue;
            }
            Found.visit(path, file -> {
                Matcher model = MODEL.matcher(file.name());
                if (StructureSet.isStructure(file.name())
                        && !ASIDE.matcher(file.name()).matches()
                        && !(model.matches() && model.group(2) == null)) {
                    Optional.of(file.read(Structure.MAX_BYTES, StructureReader::read))
                            .filter(wanted)
                            .ifPresent(one -> structures.put(model.matches() ? path + job(one) : one.name(), one));
                }
            });
        }
        Set<String> jobs = structures.values().stream().map(Bound::job).collect(Collectors.toSet());
        Outputs scores = new Outputs(paths, job -> Optional.of(job).filter(jobs::contains));
        return structures.values().stream()
                .map(structure -> new Bound(structure, scores.best().get(job(structure))))
                .toList();
    }

    private static String job(Structure structure) {
        return MODEL.matcher(structure.source().name().replaceFirst(".*/", "")).replaceFirst("$1");
    }

    /** Returns the ipTM of two chains, or else that of the whole. It is NaN without scores. */
    public double iptm(int a, int b) {
        if (confidence == null) {
            return Double.NaN;
        }
        double pair = confidence.between(a, b, structure.chains().size());
        return Double.isNaN(pair) ? confidence.iptm() : pair;
    }
}
