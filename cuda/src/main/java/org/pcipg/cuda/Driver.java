package org.pcipg.cuda;

import com.sun.jna.Library;
import com.sun.jna.Pointer;

/** What we call of {@code cuda.h}. A handle or a device address is a {@code long}, and an array receives a result. */
interface Driver extends Library {
    int CUDA_ERROR_OUT_OF_MEMORY = 2;
    int CUDA_ERROR_STUB_LIBRARY = 34;
    int CUDA_ERROR_NO_DEVICE = 100;
    int CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75;
    int CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76;
    int CU_STREAM_NON_BLOCKING = 1;
    int CU_STREAM_CAPTURE_MODE_RELAXED = 2;

    int cuGetErrorString(int error, Pointer[] text);

    int cuInit(int flags);

    int cuDriverGetVersion(int[] version);

    int cuDeviceGet(int[] device, int ordinal);

    int cuDeviceGetName(byte[] name, int length, int device);

    int cuDeviceGetAttribute(int[] value, int attribute, int device);

    int cuDevicePrimaryCtxRetain(long[] context, int device);

    int cuDevicePrimaryCtxRelease_v2(int device);

    int cuCtxPushCurrent_v2(long context);

    int cuCtxPopCurrent_v2(long[] context);

    int cuModuleLoadData(long[] module, byte[] image);

    int cuModuleGetFunction(long[] function, long module, String name);

    int cuModuleUnload(long module);

    int cuMemAlloc_v2(long[] address, long bytes);

    int cuMemFree_v2(long address);

    int cuMemcpyHtoDAsync_v2(long to, Pointer from, long bytes, long stream);

    int cuMemcpyDtoHAsync_v2(Pointer to, long from, long bytes, long stream);

    int cuStreamCreate(long[] stream, int flags);

    int cuStreamSynchronize(long stream);

    int cuStreamDestroy_v2(long stream);

    int cuStreamBeginCapture_v2(long stream, int mode);

    int cuStreamEndCapture(long stream, long[] graph);

    int cuGraphInstantiateWithFlags(long[] executable, long graph, long flags);

    int cuGraphLaunch(long executable, long stream);

    int cuGraphDestroy(long graph);

    int cuGraphExecDestroy(long executable);

    int cuLaunchKernel(
            long function,
            int gridX,
            int gridY,
            int gridZ,
            int blockX,
            int blockY,
            int blockZ,
            int sharedBytes,
            long stream,
            Pointer parameters,
            long extra);
}
