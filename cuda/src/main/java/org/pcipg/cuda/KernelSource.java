package org.pcipg.cuda;

import static java.util.stream.Collectors.joining;

import com.sun.jna.Native;
import java.util.List;
import org.pcipg.io.files.Resources;
import org.pcipg.tensor.ops.DeviceException;

/** Our kernels, as text and as a card's machine code. */
final class KernelSource {
    /** Each may use those before it. */
    private static final List<String> FILES =
            List.of("common.cu", "dense.cu", "norm.cu", "residues.cu", "network.cu", "loss.cu");

    private KernelSource() {}

    static String text() {
        return FILES.stream()
                .map(file -> "#line 1 \"" + file + "\"\n" + Resources.text(KernelSource.class, file))
                .collect(joining());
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
