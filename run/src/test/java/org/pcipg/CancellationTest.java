package org.pcipg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.calling.Selection;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;
import org.pcipg.run.store.RunWriter;
import org.pcipg.simulation.Coils;
import org.pcipg.simulation.Interactome;

class CancellationTest {
    private final Network network = Interactome.simulate(200, 2, 1).network();

    @TempDir
    Path folder;

    private static void assertCancelled(ThrowingCallable call) {
        try {
            assertThatThrownBy(call).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static List<Thread> workers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("pcipg-worker"))
                .toList();
    }

    /** Before training, during it, and after it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 2, 4})
    void predictingStopsWithinTheStepAndLeavesNoThread(int step) {
        List<Thread> before = workers();
        AtomicInteger reached = new AtomicInteger();
        Pcipg pcipg = new Pcipg().steps(4).threads(3).progress((stage, done, total) -> {
            reached.set(done);
            if (done == step) {
                Thread.currentThread().interrupt();
            }
        });
        assertCancelled(() -> pcipg.predict(network, Coils.simulate(network, 1)));
        assertThat(reached).hasValue(step);
        assertThat(workers()).isSubsetOf(before);
    }

    @Test
    void readingStopsMidway() throws IOException {
        Path file = Files.writeString(folder.resolve("pairs.tsv"), "A B\n".repeat(200_000));
        AtomicInteger rows = new AtomicInteger();
        assertCancelled(() -> InputFile.read(file, input -> {
            Table table = new Table(input);
            Thread.currentThread().interrupt();
            table.rows().forEach(row -> rows.incrementAndGet());
            return table;
        }));
        assertThat(rows).hasValueBetween(1, 100_000);
    }

    @Test
    void writingStopsAndLeavesTheEarlierRunWhole() {
        Prediction prediction = new Pcipg().steps(1).predict(network);
        RunFolder.write(prediction, folder);
        try (RunWriter writer = RunWriter.open(folder, false)) {
            Thread.currentThread().interrupt();
            assertCancelled(() -> writer.write(prediction.with(new Selection(0.0, 2))));
        }
        assertThat(RunFolder.read(folder).complexes()).isEqualTo(prediction.complexes());
    }
}
