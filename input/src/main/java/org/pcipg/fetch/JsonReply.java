package org.pcipg.fetch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;
import tools.jackson.jr.ob.JSONObjectException;

/** Binds a service's JSON to records. Fields that a record lacks are passed over, and those that are missing are null. */
final class JsonReply {
    private JsonReply() {}

    static <T> T read(Path file, Class<T> type) {
        try {
            return Optional.ofNullable(JSON.std.beanFrom(type, Disk.get(file, () -> Files.readAllBytes(file))))
                    .orElseThrow(() -> new InputException(file + ": holds nothing"));
        } catch (JSONObjectException e) {
            throw new InputException(file + ": not the JSON that was asked for", e);
        } catch (JacksonException e) {
            throw new InputException(file + ": not JSON, or cut short", e);
        }
    }

    /** A value on one line, with nothing that a terminal or a table would act on. */
    static String text(@Nullable String value) {
        return value == null ? "" : value.replaceAll("\\p{Cc}", "?");
    }
}
