package org.pcipg.cuda;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pcipg.Samples;
import org.pcipg.io.files.Resources;
import org.pcipg.tensor.ops.DeviceException;

/** What NVIDIA's own toolkit can tell us without a card. Each test is skipped where its part is not installed. */
class ToolkitTest {
    @TempDir
    Path folder;

    @Test
    void nvrtcCompilesEveryKernel() {
        Nvrtc nvrtc;
        try {
            nvrtc = Installation.nvrtc(Installation.NEWEST);
        } catch (DeviceException e) {
            abort(e.getMessage());
            return;
        }
        assertThat(new String(KernelSource.compile(nvrtc, 90), ISO_8859_1))
                .startsWith("\177ELF")
                .contains(Emulator.kernelNames().stream()
                        .map(name -> ".text." + name + "\0")
                        .toList());
        assertThatThrownBy(() -> KernelSource.compile(nvrtc, 10)).hasMessageContaining("cannot compile for this GPU");
    }

    @Test
    void nvccCompilesEveryKernelWithoutAWarning() throws IOException {
        Path nvcc = installed("bin/nvcc");
        Path source = Samples.write(folder, "kernels.cu", KernelSource.text());
        Path ptx = folder.resolve("kernels.ptx");
        assertThat(Emulator.run(List.of(
                        nvcc.toString(),
                        "-std=c++17",
                        "-arch=sm_75",
                        "-Werror=all-warnings",
                        "-ptx",
                        source.toString(),
                        "-o",
                        ptx.toString())))
                .isEmpty();
        assertThat(Files.readString(ptx))
                .contains(Emulator.kernelNames().stream()
                        .map(name -> ".entry " + name + "(")
                        .toList())
                .as("no float atomics, no shared memory and no barriers")
                .doesNotContainPattern("(atom|red)\\S*\\.f(16|32|64)|\\.shared|bar\\.sync|shfl");
    }

    /** Has g++ compare each constant, each function's version and the width and kind of each of its parameters. */
    @ParameterizedTest
    @CsvSource({"org.pcipg.cuda.Driver, cuda.h", "org.pcipg.cuda.Nvrtc, nvrtc.h", "org.pcipg.cuda.Cublas, cublas_v2.h"})
    void theBindingsAgreeWithTheHeader(Class<?> binding, String header) throws IOException, IllegalAccessException {
        StringBuilder source =
                new StringBuilder("#include <" + header + ">\n" + Resources.text(ToolkitTest.class, "bindings.h"));
        for (Field constant : binding.getDeclaredFields()) {
            source.append("static_assert(%s == %d);\n".formatted(constant.getName(), constant.getInt(null)));
        }
        for (Method method : binding.getDeclaredMethods()) {
            String name = method.getName();
            String types = Stream.concat(Stream.of(method.getReturnType()), Stream.of(method.getParameterTypes()))
                    .map(type -> type.getSimpleName().replace("[]", "s") + "_")
                    .collect(joining(", "));
            source.append("static_assert(Java<%s>::calls(%s));\n"
                    .formatted(types, name.equals("cublasGemmEx") ? "C_GEMM" : name));
            source.append("static_assert(NAME(%s) == \"%s\");\n".formatted(name.replaceFirst("_v2$", ""), name));
        }
        Path include = installed("include/" + header, "targets/x86_64-linux/include/" + header)
                .getParent();
        Emulator.compile(Samples.write(folder, "check.cpp", source.toString()), "-fsyntax-only", "-I" + include);
    }

    private static Path installed(String... names) {
        Optional<Path> found = Installation.homes().stream()
                .flatMap(home -> Stream.of(names).map(home::resolve))
                .filter(Files::exists)
                .findFirst();
        assumeTrue(found.isPresent(), names[0] + " is not installed");
        return found.orElseThrow();
    }
}
