package org.pcipg.model.layers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import org.pcipg.graph.Graph;
import org.pcipg.io.InputException;
import org.pcipg.io.Source;
import org.pcipg.io.files.AtomicFile;
import org.pcipg.io.files.Safetensors;
import org.pcipg.io.files.Setting;
import org.pcipg.model.Architecture;
import org.pcipg.model.Checkpoint;
import org.pcipg.model.Embeddings;
import org.pcipg.model.Processor;
import org.pcipg.model.Training;
import org.pcipg.model.Variant;
import org.pcipg.network.Network;
import org.pcipg.protein.Chain;
import org.pcipg.tensor.ops.Tensor;

/** The content of a {@link Checkpoint}'s file. */
record SavedTraining(Path file) {
    /** Restores the tensors and the losses so far, and returns the number of steps done. */
    int restore(String fingerprint, Map<String, Tensor> state, float[] losses) {
        Safetensors stored = Safetensors.read(file);
        if (!stored.lines("fingerprint").equals(List.of(fingerprint))) {
            throw new InputException(file + ": this checkpoint is from other inputs or settings."
                    + " Repeat the original command with " + Setting.RESUME + ", or choose another folder");
        }
        state.forEach((name, tensor) -> tensor.set(stored.floats(name)));
        float[] past = stored.floats("losses");
        System.arraycopy(past, 0, losses, 0, past.length);
        return past.length;
    }

    void save(String fingerprint, Map<String, Tensor> state, float[] losses) {
        Safetensors stored = new Safetensors().put("losses", losses);
        state.forEach((name, tensor) -> stored.put(name, tensor.toArray(), tensor.columns()));
        AtomicFile.write(file, stored.putLines("fingerprint", List.of(fingerprint)));
    }

    /** Stored checkpoints hold a digest of this text, so its spelling is fixed. It leaves unsaid what is standard. */
    static String describe(Architecture a, Training t, long seed, Embeddings embeddings) {
        Variant v = a.variant();
        Processor p = t.processor();
        String variant = ", variant=Variant[residueLayer=%s, networkLayer=%s, loss=%s, leftOut=%s, "
                        .formatted(v.residueLayer(), v.networkLayer(), v.loss(), v.leftOut())
                + "input=Input[perResidue=%s, embeddingWidth=%s]]"
                        .formatted(v.input().perResidue(), v.input().embeddingWidth());
        String processor = ", processor=Processor[device=%s, precision=%s, card=%s]"
                .formatted(p.device(), p.precision(), p.card());
        return "Architecture[residueWidth=%s, networkWidth=%s, heads=%s, columns=%s"
                        .formatted(a.residueWidth(), a.networkWidth(), a.heads(), a.columns())
                + (v.equals(Variant.STANDARD) ? "" : variant)
                + "] Training[steps=%s, schedule=%s, rate=%s, ".formatted(t.steps(), t.schedule(), t.rate())
                + "penalty=%s, dropout=%s, hiddenEdges=%s, ".formatted(t.penalty(), t.dropout(), t.hiddenEdges())
                + "samples=%s, groups=%s".formatted(t.samples(), t.groups())
                + (p.equals(Processor.CPU) ? "" : processor)
                + "] " + seed
                + embeddings.sources().stream().map(Source::sha256).collect(joining());
    }

    /** A digest of all that training depends on. */
    static String fingerprint(Network network, List<Chain> chains, String settings) {
        Graph graph = network.graph();
        MessageDigest digest = Source.digest();
        digest.update(settings.getBytes(UTF_8));
        for (int v = 0; v < graph.size(); v++) {
            Chain chain = chains.get(v);
            digest.update(("\n" + network.names().get(v) + "\n" + chain.sequence() + "\n").getBytes(UTF_8));
            float[] xyz = chain.coordinates();
            ByteBuffer numbers = ByteBuffer.allocate(8 * graph.degree(v) + 4 * xyz.length);
            for (int arc = graph.start(v); arc < graph.end(v); arc++) {
                numbers.putInt(graph.target(arc)).putFloat(network.strength(arc));
            }
            numbers.asFloatBuffer().put(xyz);
            digest.update(numbers.array());
        }
        return Source.hex(digest);
    }
}
