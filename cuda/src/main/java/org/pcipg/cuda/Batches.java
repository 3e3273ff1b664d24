package org.pcipg.cuda;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Collects calls until a result is needed. Training repeats the same batches, so one that comes a second time is captured
 * as a graph, and costs a single launch from then on. Its first, plain run has let cuBLAS load what it needs.
 */
final class Batches {
    /** Enough for the forward and backward passes of every group of chains, at a few loss scales. */
    private static final int REMEMBERED = 128;

    private final Context context;
    private final List<Call> pending = new ArrayList<>();
    private final Set<List<Call>> seen = new HashSet<>();
    private final Map<List<Call>, Long> graphs = new HashMap<>();

    Batches(Context context) {
        this.context = context;
        context.onClose(() ->
                graphs.values().forEach(graph -> context.onClose(() -> context.driver.cuGraphExecDestroy(graph))));
    }

    void add(Call call) {
        pending.add(call);
    }

    /** Starts the calls so far, without waiting for them. */
    void flush() {
        List<Call> calls = List.copyOf(pending);
        pending.clear();
        if (calls.isEmpty()) {
            return;
        }
        if (seen.contains(calls)) {
            if (!graphs.containsKey(calls)) {
                capture(calls);
            }
            context.driver.cuGraphLaunch(requireNonNull(graphs.get(calls)), context.stream);
            return;
        }
        if (seen.size() == REMEMBERED) {
            context.await();
            seen.forEach(old -> Optional.ofNullable(graphs.remove(old)).ifPresent(context.driver::cuGraphExecDestroy));
            seen.clear();
        }
        seen.add(calls);
        calls.forEach(call -> call.issue(context));
    }

    private void capture(List<Call> calls) {
        Driver driver = context.driver;
        long[] graph = new long[1];
        driver.cuStreamBeginCapture_v2(context.stream, Driver.CU_STREAM_CAPTURE_MODE_RELAXED);
        try {
            try {
                calls.forEach(call -> call.issue(context));
            } finally {
                driver.cuStreamEndCapture(context.stream, graph);
            }
            graphs.put(calls, Context.handle(out -> driver.cuGraphInstantiateWithFlags(out, graph[0], 0)));
        } finally {
            if (graph[0] != 0) {
                driver.cuGraphDestroy(graph[0]);
            }
        }
    }
}
