package org.pcipg.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pcipg.model.Variant;
import org.pcipg.run.RunFolder;

class TrainingOptionsTest {
    private final StringWriter notes = new StringWriter();

    @TempDir
    Path folder;

    private int predict(String... options) throws IOException {
        Path pairs = Files.writeString(folder.resolve("pairs.tsv"), "A\tB\nB\tC\nA\tC\nC\tD\n");
        Stream<String> start = Stream.of(
                "predict",
                pairs.toString(),
                "--steps",
                "2",
                "-o",
                folder.resolve("run").toString());
        return Main.run(
                new PrintWriter(new StringWriter()),
                new PrintWriter(notes, true),
                Stream.concat(start, Stream.of(options)).toArray(String[]::new));
    }

    @Test
    void theVariantEmbeddingsAndDeviceAreSaidAndStored() throws IOException {
        Path vectors = Files.writeString(folder.resolve("esm.csv"), "A,1,2,0\nB,0,1,1\nD,3,0,1\n");
        assertThat(predict("--network-layer", "gatv2", "--loss", "cosine", "--embeddings", vectors.toString()))
                .isZero();
        assertThat(notes.toString())
                .contains("Using the CPU in FP32", "3 of 4 proteins with 3 embedding values per protein");
        assertThat(RunFolder.read(folder.resolve("run"))
                        .settings()
                        .architecture()
                        .variant())
                .isEqualTo(Variant.STANDARD
                        .with(Variant.NetworkLayer.GATV2)
                        .with(Variant.Loss.COSINE)
                        .with(new Variant.Input(false, 3)));
    }

    @Test
    void aDeviceThatCannotServeEndsTheRunAndLeavesNoFolder() throws IOException {
        assertThat(predict("--device", "cuda", "--residue-layer", "lstm")).isEqualTo(Main.BAD_INPUT);
        assertThat(predict("--precision", "fp16")).isEqualTo(Main.BAD_INPUT);
        assertThat(notes.toString()).contains("sage and gat", "needs --device cuda");
        assertThat(folder.resolve("run")).doesNotExist();
    }
}
