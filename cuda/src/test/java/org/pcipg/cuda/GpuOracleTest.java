package org.pcipg.cuda;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.model.Device;
import org.pcipg.model.Processor;
import org.pcipg.model.layers.Oracle;
import org.pcipg.tensor.Precision;

class GpuOracleTest {
    @ParameterizedTest
    @CsvSource({"EMULATED,0", "EMULATED,1", "CARD,0", "CARD,1"})
    void aGpuAgreesInFullPrecision(Gpu gpu, int index) throws IOException {
        Oracle oracle = new Oracle();
        gpu.run(() -> oracle.assertAllAgrees(index, Processor.find(Device.CUDA, Precision.FP32)));
    }
}
