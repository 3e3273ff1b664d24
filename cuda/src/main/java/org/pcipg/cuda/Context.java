package org.pcipg.cuda;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.pcipg.io.files.Setting;
import org.pcipg.tensor.ops.DeviceException;

/** A card in use by the thread that opened it: its stream, our kernels and cuBLAS. Closing gives back all that was taken. */
final class Context implements AutoCloseable {
    /** What NVIDIA advises for Hopper. With a workspace of its own, cuBLAS allocates nothing while a graph is captured. */
    private static final long WORKSPACE = 32 << 20;

    final Driver driver;
    final Cublas cublas;
    final long stream;
    final long products;

    private final long module;
    private final Map<String, Long> kernels = new HashMap<>();

    /** The bytes at each address. */
    private final Map<Long, Long> allocations = new HashMap<>();

    private final Deque<Runnable> undoings = new ArrayDeque<>();

    Context(Card card) {
        driver = card.driver;
        cublas = card.cublas;
        byte[] cubin = KernelSource.compile(card.nvrtc, card.capability());
        try {
            long context = take(
                    out -> driver.cuDevicePrimaryCtxRetain(out, card.device),
                    taken -> driver.cuDevicePrimaryCtxRelease_v2(card.device));
            take(out -> driver.cuCtxPushCurrent_v2(context), taken -> driver.cuCtxPopCurrent_v2(new long[1]));
            onClose(() -> List.copyOf(allocations.keySet()).forEach(address -> onClose(() -> free(address))));
            module = take(out -> driver.cuModuleLoadData(out, cubin), driver::cuModuleUnload);
            stream = take(out -> driver.cuStreamCreate(out, Driver.CU_STREAM_NON_BLOCKING), driver::cuStreamDestroy_v2);
            products = take(cublas::cublasCreate_v2, cublas::cublasDestroy_v2);
            cublas.cublasSetStream_v2(products, stream); // first, as it resets the workspace
            cublas.cublasSetWorkspace_v2(products, allocate(WORKSPACE), WORKSPACE);
            cublas.cublasSetMathMode(products, Cublas.CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
            onClose(this::await);
        } catch (DeviceException e) {
            undoAll().forEach(e::addSuppressed);
            throw e;
        }
    }

    /** Returns the handle that a call writes. */
    static long handle(Consumer<long[]> call) {
        long[] out = new long[1];
        call.accept(out);
        return out[0];
    }

    private long take(Consumer<long[]> create, LongConsumer destroy) {
        long taken = handle(create);
        onClose(() -> destroy.accept(taken));
        return taken;
    }

    /** Adds a step to closing, which goes from the last to the first. */
    void onClose(Runnable undoing) {
        undoings.push(undoing);
    }

    long kernel(String name) {
        return kernels.computeIfAbsent(name, key -> handle(out -> driver.cuModuleGetFunction(out, module, key)));
    }

    long allocate(long bytes) {
        try {
            long address = handle(out -> driver.cuMemAlloc_v2(out, Math.max(1, bytes)));
            allocations.put(address, bytes);
            return address;
        } catch (DeviceException e) {
            long held = allocations.values().stream().mapToLong(size -> size).sum();
            throw new DeviceException(
                    e.getMessage() + ". Training held " + (held >> 20) + " MB there and asked for "
                            + ((bytes >> 20) + 1)
                            + " MB more. Stop other programs on it, or use the default profile or " + Setting.DEVICE
                            + " cpu",
                    e);
        }
    }

    /** No work that uses the memory may be under way. */
    void free(long address) {
        allocations.remove(address);
        driver.cuMemFree_v2(address);
    }

    void await() {
        driver.cuStreamSynchronize(stream);
    }

    @Override
    public void close() {
        List<DeviceException> failures = undoAll();
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    private List<DeviceException> undoAll() {
        List<DeviceException> failures = new ArrayList<>();
        while (!undoings.isEmpty()) {
            try {
                undoings.pop().run();
            } catch (DeviceException e) {
                failures.add(e);
            }
        }
        return failures;
    }
}
