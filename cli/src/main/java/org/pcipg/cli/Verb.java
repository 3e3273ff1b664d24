package org.pcipg.cli;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.Progress;

/** What the verbs share: results go to standard output, and everything else to standard error. */
abstract class Verb implements Runnable {
    private static final String WARNING = "Warning: ";

    private final List<String> warnings = new ArrayList<>();

    private @Nullable Main main;

    /** Gives the verb its streams, before it runs. */
    final Verb under(Main top) {
        main = top;
        return this;
    }

    final void print(String text) {
        main().line.interrupt(() -> {
            main().out.print(text);
            main().out.flush();
        });
    }

    /** Returns the warnings so far, whether or not they were shown. */
    final List<String> warnings() {
        return List.copyOf(warnings);
    }

    final void note(String text) {
        if (text.startsWith(WARNING)) {
            warnings.add(text.substring(WARNING.length()));
        }
        if (!main().quiet) {
            main().line.interrupt(() -> main().err.println(text));
        }
    }

    final Progress progress() {
        return main().quiet ? Progress.SILENT : main().line;
    }

    /** Names what the verb does from now on, for the progress that is shown if it takes long. */
    final void stage(String name) {
        main().line.begin(name);
    }

    private Main main() {
        return requireNonNull(main);
    }
}
