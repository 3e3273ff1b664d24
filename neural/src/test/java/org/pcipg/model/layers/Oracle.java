package org.pcipg.model.layers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.pcipg.io.Progress;
import org.pcipg.model.Architecture;
import org.pcipg.model.Device;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Fit;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.network.Network;
import org.pcipg.parallel.Workers;
import org.pcipg.protein.Chain;
import org.pcipg.protein.Chains;
import org.pcipg.protein.structure.AminoAcids;
import org.pcipg.tensor.ops.Backend;
import tools.jackson.jr.ob.JSON;

/** Replays two small cases that PyTorch Geometric computed in double precision. */
public final class Oracle {
    private final List<Object> cases;
    private final Workers workers = new Workers(2);

    public Oracle() throws IOException {
        try (InputStream in = new GZIPInputStream(Oracle.class.getResourceAsStream("oracle.json.gz"))) {
            cases = JSON.std.listFrom(in);
        }
    }

    public void assertAllAgrees(int index, Processor processor) {
        Trainer trainer = trainer(index, processor);
        // One gradient is ill-conditioned, and PyTorch's own floats miss it by 0.0015. The CPU's sums are partly
        // doubles.
        double share = processor.device() == Device.CPU ? 1e-3 : 3e-3;
        Fit untrained;
        try (Backend backend = trainer.openBackend()) {
            untrained = trainer.finish(backend, new float[0]);
            trainer.differentiate(backend, 0);
        }
        List<float[]> columns = untrained.memberships();
        float[] rows = new float[columns.size() * 8];
        for (int i = 0; i < rows.length; i++) {
            rows[i] = columns.get(i % columns.size())[i / columns.size()];
        }
        assertAgrees(share, "membership", rows, field(cases.get(index), "membership"));

        Map<?, ?> expected = (Map<?, ?>) field(cases.get(index), "gradients");
        assertThat(Set.<Object>copyOf(trainer.model.weights.parameters.keySet()))
                .isEqualTo(expected.keySet());
        trainer.model.weights.parameters.forEach(
                (name, tensor) -> assertAgrees(share, name, tensor.gradientToArray(), expected.get(name)));

        float[] losses = trainer(index, processor).train(null, Progress.SILENT).losses();
        assertAgrees(share, "losses", losses, field(cases.get(index), "loss_before_each_step"));
    }

    private static void assertAgrees(double share, String name, float[] actual, Object nested) {
        float[] expected = flat(nested);
        double largest = IntStream.range(0, expected.length)
                .mapToDouble(i -> Math.abs(expected[i]))
                .max()
                .orElseThrow();
        // The bias before a batch norm has no gradient at all, so what floats give for it is rounding alone.
        double floor = largest < 1e-9 ? 2e-4 : 1e-5;
        assertThat(actual).as(name).containsExactly(expected, within((float) (share * (largest + 1e3 * floor))));
    }

    private Trainer trainer(int index, Processor processor) {
        Object data = cases.get(index);
        float[] ends = flat(field(data, "edges"));
        Object strengths = field(data, "strength");
        Network.Builder builder = Network.builder();
        for (int e = 0; e < ends.length / 2; e++) {
            builder.add("P" + ends[2 * e], "P" + ends[2 * e + 1], strengths == null ? 1 : flat(strengths)[e]);
        }
        List<Chain> chains =
                ((List<?>) field(data, "chains")).stream().map(Oracle::chain).toList();
        Object weights = field(data, "weights");
        Architecture architecture = new Architecture(
                flat(field(weights, "residue.0.norm.bias")).length, flat(field(weights, "widen.1.bias")).length, 2, 7);
        int steps = flat(field(data, "loss_before_each_step")).length;
        Training training =
                new Training(steps, Training.Schedule.STAIRS, 0.001, 0.01, 0, 0, Training.ALL, 1, processor);
        Trainer trainer =
                new Trainer(builder.build(), Chains.of(chains), Embeddings.NONE, architecture, training, 0, workers);
        trainer.model.weights.parameters.forEach((name, tensor) -> tensor.set(flat(field(weights, name))));
        return trainer;
    }

    private static Chain chain(Object data) {
        String sequence = ((List<?>) field(data, "residues"))
                .stream()
                        .map(code -> String.valueOf(AminoAcids.letter((String) code)))
                        .collect(joining());
        return new Chain(
                "A", sequence, new int[sequence.length()], " ".repeat(sequence.length()), flat(field(data, "xyz")));
    }

    private static Object field(Object object, String name) {
        return ((Map<?, ?>) object).get(name);
    }

    static float[] flat(Object nested) {
        double[] values = leaves(nested).toArray();
        float[] floats = new float[values.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) values[i];
        }
        return floats;
    }

    private static DoubleStream leaves(Object nested) {
        return nested instanceof List<?> list
                ? list.stream().flatMapToDouble(Oracle::leaves)
                : DoubleStream.of(((Number) nested).doubleValue());
    }
}
