package org.pcipg.contacts.outputs;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Disk;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Zip;

/** A file in a folder or a zip. It can be read only while it is being {@link #visit visited}. */
record Found(Path file, @Nullable Zip zip, String member) {
    private static final int DEEPEST = 6;

    /** Visits the files that are given or lie in given folders, and the members of any zips among them, in order. */
    static void visit(Path root, Consumer<Found> visitor) {
        for (Path file : Disk.files(root, DEEPEST)) {
            String name = String.valueOf(file.getFileName());
            if (!name.matches("(?i)[^.].*\\.zip")) {
                visitor.accept(new Found(file, null, name));
                continue;
            }
            try (Zip zip = Zip.of(file)) {
                zip.members().stream().sorted().forEach(member -> visitor.accept(new Found(file, zip, member)));
            } catch (IOException e) {
                throw InputException.of(file, e);
            }
        }
    }

    String name() {
        return member.substring(member.lastIndexOf('/') + 1);
    }

    /** The name of the folder or zip that it lies in. */
    String folder() {
        String[] steps = (file.toAbsolutePath().normalize() + (zip == null ? "" : "/" + member)).split("[/\\\\]", -1);
        return steps[steps.length - 2];
    }

    <T> T read(int limit, InputFile.Reader<T> reader) {
        if (zip == null) {
            return InputFile.read(file, limit, reader);
        }
        try (InputStream in = zip.open(member, limit)) {
            return InputFile.read(file + "/" + member, in.readAllBytes(), limit, reader);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }
}
