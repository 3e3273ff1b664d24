package org.pcipg.cuda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.jna.Native;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.pcipg.internal.base.tensor.DeviceException;

/** Our kernels, as text and as a card's machine code. */
final class KernelSource {
    /** Each may use those before it. */
    private static final List<String> FILES =
            List.of("common.cu", "dense.cu", "norm.cu", "residues.cu", "network.cu", "loss.cu");

    private KernelSource() {}

    static String text() {
        StringBuilder text = new StringBuilder();
        for (String file : FILES) {
            try (InputStream in = requireNonNull(KernelSource.class.getResourceAsStream(file))) {
                text.append("#line 1 \"").append(file).append("\"\n").append(new String(in.readAllBytes(), UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return text.toString();
    }

    /** Compiles for a compute capability such as 90. Machine code, unlike PTX, suits a driver older than the toolkit. */
    static byte[] compile(Nvrtc nvrtc, int capability) {
        long[] program = new long[1];
        long[] size = new long[1];
        nvrtc.nvrtcCreateProgram(program, text(), "pcipg.cu", 0, 0, 0);
        try {
            String[] options = {"--gpu-architecture=sm_" + capability, "--std=c++17"};
            nvrtc.nvrtcCompileProgram(program[0], options.length, options);
            nvrtc.nvrtcGetCUBINSize(program[0], size);
            byte[] cubin = new byte[(int) size[0]];
            nvrtc.nvrtcGetCUBIN(program[0], cubin);
            return cubin;
        } catch (DeviceException e) {
            nvrtc.nvrtcGetProgramLogSize(program[0], size);
            byte[] log = new byte[(int) size[0]];
            nvrtc.nvrtcGetProgramLog(program[0], log);
            throw new DeviceException(
                    e.getMessage() + ": " + Native.toString(log).strip(), e);
        } finally {
            nvrtc.nvrtcDestroyProgram(program);
        }
    }
}
