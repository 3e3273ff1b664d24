package org.pcipg.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;

/** What goes into a file. It need not be made until the file is written. */
@FunctionalInterface
public interface FileContent {
    void writeTo(OutputStream out) throws IOException;

    static FileContent of(String text) {
        return out -> out.write(text.getBytes(UTF_8));
    }
}
