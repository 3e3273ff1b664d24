package org.pcipg.folding;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Zip;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Finds the scores that structure predictors left in files, folders and zips. */
final class Outputs {
    /** ColabFold's scores come with the aligned error of every pair of residues: 150 MB for 5,000. */
    private static final int MAX_BYTES = 1 << 30;

    private static final int DEEPEST = 6;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** In the order in which they are preferred for one job. Of ColabFold's large files only the top one is opened. */
    enum Program {
        SERVER("AlphaFold Server", "summary_confidences_\\d+"),
        LOCAL("AlphaFold 3", "summary_confidences"),
        COLABFOLD("ColabFold", "(scores_rank_0*1(_.*)?|rank_1_.*_scores)");

        private final String title;
        private final String ending;

        Program(String title, String ending) {
            this.title = title;
            this.ending = ending;
        }

        boolean wrote(String file) {
            return file.matches("(?i)[^.].*_" + ending + "\\.json(\\.gz)?");
        }
    }

    /** One model's scores. */
    record Model(Program program, double rank, Confidence confidence, Source source) {}

    private final Set<String> keys;
    private final Map<String, Model> best = new TreeMap<>();
    private int strangers;

    /** Reads the results of the jobs with these keys. */
    Outputs(Set<String> keys, List<Path> paths) {
        this.keys = keys;
        paths.forEach(this::search);
    }

    /** The best model of each job, by its key and any {@link Job#CONTROL}. */
    Map<String, Model> best() {
        return best;
    }

    /** How many files of scores belong to other jobs. */
    int strangers() {
        return strangers;
    }

    private void search(Path root) {
        try (Stream<Path> walk = Files.walk(root, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
                String name = String.valueOf(file.getFileName());
                if (name.matches("(?i)[^.].*\\.zip")) {
                    unzip(file);
                }
                consider(name, program -> InputFile.read(file, MAX_BYTES, input -> parse(input, program)));
            }
        } catch (UncheckedIOException e) {
            throw InputException.of(root, requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw InputException.of(root, e);
        }
    }

    private void unzip(Path file) {
        try (Zip zip = Zip.of(file)) {
            for (String member : zip.members().stream().sorted().toList()) {
                consider(member.substring(member.lastIndexOf('/') + 1), program -> {
                    try (InputStream in = zip.open(member, MAX_BYTES)) {
                        return InputFile.read(
                                file + "/" + member, in.readAllBytes(), MAX_BYTES, input -> parse(input, program));
                    } catch (IOException e) {
                        throw InputException.of(file, e);
                    }
                });
            }
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private void consider(String name, Function<Program, Model> reader) {
        Stream.of(Program.values())
                .filter(program -> program.wrote(name))
                .forEach(program -> read(name, () -> reader.apply(program)));
    }

    private void read(String name, Supplier<Model> reader) {
        Matcher job = Job.NAME.matcher(name.toLowerCase(Locale.ROOT));
        if (!job.find() || !keys.contains(job.group(1))) {
            strangers++;
            return;
        }
        Model model = reader.get();
        Comparator<Model> order = Comparator.comparing(Model::program).thenComparingDouble(one -> -one.rank);
        best.merge(job.group(1) + Objects.toString(job.group(2), ""), model, BinaryOperator.minBy(order));
    }

    private static Model parse(InputFile file, Program program) throws IOException {
        Map<String, Double> numbers = new HashMap<>();
        try (JsonParser parser = PARSERS.createParser(ObjectReadContext.empty(), file.stream())) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String name = parser.currentName();
                if (parser.nextToken().isNumeric()) {
                    numbers.put(name, parser.getDoubleValue());
                }
                parser.skipChildren();
            }
        } catch (JacksonException e) {
            throw new InputException(file.name() + ": not JSON, or cut short", e);
        }
        ToDoubleFunction<String> score = name -> {
            double value = numbers.getOrDefault(name, Double.NaN);
            if (!(value >= 0 && value <= 1)) {
                throw file.error("has no " + name + " from 0 to 1. Was it folded as a complex?");
            }
            return value;
        };
        Confidence confidence = new Confidence(program.title, score.applyAsDouble("iptm"), score.applyAsDouble("ptm"));
        double rank = numbers.getOrDefault("ranking_score", 0.8 * confidence.iptm() + 0.2 * confidence.ptm());
        return new Model(program, rank, confidence, file.source("scores"));
    }
}
