/** The back end for NVIDIA GPUs. It calls the user's own driver, NVRTC and cuBLAS through JNA, and its kernels are the {@code .cu} resources. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("requires-automatic")
open module org.pcipg.cuda {
    requires org.pcipg;
    requires com.sun.jna;

    provides org.pcipg.tensor.ops.Accelerator with
            org.pcipg.cuda.Cuda;
}
