package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

class ShellHelpTest {
    @Command(
            name = "tool",
            header = "Keeps 50%% of it.",
            description = {"", "  tool 'a b' C:\\x", "  .hidden", ""})
    static final class Awkward {
        @Option(
                names = {"-r", "--radius"},
                paramLabel = "R",
                description = "In Å. Default: ${DEFAULT-VALUE}.")
        int radius = 8;
    }

    @Test
    void textIsEscapedAndDefaultsAreFilledIn() {
        assertThat(ManPage.of(new CommandLine(new Awkward())))
                .contains(
                        ".SH NAME\ntool \\- Keeps 50% of it.\n",
                        ".nf\ntool \\(aqa b\\(aq C:\\ex\n\\&.hidden\n.fi\n",
                        ".TP\n.B \\-r, \\-\\-radius R\nIn \\[u00C5]. Default: 8.\n");
    }

    @Test
    void everyVerbHasAPageAndIsCompleted(@TempDir Path share) throws IOException {
        ShellHelp.main(new String[] {share.toString()});
        assertThat(share.resolve("man/man1/pcipg-fetch-dataset.1")).isNotEmptyFile();
        assertThat(share.resolve("man/man1/pcipg-predict.1")).content().contains("\\-\\-min\\-score S");
        for (String verb : Main.commandLine().getSubcommands().keySet()) {
            assertThat(share.resolve("man/man1/pcipg-" + verb + ".1")).isNotEmptyFile();
            assertThat(share.resolve("bash-completion/completions/pcipg"))
                    .content()
                    .contains("_picocli_pcipg_" + verb.replace("-", ""));
        }
    }
}
