package org.pcipg.cuda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Pcipg;
import org.pcipg.SampleNetworks;
import org.pcipg.Samples;
import org.pcipg.io.InputException;
import org.pcipg.model.Device;
import org.pcipg.model.Variant;
import org.pcipg.network.Network;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Backend;
import org.pcipg.tensor.ops.DeviceException;
import org.pcipg.tensor.ops.Tensor;

/** What a user is told when a GPU cannot be used. {@link Gpu#run} checks each time that all was given back. */
class FailureTest {
    private final Network network = SampleNetworks.network("A-B B-C A-C C-D");
    private final Pcipg pcipg = new Pcipg().steps(2).device(Device.CUDA);

    @TempDir
    Path folder;

    private void assertRefused(String... words) {
        assertThatThrownBy(() -> pcipg.predict(network))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(words);
    }

    private static void with(String setting, long value, Runnable test) {
        long old = Emulator.controls().emulator_get(setting);
        Emulator.controls().emulator_set(setting, value);
        try {
            Gpu.EMULATED.run(test);
        } finally {
            Emulator.controls().emulator_set(setting, old);
        }
    }

    @Test
    void aMissingDriverIsNamed() {
        Gpu.from(folder, () -> assertRefused("no NVIDIA driver", "`device` cpu"));
    }

    @Test
    void aMissingOrBrokenPartOfTheToolkitIsNamed() throws IOException {
        Emulator.controls();
        Files.createSymbolicLink(folder.resolve("libcuda.so.1"), Emulator.FOLDER.resolve("libcuda.so.1"));
        Gpu.from(folder, () -> assertRefused("NVRTC was not found", "CUDA_HOME"));
        Files.createSymbolicLink(folder.resolve("libnvrtc.so.12"), Emulator.FOLDER.resolve("libcuda.so.1"));
        Gpu.from(folder, () -> assertRefused("cuBLAS was not found"));
        Samples.write(folder, "libcublas.so.12", "half a download");
        Gpu.from(folder, () -> assertRefused("libcublas.so.12 cannot be loaded"));
    }

    @ParameterizedTest
    @CsvSource({
        "devices, 0, finds no GPU",
        "version, 11080, the NVIDIA driver is for CUDA 11",
        "version, 12040, NVRTC was not found (libnvrtc.so.12)",
        "major, 5, cannot compile for this GPU",
        "limit, 1000, too little free memory",
        "limit, 33700000, Training held 32 MB there",
        "failing cublasGemmEx, 1, cublasGemmEx returned 999"
    })
    void aCardThatWillNotServeSaysWhy(String setting, long value, String message) {
        with(setting, value, () -> assertRefused("cannot train on the GPU", message));
    }

    @Test
    void whicheverCallFailsIsReported() {
        Runnable work = () -> {
            try (Backend backend = new Cuda().open(Precision.FP16)) {
                Tensor x = Tensor.parameter(2, 2);
                for (int pass = 0; pass < 3; pass++) {
                    Tensor y = backend.relu(x);
                    backend.backward(backend.multiply(y, true, y, false, null), 1);
                    backend.reset();
                }
            }
        };
        long before = Emulator.controls().emulator_get("calls");
        Gpu.EMULATED.run(work);
        long count = Emulator.controls().emulator_get("calls") - before;
        assertThat(count).isGreaterThan(50);
        for (int call = 1; call <= count; call++) {
            with(
                    "failing call",
                    Emulator.controls().emulator_get("calls") + call,
                    () -> assertThatThrownBy(work::run)
                            .isInstanceOf(DeviceException.class)
                            .hasMessageContaining("returned 999"));
        }
    }

    @Test
    void theEmulatorNoticesAKernelThatMisbehaves() {
        Map<String, Consumer<Recorder>> faults = Map.of(
                "out of bounds",
                        gpu -> gpu.byCells(
                                "gather",
                                gpu.memory.floats(1, 8),
                                gpu.memory.floats(2, 8),
                                gpu.memory.holding(new int[] {2}),
                                false),
                "never written", gpu -> gpu.copy(gpu.memory.floats(2, 8), 2, Buffer.Element.FLOAT),
                "a race",
                        gpu -> gpu.byCells(
                                "scatter",
                                gpu.memory.holding(new float[2]),
                                gpu.memory.floats(1, 1),
                                gpu.memory.holding(new int[2]),
                                false),
                "number of arguments", gpu -> gpu.byCells("fill", gpu.memory.floats(1, 8)));
        faults.forEach((words, fault) -> Gpu.EMULATED.run(() -> {
            assertThatThrownBy(() -> {
                        try (CudaTape tape = (CudaTape) new Cuda().open(Precision.FP32)) {
                            fault.accept(tape.gpu);
                            tape.reset();
                        }
                    })
                    .isInstanceOf(DeviceException.class);
            assertThat(Emulator.controls().emulator_problem()).contains(words);
        }));
    }

    @Test
    void whatADeviceLacksIsRefusedBeforeTraining() {
        pcipg.variant(Variant.STANDARD.with(Variant.NetworkLayer.GIN));
        assertRefused("sage and gat", "cpu");
        pcipg.device(Device.AUTO).precision(Precision.FP16);
        assertRefused("`precision` fp16 needs `device` cuda");
    }

    /** Predicts in a class loader of its own, which refuses JNA and this package. */
    @Test
    void theCpuLoadsNothingOfCuda() throws Exception {
        List<URL> paths = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            paths.add(Path.of(entry).toUri().toURL());
        }
        ClassLoader others = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                assertThat(name).doesNotStartWith("com.sun.jna").doesNotStartWith("org.pcipg.cuda");
                if (name.startsWith("org.pcipg")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        try (URLClassLoader loader = new URLClassLoader(paths.toArray(URL[]::new), others)) {
            Class<?> networks = loader.loadClass(Network.class.getName());
            Object read = networks.getMethod("read", Path.class)
                    .invoke(null, Samples.write(folder, "pairs.tsv", "A\tB\nB\tC\n"));
            Class<?> front = loader.loadClass(Pcipg.class.getName());
            assertThat(front.getMethod("predict", networks)
                            .invoke(front.getConstructor().newInstance(), read)
                            .getClass()
                            .getClassLoader())
                    .isSameAs(loader);
        }
    }
}
