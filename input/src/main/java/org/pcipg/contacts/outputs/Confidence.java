package org.pcipg.contacts.outputs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.InputFile;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/**
 * How sure a program was of a model.
 *
 * @param iptm of how the chains lie against each other
 * @param ptm of the whole
 * @param rank by which the program orders its models
 * @param pairs the ipTM of two chains, by their places in the job, where the program gives it
 */
public record Confidence(
        Predictor program, double iptm, double ptm, double rank, Map<List<Integer>, Double> pairs, Source source) {
    // The thresholds on ipTM that AlphaFold 3's manual gives.
    public static final double CONFIDENT = 0.8;
    public static final double FAILED = 0.6;

    /** AlphaFold 3's is a matrix, Boltz's is keyed by numbers, and ColabFold's by two letters such as A-B. */
    private static final Set<String> PAIRS = Set.of("chain_pair_iptm", "pair_chains_iptm", "pairwise_iptm");

    private static final JsonFactory PARSERS = JsonFactory.builder()
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    /** Returns the ipTM of two of a model's chains, or NaN if it is not given for a model of so many. */
    public double between(int a, int b, int chains) {
        if (pairs.isEmpty()) {
            return chains == 2 ? iptm : Double.NaN;
        }
        boolean fits =
                pairs.keySet().stream().mapToInt(pair -> pair.get(1)).max().orElseThrow() + 1 == chains;
        return fits ? pairs.getOrDefault(pair(a, b), Double.NaN) : Double.NaN;
    }

    private static List<Integer> pair(int a, int b) {
        return List.of(Math.min(a, b), Math.max(a, b));
    }

    static Confidence read(InputFile file, Predictor program) throws IOException {
        Map<String, Double> numbers = new HashMap<>();
        Map<List<Integer>, Double> pairs = new HashMap<>();
        try (JsonParser parser = PARSERS.createParser(ObjectReadContext.empty(), file.stream())) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                String name = parser.currentName();
                if (parser.nextToken().isNumeric()) {
                    numbers.put(name, parser.getDoubleValue());
                } else if (PAIRS.contains(name)) {
                    readPairs(parser, List.of(), pairs);
                } else {
                    parser.skipChildren();
                }
            }
        } catch (JacksonException e) {
            throw new InputException(file.name() + ": not JSON, or cut short", e);
        }
        ToDoubleFunction<String> score = name -> {
            double value = numbers.getOrDefault(name, Double.NaN);
            if (!isScore(value)) {
                throw file.error("has no " + name + " from 0 to 1. Was it folded as a complex?");
            }
            return value;
        };
        double iptm = score.applyAsDouble("iptm");
        double ptm = score.applyAsDouble("ptm");
        double rank =
                numbers.getOrDefault("ranking_score", numbers.getOrDefault("confidence_score", 0.8 * iptm + 0.2 * ptm));
        return new Confidence(program, iptm, ptm, rank, pairs, file.source("scores"));
    }

    private static boolean isScore(double value) {
        return value >= 0 && value <= 1;
    }

    /** Reads the value at some chains. Boltz scores a pair from each side, and the higher counts, as in AlphaFold. */
    private static void readPairs(JsonParser parser, List<Integer> chains, Map<List<Integer>, Double> pairs) {
        if (parser.currentToken().isStructStart()) {
            for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
                List<Integer> deeper = new ArrayList<>(chains);
                if (parser.currentToken() == JsonToken.PROPERTY_NAME) {
                    Stream.of(parser.currentName().split("-", -1))
                            .filter(chain -> chain.matches("[A-Z]|\\d{1,4}"))
                            .forEach(chain -> deeper.add(
                                    chain.charAt(0) >= 'A' ? chain.charAt(0) - 'A' : Integer.parseInt(chain)));
                    parser.nextToken();
                } else {
                    deeper.add(index);
                }
                readPairs(parser, deeper, pairs);
            }
        } else if (chains.size() == 2 && parser.currentToken().isNumeric() && isScore(parser.getDoubleValue())) {
            pairs.merge(pair(chains.get(0), chains.get(1)), parser.getDoubleValue(), Math::max);
        }
    }
}
