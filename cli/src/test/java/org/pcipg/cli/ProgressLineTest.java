package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;
import org.pcipg.io.Progress;

class ProgressLineTest {
    private static String shown(boolean terminal) {
        StringWriter text = new StringWriter();
        long[] now = {0};
        Progress progress = new ProgressLine(new PrintWriter(text), terminal, () -> now[0]);
        for (int done = 10; done <= 14; done++, now[0] += 10_000_000_000L) {
            progress.step("Training", done, 14);
        }
        return text.toString();
    }

    @Test
    void aLogGetsAFewPlainLines() {
        assertThat(shown(false).lines())
                .containsExactly(
                        "Training 11/14, 30.0 s left", "Training 13/14, 10.0 s left", "Training 14/14, took 40.0 s");
    }

    @Test
    void aBriefStageIsSilentAndALongOneShowsItsTimeEvenWithoutSteps() {
        StringWriter text = new StringWriter();
        long[] now = {0};
        ProgressLine line = new ProgressLine(new PrintWriter(text), false, () -> now[0]);
        line.step("Calling", 0, 1);
        now[0] += 900_000_000;
        line.tick();
        line.step("Calling", 1, 1);
        line.begin("Writing");
        now[0] += 1_500_000_000;
        line.tick();
        assertThat(text.toString().lines()).containsExactly("Writing, 1.5 s so far");
    }

    @Test
    void aTerminalGetsOneLineRedrawn() {
        assertThat(shown(true)).contains("\rTraining [", "11/14, 30.0 s left").containsOnlyOnce("\n");
    }
}
