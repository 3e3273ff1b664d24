package org.pcipg.cuda;

import com.sun.jna.Library;

/** What we call of {@code nvrtc.h}. */
interface Nvrtc extends Library {
    int NVRTC_ERROR_INVALID_OPTION = 5;

    String nvrtcGetErrorString(int result);

    int nvrtcCreateProgram(long[] program, String source, String name, int headerCount, long headers, long names);

    int nvrtcCompileProgram(long program, int optionCount, String[] options);

    int nvrtcGetProgramLogSize(long program, long[] size);

    int nvrtcGetProgramLog(long program, byte[] log);

    int nvrtcGetCUBINSize(long program, long[] size);

    int nvrtcGetCUBIN(long program, byte[] cubin);

    int nvrtcDestroyProgram(long[] program);
}
