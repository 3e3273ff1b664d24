package org.pcipg.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import org.pcipg.io.Source;

/** Turns any text into the name of one file: never a path, never hidden, and different for different texts. */
final class FileNames {
    private static final int LONGEST_NAME = 100;

    private FileNames() {}

    static String escape(String name) {
        StringBuilder safe = new StringBuilder();
        byte[] bytes = name.getBytes(UTF_8);
        for (int i = 0; i < bytes.length; i++) {
            char letter = (char) (bytes[i] & 0xff);
            boolean plain = (letter < 128 && Character.isLetterOrDigit(letter))
                    || letter == '-'
                    || letter == '_'
                    || (letter == '.' && i > 0 && i + 1 < bytes.length);
            safe.append(plain ? String.valueOf(letter) : String.format(Locale.ROOT, "%%%02X", (int) letter));
        }
        boolean fits = !safe.isEmpty() && safe.length() <= LONGEST_NAME;
        return fits ? safe.toString() : Source.hash(name) + safe.substring(Math.max(0, safe.length() - 20));
    }
}
