package org.pcipg.cli;

import org.pcipg.io.Progress;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the verbs share: results go to standard output, and everything else to standard error. */
abstract class Verb implements Runnable {
    @Spec
    private CommandSpec spec;

    final void print(String text) {
        spec.commandLine().getOut().print(text);
        spec.commandLine().getOut().flush();
    }

    final void note(String line) {
        if (!quiet()) {
            spec.commandLine().getErr().println(line);
        }
    }

    final Progress progress() {
        return quiet()
                ? Progress.SILENT
                : new ProgressLine(spec.commandLine().getErr(), ProgressLine.onTerminal(), System::nanoTime);
    }

    private boolean quiet() {
        return spec.root().userObject() instanceof Main main && main.quiet;
    }
}
