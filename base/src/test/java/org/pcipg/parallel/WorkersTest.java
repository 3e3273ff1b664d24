package org.pcipg.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class WorkersTest {
    @Test
    void theLowestFailureIsTheOneThrown() {
        try (Workers workers = new Workers(4)) {
            assertThatThrownBy(() -> workers.run(1000, i -> {
                        if (i % 100 == 37) {
                            throw new IllegalStateException("task " + i);
                        }
                    }))
                    .hasMessage("task 37");
        }
    }

    @Test
    void noTaskStartsAfterAnInterrupt() {
        AtomicInteger started = new AtomicInteger();
        try (Workers workers = new Workers(1)) {
            assertThatThrownBy(() -> workers.run(1000, i -> {
                        if (started.incrementAndGet() == 7) {
                            Thread.currentThread().interrupt();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(started).hasValue(7);
    }

    @Test
    @Timeout(60)
    void anInterruptReachesBlockedTasksOfNestedLoopsAndLeavesNoThread() {
        Thread caller = Thread.currentThread();
        Set<Thread> blocked = ConcurrentHashMap.newKeySet();
        AtomicInteger running = new AtomicInteger();
        try (Workers workers = new Workers(4)) {
            assertThatThrownBy(() -> workers.run(
                            2,
                            outer -> workers.run(1000, inner -> {
                                running.incrementAndGet();
                                blocked.add(Thread.currentThread());
                                if (blocked.size() == 4) {
                                    caller.interrupt();
                                }
                                while (!Thread.currentThread().isInterrupted()) {
                                    LockSupport.park();
                                }
                                running.decrementAndGet();
                            })))
                    .isInstanceOf(CancellationException.class);
            assertThat(running).hasValue(0);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(blocked).hasSize(4).filteredOn(Thread::isAlive).containsExactly(caller);
    }

    @Test
    void rangesCoverEveryItemOnce() {
        try (Workers workers = new Workers(3)) {
            assertThat(workers.sum(
                            101,
                            7,
                            1,
                            (from, to, sum) ->
                                    sum[0] += IntStream.range(from, to).sum()))
                    .containsExactly(5050);
        }
    }
}
