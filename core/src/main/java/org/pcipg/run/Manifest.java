package org.pcipg.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.InputFile;
import org.pcipg.io.Resources;
import org.pcipg.io.Source;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/**
 * The content of {@code run.json}.
 *
 * @param files the SHA-256 of each file that the run wrote, by name
 */
public record Manifest(
        String program, int format, String version, Settings settings, List<Source> inputs, Map<String, String> files) {
    /** This program's version. */
    public static final String VERSION =
            Resources.text(Manifest.class, "version.txt").strip();

    static final String FILE = "run.json";
    private static final String PROGRAM = "pcipg";
    private static final int FORMAT = 1;
    private static final JSON MAPPER = JSON.builder()
            .enable(JSON.Feature.PRETTY_PRINT_OUTPUT, JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    static Manifest of(Prediction prediction, Map<String, String> files) {
        List<Source> inputs = new ArrayList<>(prediction.network().sources());
        inputs.addAll(prediction.chains().sources());
        inputs.addAll(prediction.sources());
        if (prediction.known() != null) {
            inputs.addAll(prediction.known().sources());
        }
        return new Manifest(PROGRAM, FORMAT, VERSION, prediction.settings(), inputs, new TreeMap<>(files));
    }

    static Manifest read(Path folder) {
        return InputFile.read(folder.resolve(FILE), 1 << 24, file -> {
            byte[] json = file.stream().readAllBytes();
            try {
                Map<String, Object> fields = MAPPER.mapFrom(json);
                if (fields == null || !PROGRAM.equals(fields.get("program"))) {
                    throw file.error("not written by pcipg");
                }
                if (!Objects.equals(fields.get("format"), FORMAT)) {
                    throw file.error(
                            "has format " + fields.get("format") + ", which needs a newer pcipg than " + VERSION);
                }
                if (!Stream.of("settings", "inputs", "files").map(fields::get).allMatch(Objects::nonNull)) {
                    throw file.error("damaged");
                }
                return MAPPER.beanFrom(Manifest.class, json);
            } catch (JacksonException e) {
                throw new InputException(file.name() + ": damaged, or not written by pcipg", e);
            }
        });
    }

    /** Whether a file is, byte for byte, one that this run wrote. */
    boolean vouchesFor(Path file) {
        String expected = files.get(String.valueOf(file.getFileName()));
        return expected != null
                && Files.isRegularFile(file)
                && expected.equals(
                        InputFile.read(file, opened -> opened.source("output")).sha256());
    }

    String toJson() {
        return MAPPER.asString(this) + "\n";
    }

    List<Source> inputs(String... roles) {
        return inputs.stream()
                .filter(source -> List.of(roles).contains(source.role()))
                .toList();
    }
}
