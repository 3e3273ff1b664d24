/**
 * The back end for NVIDIA GPUs. It calls the user's own driver, NVRTC and cuBLAS through JNA, and its kernels are the
 * {@code .cu} resources.
 */
@NullMarked
package org.pcipg.cuda;

import org.jspecify.annotations.NullMarked;
