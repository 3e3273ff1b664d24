package org.pcipg.parallel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A fixed set of threads, the caller's among them. Work is cut into pieces by its size alone and partial sums are added
 * in order, so one thread and sixty give the same bits.
 *
 * <p>Interrupting the thread that made the workers cancels them for good. No further task starts, those under way are
 * interrupted, and once they have ended the loop throws a {@link CancellationException}.
 */
public final class Workers implements AutoCloseable {
    /** Waking a parked thread costs about as long as this many spins, and more than many of our loops. */
    private static final int SPINS = 4000;

    private final int threads;
    private final Thread owner = Thread.currentThread();
    private final Queue<Thread> started = new ConcurrentLinkedQueue<>();
    private final ThreadPoolExecutor helpers;
    private volatile boolean cancelled;

    /** How many loops the owner is in. */
    private int depth;

    /** Uses every processor. */
    public Workers() {
        this(Runtime.getRuntime().availableProcessors());
    }

    public Workers(int threads) {
        this.threads = threads;
        int size = Math.max(1, threads - 1);
        // A loop needs no helper to end, so one that comes after a cancellation may go without.
        helpers = new ThreadPoolExecutor(
                size,
                size,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                this::helper,
                new ThreadPoolExecutor.DiscardPolicy());
    }

    private Thread helper(Runnable job) {
        Thread thread = new Thread(job, "pcipg-worker");
        thread.setDaemon(true);
        started.add(thread);
        return thread;
    }

    /** Work on the items from {@code from} up to {@code to}. */
    public interface Range {
        void run(int from, int to);
    }

    /** Work on a range of items that adds to a sum of its own. */
    public interface Summand {
        void add(int from, int to, float[] sum);
    }

    public int threads() {
        return threads;
    }

    /** Runs tasks {@code 0..count-1}. If some fail, throws what the lowest of them threw. */
    public void run(int count, IntConsumer task) {
        Loop loop = new Loop(count, task);
        for (int i = 1; i < Math.min(threads, count); i++) {
            helpers.execute(loop);
        }
        boolean outermost = Thread.currentThread() == owner && depth++ == 0;
        try {
            loop.run();
            loop.finish(outermost);
        } finally {
            depth -= Thread.currentThread() == owner ? 1 : 0;
        }
    }

    /** Returns the results of tasks {@code 0..count-1}, in order. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        run(count, i -> results.set(i, task.apply(i)));
        return Collections.unmodifiableList(results);
    }

    /** Returns the result for each item, in order. Runs of items share a scratch space, which each must leave clean. */
    public <T, S, R> List<R> map(List<T> items, Supplier<S> scratch, BiFunction<T, S, R> task) {
        List<R> results = new ArrayList<>(Collections.nCopies(items.size(), null));
        ranges(items.size(), 1 + items.size() / (4 * threads), (from, to) -> {
            S space = scratch.get();
            for (int i = from; i < to; i++) {
                results.set(i, task.apply(items.get(i), space));
            }
        });
        return results;
    }

    /** Covers {@code count} items with ranges of {@code grain}. */
    public void ranges(int count, int grain, Range range) {
        run(pieces(count, grain), i -> range.run(i * grain, (int) Math.min(count, (i + 1L) * grain)));
    }

    /** Covers {@code count} items with ranges of {@code grain}, and adds up their sums of the given length. */
    public double[] sum(int count, int grain, int length, Summand summand) {
        float[][] parts = new float[pieces(count, grain)][];
        ranges(count, grain, (from, to) -> {
            float[] part = new float[length];
            summand.add(from, to, part);
            parts[from / grain] = part;
        });
        double[] total = new double[length];
        for (float[] part : parts) {
            for (int i = 0; i < length; i++) {
                total[i] += part[i];
            }
        }
        return total;
    }

    /** Returns how many pieces of {@code grain} cover {@code count} items. */
    public static int pieces(int count, int grain) {
        return -Math.floorDiv(-count, grain);
    }

    /** Returns once every thread has ended. */
    @Override
    public void close() {
        helpers.shutdown();
        started.forEach(thread -> await(thread::join));
    }

    private boolean isCancelled() {
        if (owner.isInterrupted()) {
            cancel();
        }
        return cancelled;
    }

    private void cancel() {
        if (!cancelled) {
            cancelled = true;
            helpers.shutdownNow();
        }
    }

    private interface Wait {
        void run() throws InterruptedException;
    }

    /** Waits to the end even if interrupted, so that no task outlives its loop. */
    private void await(Wait wait) {
        try {
            wait.run();
        } catch (InterruptedException e) {
            cancel();
            await(wait);
            Thread.currentThread().interrupt();
        }
    }

    private final class Loop implements Runnable {
        private final int count;
        private final IntConsumer task;
        private final AtomicInteger next = new AtomicInteger();
        private final CountDownLatch unfinished;
        private volatile int firstFailed = Integer.MAX_VALUE;
        private volatile @Nullable Throwable failure;

        Loop(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
            unfinished = new CountDownLatch(count);
        }

        @Override
        public void run() {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                try {
                    if (i < firstFailed && !isCancelled()) {
                        task.accept(i);
                    }
                } catch (RuntimeException | Error e) {
                    fail(i, e);
                }
                unfinished.countDown();
            }
        }

        private synchronized void fail(int index, Throwable cause) {
            if (index < firstFailed) {
                firstFailed = index;
                failure = cause;
            }
        }

        /** A thread that is in no task of its own can help with the loops that the remaining tasks start. */
        void finish(boolean free) {
            for (int spin = 0; spin < SPINS && unfinished.getCount() > 0; spin++) {
                Thread.onSpinWait();
            }
            await(() -> {
                while (!unfinished.await(free ? 200 : Long.MAX_VALUE, TimeUnit.MICROSECONDS)) {
                    for (Runnable inner = helpers.getQueue().poll();
                            inner != null;
                            inner = helpers.getQueue().poll()) {
                        inner.run();
                    }
                }
            });
            if (isCancelled()) {
                throw Cancellation.exception();
            }
            if (failure instanceof RuntimeException e) {
                throw e;
            }
            if (failure instanceof Error e) {
                throw e;
            }
        }
    }
}
