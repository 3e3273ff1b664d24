package org.pcipg.model.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.pcipg.io.InputException;
import org.pcipg.model.Architecture;
import org.pcipg.model.Device;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.Variant;
import org.pcipg.tensor.Precision;

class ProcessorTest {
    @Test
    void withoutItsModuleAGpuIsRefusedByName() {
        assertThatThrownBy(() -> Processor.find(Device.CUDA, null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("pcipg-cuda");
    }

    @Test
    void aCheckpointsSettingsAreSpeltAsInStoredOnes() {
        Architecture small = new Architecture(8, 16, 2, 12);
        Training training = new Training(5, Training.Schedule.STAIRS, 1e-4, 0.01, 0.5, 0, 7, 1, Processor.CPU);
        assertThat(SavedTraining.describe(small, training, 3, Embeddings.NONE))
                .isEqualTo(
                        "Architecture[residueWidth=8, networkWidth=16, heads=2, columns=12] Training[steps=5,"
                                + " schedule=STAIRS, rate=1.0E-4, penalty=0.01, dropout=0.5, hiddenEdges=0.0, samples=7, groups=1] 3");
        assertThat(SavedTraining.describe(
                        small.with(Variant.STANDARD.with(Variant.Loss.BERNOULLI)),
                        training.on(new Processor(Device.CUDA, Precision.FP16, "T4")),
                        3,
                        Embeddings.NONE))
                .contains(
                        "columns=12, variant=Variant[residueLayer=SAGE, networkLayer=GAT, loss=BERNOULLI, leftOut=ELECTRONIC,"
                                + " input=Input[perResidue=true, embeddingWidth=0]]] Training[")
                .endsWith("groups=1, processor=Processor[device=CUDA, precision=FP16, card=T4]] 3");
    }
}
