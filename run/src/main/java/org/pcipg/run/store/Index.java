package org.pcipg.run.store;

import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.pcipg.io.InputException;
import org.pcipg.io.files.InputFile;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** The JSON files that say what a run folder holds. */
final class Index {
    static final String PROGRAM = "pcipg";

    private static final JSON MAPPER = JSON.builder()
            .enable(JSON.Feature.PRETTY_PRINT_OUTPUT, JSON.Feature.WRITE_RECORD_FIELDS_IN_DECLARATION_ORDER)
            .build();

    private Index() {}

    /** Reads an index of any format up to the latest, which must have the required fields. */
    static <T> T read(Path path, Class<T> type, int latest, String... required) {
        return InputFile.read(path, 1 << 24, file -> {
            byte[] json = file.stream().readAllBytes();
            try {
                Map<String, Object> fields = MAPPER.mapFrom(json);
                if (fields == null || !PROGRAM.equals(fields.get("program"))) {
                    throw file.error("not written by pcipg");
                }
                if (!(fields.get("format") instanceof Integer format) || format < 1 || format > latest) {
                    throw file.error("has format " + fields.get("format") + ", which needs a newer pcipg than "
                            + Manifest.VERSION);
                }
                if (!Stream.of(required).map(fields::get).allMatch(Objects::nonNull)) {
                    throw file.error("damaged");
                }
                return MAPPER.beanFrom(type, json);
            } catch (JacksonException e) {
                throw new InputException(file.name() + ": damaged, or not written by pcipg", e);
            }
        });
    }

    static String text(Object index) {
        return MAPPER.asString(index) + "\n";
    }
}
