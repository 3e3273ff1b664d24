package org.pcipg.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** A JSON value of unknown shape. Whatever is missing from it reads as empty. */
record Json(@Nullable Object value) {
    static Json read(Path file) {
        try {
            return new Json(JSON.std.anyFrom(Files.readAllBytes(file)));
        } catch (JacksonException e) {
            throw new InputException(file + ": not JSON, or cut short", e);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    Json get(String key) {
        return new Json(value instanceof Map<?, ?> fields ? fields.get(key) : null);
    }

    Json or(Json other) {
        return value == null ? other : this;
    }

    boolean isList() {
        return value instanceof List;
    }

    List<Json> list() {
        return value instanceof List<?> items ? items.stream().map(Json::new).toList() : List.of();
    }

    /** The value on one line, with nothing that a terminal or a table would act on. */
    String text() {
        return value == null ? "" : value.toString().replaceAll("\\p{Cc}", "?");
    }

    int integer() {
        return value instanceof Number number ? number.intValue() : 0;
    }
}
