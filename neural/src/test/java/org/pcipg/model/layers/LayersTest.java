package org.pcipg.model.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pcipg.graph.Graph;
import org.pcipg.parallel.Workers;
import org.pcipg.tensor.ops.CosineLoss;
import org.pcipg.tensor.ops.EdgeLoss;
import org.pcipg.tensor.ops.GraphBatch;
import org.pcipg.tensor.ops.Neighbourhoods;
import org.pcipg.tensor.ops.Tape;
import org.pcipg.tensor.ops.Tensor;
import tools.jackson.jr.ob.JSON;

/** The other layers against PyTorch Geometric's values, which {@code src/test/python/layers.py} printed. */
class LayersTest {
    private final Map<String, Object> cases = JSON.std.mapFrom(LayersTest.class.getResourceAsStream("layers.json"));
    private final Graph graph = Graph.of(6, new int[] {0, 1, 0, 2, 1, 2, 2, 3, 3, 5, 0, 5});
    private final Neighbourhoods edges = new Neighbourhoods(graph, (u, v) -> 1f / (u + v));
    private final Tensor x = Tensor.constant(6, 3).set(values("input", "x"));
    private final Tape tape = new Tape(new Workers(1));
    private final Weights weights = new Weights(1);

    @ParameterizedTest
    @ValueSource(strings = {"gcn", "graphconv", "chebnet", "lstm"})
    void residueLayersAgree(String name) {
        ResidueConvolution layer =
                switch (name) {
                    case "gcn" -> ResidueConvolution.gcn(weights, "b", 3, 4);
                    case "graphconv" -> ResidueConvolution.graphConv(weights, "b", 3, 4);
                    case "chebnet" -> ResidueConvolution.chebNet(weights, "b", 3, 4);
                    default -> ResidueConvolution.lstm(weights, "b", 3, 4);
                };
        weights.all.forEach((key, tensor) -> tensor.set(values(name, key)));
        assertThat(layer.apply(tape, new GraphBatch(x, List.of(graph))).toArray())
                .containsExactly(values(name, "output"), within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gatv2", "gin", "gine"})
    void networkLayersAgree(String name) {
        NetworkConvolution layer =
                switch (name) {
                    case "gatv2" -> NetworkConvolution.gatV2(weights, "b", 3, 2);
                    case "gin" -> NetworkConvolution.gin(weights, "b", 3, false);
                    default -> NetworkConvolution.gin(weights, "b", 3, true);
                };
        weights.all.forEach((key, tensor) -> tensor.set(values(name, key)));
        Weights.Linear identity = new Weights.Linear(
                Tensor.constant(3, 3).set(new float[] {1, 0, 0, 0, 1, 0, 0, 0, 1}), Tensor.constant(1, 3));
        assertThat(layer.apply(tape, x, edges, identity).toArray())
                .containsExactly(values(name, "output"), within(1e-4f));
    }

    @Test
    void theCosineLossAgrees() {
        int[] reverse = graph.reverseArcs();
        float[] strengths = new float[reverse.length];
        for (int arc = 0; arc < reverse.length; arc++) {
            strengths[arc] = 1f / (graph.target(arc) + graph.target(reverse[arc]));
        }
        assertThat(CosineLoss.apply(tape, x, new EdgeLoss.Target(graph, strengths, new int[0]))
                        .toArray())
                .containsExactly(values("input", "cosine loss"), within(1e-5f));
    }

    private float[] values(String name, String key) {
        return Oracle.flat(((Map<?, ?>) cases.get(name)).get(key));
    }
}
