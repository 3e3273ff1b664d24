package org.pcipg.model.layers;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.model.Processor;

class OracleTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theCpuAgrees(int index) throws IOException {
        new Oracle().assertAllAgrees(index, Processor.CPU);
    }
}
