package org.pcipg.cli;

import org.pcipg.io.Progress;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What the verbs share: results go to standard output, and everything else to standard error. */
abstract class Verb implements Runnable {
    @Spec
    private CommandSpec spec;

    final void print(String text) {
        line().interrupt(() -> {
            spec.commandLine().getOut().print(text);
            spec.commandLine().getOut().flush();
        });
    }

    final void note(String text) {
        if (!main().quiet) {
            line().interrupt(() -> spec.commandLine().getErr().println(text));
        }
    }

    final Progress progress() {
        return main().quiet ? Progress.SILENT : line();
    }

    /** Names what the verb does from now on, for the progress that is shown if it takes long. */
    final void stage(String name) {
        line().begin(name);
    }

    private ProgressLine line() {
        return main().line;
    }

    private Main main() {
        return (Main) spec.root().userObject();
    }
}
