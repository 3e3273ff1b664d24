package org.pcipg.run.store;

import static org.pcipg.run.store.StoredData.list;
import static org.pcipg.run.store.StoredData.map;

import java.util.List;
import java.util.Map;
import org.pcipg.io.FileContent;
import org.pcipg.io.files.Safetensors;
import org.pcipg.model.Architecture;
import org.pcipg.model.Fit;
import org.pcipg.model.KeyResidues;
import org.pcipg.model.layers.Parts;

/** The neural model's two files, which a run has once something has needed the model. */
final class StoredModel {
    static final String WEIGHTS = "model.safetensors";
    static final String EMBEDDINGS = "embeddings.safetensors";

    private StoredModel() {}

    static Map<String, FileContent> of(Fit fit) {
        List<KeyResidues> keys = fit.keyResidues();
        Safetensors arrays = new Safetensors()
                .put("embeddings", fit.embeddings(), fit.width())
                .putRagged("key_residues.places", map(keys, KeyResidues::residues))
                .putRaggedFloats("key_residues.scores", map(keys, KeyResidues::scores))
                .put("losses", fit.losses());
        return Map.of(WEIGHTS, fit.model().weights(), EMBEDDINGS, arrays);
    }

    static Fit read(Architecture architecture, Safetensors weights, Safetensors arrays) {
        List<int[]> places = arrays.ragged("key_residues.places");
        List<float[]> scores = arrays.raggedFloats("key_residues.scores");
        return new Fit(
                new Parts(architecture, 0).load(weights),
                arrays.floats("embeddings"),
                list(places.size(), p -> new KeyResidues(places.get(p), scores.get(p))),
                arrays.floats("losses"));
    }
}
