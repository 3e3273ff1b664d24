package org.pcipg.cuda;

import com.sun.jna.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pcipg.cuda.Buffer.Element;
import org.pcipg.tensor.Precision;

/**
 * Device memory, and copies to and from it. As the CPU's tape does, it hands out the same buffers in the same order after
 * each {@link #reset}, which is what lets a step repeat the calls of the last.
 */
final class Workspace {
    private static final class Slot {
        long address;
        long bytes = -1;

        /** What its values were made from, if they came from the host. */
        @Nullable
        Object origin;
    }

    private final Context context;
    private final Batches batches;
    private final List<Slot> slots = new ArrayList<>();
    private int slotsInUse;

    Workspace(Context context, Batches batches) {
        this.context = context;
        this.batches = batches;
    }

    /** Returns undefined values that last until the context closes. */
    Buffer lasting(int rows, int columns, Element type) {
        return new Buffer(context.allocate((long) rows * columns * type.bytes), rows, columns, type);
    }

    /** Returns undefined values that last until the next reset. */
    Buffer take(int rows, int columns, Element type) {
        if (slotsInUse == slots.size()) {
            slots.add(new Slot());
        }
        Slot slot = slots.get(slotsInUse++);
        long bytes = (long) rows * columns * type.bytes;
        if (slot.bytes < bytes) {
            if (slot.bytes >= 0) {
                context.await();
                context.free(slot.address);
            }
            slot.address = context.allocate(bytes);
            slot.bytes = bytes;
        }
        slot.origin = null;
        return new Buffer(slot.address, rows, columns, type);
    }

    Buffer floats(int rows, int columns) {
        return take(rows, columns, Element.FLOAT);
    }

    Buffer ints(int count) {
        return take(count, 1, Element.INT);
    }

    Buffer holding(int[] values) {
        return holding(values, values.length, Element.INT, to -> to.write(0, values, 0, values.length));
    }

    Buffer holding(float[] values) {
        return holding(values, values.length, Element.FLOAT, to -> to.write(0, values, 0, values.length));
    }

    /**
     * Returns indices that are made of an immutable origin, padded with zeros to a count. The stream runs only if the last
     * step did not leave them here.
     *
     * @param kind tells apart the arrays that are made of one origin
     */
    Buffer holding(String kind, Object origin, int count, IntStream values) {
        Consumer<Memory> writer = to -> to.write(0, Arrays.copyOf(values.toArray(), count), 0, count);
        return holding(List.of(kind, origin), count, Element.INT, writer);
    }

    private Buffer holding(Object origin, int count, Element type, Consumer<Memory> writer) {
        boolean there = slotsInUse < slots.size() && origin.equals(slots.get(slotsInUse).origin);
        Buffer buffer = take(count, 1, type);
        if (!there) {
            upload(buffer, writer);
        }
        slots.get(slotsInUse - 1).origin = origin;
        return buffer;
    }

    /** Copies at once, ahead of the pending calls. So none of those may use the buffer. */
    void upload(Buffer buffer, float[] values) {
        upload(buffer, to -> to.write(0, values, 0, values.length));
    }

    private void upload(Buffer buffer, Consumer<Memory> writer) {
        if (buffer.size() > 0) {
            try (Memory host = new Memory(buffer.bytes())) {
                writer.accept(host);
                context.driver.cuMemcpyHtoDAsync_v2(buffer.address(), host, buffer.bytes(), context.stream);
                context.await();
            }
        }
    }

    float[] readFloats(Buffer buffer) {
        float[] values = new float[(int) buffer.size()];
        download(buffer, from -> {
            if (buffer.type() == Element.FLOAT) {
                from.read(0, values, 0, values.length);
                return;
            }
            short[] halves = from.getShortArray(0, values.length);
            for (int i = 0; i < values.length; i++) {
                values[i] = Precision.widen(halves[i]);
            }
        });
        return values;
    }

    int[] readInts(Buffer buffer) {
        int[] values = new int[(int) buffer.size()];
        download(buffer, from -> from.read(0, values, 0, values.length));
        return values;
    }

    private void download(Buffer buffer, Consumer<Memory> reader) {
        batches.flush();
        if (buffer.size() > 0) {
            try (Memory host = new Memory(buffer.bytes())) {
                context.driver.cuMemcpyDtoHAsync_v2(host, buffer.address(), buffer.bytes(), context.stream);
                context.await();
                reader.accept(host);
            }
        }
    }

    void reset() {
        batches.flush();
        slotsInUse = 0;
    }
}
