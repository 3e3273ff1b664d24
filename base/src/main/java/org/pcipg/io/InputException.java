package org.pcipg.io;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.pcipg.parallel.Cancellation;

/** A file or setting that the user must put right. The message is written for them. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    public static InputException at(String file, long line, String problem) {
        return new InputException(file + ", line " + line + ": " + problem);
    }

    /** Puts a failure of the file system into words. */
    public static InputException of(Object file, IOException cause) {
        Cancellation.check(); // an interrupt closes a channel, which is no fault of the file
        String reason;
        if (cause instanceof NoSuchFileException) {
            reason = "no such file or folder";
        } else if (cause instanceof AccessDeniedException) {
            reason = "permission denied";
        } else if (cause instanceof EOFException) {
            reason = "the file is cut short";
        } else {
            reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
        }
        return new InputException(file + ": " + Objects.requireNonNullElse(reason, "cannot be used"), cause);
    }

    /** Quotes text from a file for a message: short, and with nothing that a terminal would act on. */
    public static String quote(String text) {
        String shown = text.length() > 60 ? text.substring(0, 57) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }
}
