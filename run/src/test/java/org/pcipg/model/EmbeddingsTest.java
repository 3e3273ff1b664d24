package org.pcipg.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.Pcipg;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.run.Prediction;
import org.pcipg.run.RunFolder;

class EmbeddingsTest {
    private static final String RESIDUES = "A,1,.5,2\nA,2,-1,0\nA,3,4,1\nB,1,0,3\nB,2,2,2\n";

    private final Network network = SampleNetworks.network("A-B B-C A-C C-D");
    private final Chains chains =
            Chains.of(List.of(Chain.ofSequence("MKV"), Chain.ofSequence("MW"), Chain.ofSequence("GG"), Chain.NONE));

    @TempDir
    Path folder;

    private Embeddings table(String text) {
        return Embeddings.read(Samples.write(folder, "in.txt", text), network);
    }

    private static byte[] tensors() {
        byte[] header = """
                {"__metadata__":{"format":"pt"},"B":{"dtype":"F16","shape":[2],"data_offsets":[12,16]},
                "other":{"dtype":"I32","shape":[1],"data_offsets":[0,4]},
                "A":{"dtype":"F32","shape":[1,2],"data_offsets":[4,12]},
                "d":{"dtype":"BF16","shape":[2],"data_offsets":[16,20]}}""".getBytes(UTF_8);
        ByteBuffer file = ByteBuffer.allocate(28 + header.length).order(ByteOrder.LITTLE_ENDIAN);
        file.putLong(header.length).put(header).putInt(7).putFloat(1.5f).putFloat(-2);
        return file.putShort((short) 0xc200)
                .putShort((short) 1)
                .putShort((short) 0x3f80)
                .putShort((short) 0xc020)
                .array();
    }

    @Test
    void tensorsOfAnyTypeAndOrderAreRead() {
        Embeddings read = Embeddings.read(Samples.write(folder, "in.st", tensors()), network);
        assertThat(read.of(0)).containsExactly(1.5f, -2);
        assertThat(read.of(1)).containsExactly(-3, 0x1p-24f);
        assertThat(read.of(3)).containsExactly(1, -2.5f);
        assertThat(read.summary()).isEqualTo("3 of 4 proteins with 2 embedding values per protein");
    }

    @Test
    void damagedTensorsAreReadOrRefused() {
        for (int seed = 0; seed < 300; seed++) {
            Path file = Samples.write(folder, "in.st", Samples.damaged(tensors(), seed));
            Samples.answersOrRefuses(
                    () -> Embeddings.read(file, network),
                    read -> assertThat(read.input().embeddingWidth()).isPositive());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A\t0.5\t2\nB\t-1\t0\n",
                "Made in May\n\nprotein;0;1\na;0,5;2\nb;-1;0\nX;;\n",
                ",0,1\nB,-1,0\nA,5e-1,2\n"
            })
    void aTableIsReadAsItIsSaved(String text) {
        Embeddings read = table(text);
        assertThat(read.of(0)).containsExactly(0.5f, 2);
        assertThat(read.of(1)).containsExactly(-1, 0);
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "A 1 2|B 1 x, line 2: 'x' in column 3",
                "A 1 2|B 1 2 3, 'B' has 3 values in a row",
                "A 1 2|B 1 2|A 3 4, 'A' stands twice",
                "X 1 2|Y 1 2, almost none of its names",
                "A 1 2|A 5 2|B 3 4, 'A' has 2 rows"
            })
    void aBadTableIsRefused(String text, String message) {
        assertThatThrownBy(() ->
                        new Pcipg().embeddings(table(text.replace('|', '\n'))).fit(network, chains))
                .hasMessageContainingAll("in.txt", message);
    }

    @Test
    void residuesEmbeddingsReplaceTheDescriptorsAndAreRecorded() {
        Embeddings embeddings = table(RESIDUES);
        assertThat(embeddings.of(1)).containsExactly(0, 3, 2, 2);
        Pcipg pcipg = new Pcipg().steps(3).embeddings(embeddings);
        RunFolder.write(pcipg.predict(network, chains), folder.resolve("run"));
        Prediction stored = RunFolder.read(folder.resolve("run"));
        assertThat(stored.sources()).containsAll(embeddings.sources());
        Model model = stored.fit().model();
        assertThat(model.keyResidues(chains.list().get(0), embeddings.of(0)).scores())
                .hasSize(1)
                .containsExactly(stored.fit().keyResidues().get(0).scores(), within(1e-5f));
        assertThat(stored.fit().keyResidues().get(2).residues()).isEmpty();
        assertThatThrownBy(() -> model.keyResidues(chains.list().get(0))).hasMessageContaining("2 embedding values");
        assertThatThrownBy(() -> pcipg.predict(network)).hasMessageContaining("`sequences`");
    }

    @Test
    void proteinsWithOneEmbeddingEnterAlike() {
        Fit fit = new Pcipg()
                .steps(2)
                .variant(Variant.STANDARD.with(Variant.NetworkLayer.NONE))
                .embeddings(table("A 1 2\nB 7 0\nD 1 2\n"))
                .fit(network, chains);
        assertThat(fit.cosine(0, 3)).isGreaterThan(0.9999);
        assertThat(fit.cosine(0, 1)).isLessThan(0.9);
    }
}
