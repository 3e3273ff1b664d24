package org.pcipg.cuda;

import com.sun.jna.Library;

/** What we call of {@code cublas_v2.h}. */
interface Cublas extends Library {
    int CUBLAS_STATUS_ALLOC_FAILED = 3;
    int CUBLAS_OP_N = 0;
    int CUBLAS_OP_T = 1;
    int CUBLAS_COMPUTE_32F = 68;
    int CUBLAS_GEMM_DEFAULT = -1;
    int CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16;
    int CUDA_R_32F = 0;
    int CUDA_R_16F = 2;
    int CUDA_R_32I = 10;

    String cublasGetStatusString(int status);

    int cublasCreate_v2(long[] handle);

    int cublasDestroy_v2(long handle);

    int cublasSetStream_v2(long handle, long stream);

    int cublasSetWorkspace_v2(long handle, long workspace, long bytes);

    int cublasSetMathMode(long handle, int mode);

    int cublasGemmEx(
            long handle,
            int transposeA,
            int transposeB,
            int m,
            int n,
            int k,
            float[] alpha,
            long a,
            int aType,
            int aStride,
            long b,
            int bType,
            int bStride,
            float[] beta,
            long c,
            int cType,
            int cStride,
            int computeType,
            int algorithm);
}
