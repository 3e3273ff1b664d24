/**
 * The back end for NVIDIA GPUs. It calls the user's own driver, NVRTC and cuBLAS through JNA, and its kernels are the
 * {@code .cu} resources. {@link org.pcipg.cuda.CudaTape} is the way in.
 */
@NullMarked
package org.pcipg.cuda;

import org.jspecify.annotations.NullMarked;
