package org.pcipg.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pcipg.io.files.Fields;
import org.pcipg.io.files.Resources;
import org.pcipg.run.StoredRun;
import org.pcipg.run.store.Manifest;
import org.pcipg.view.ComplexMap;
import org.pcipg.view.Disc;
import org.pcipg.view.Listed;
import tools.jackson.jr.ob.JSON;

/** The complexes' proteins and the edges among them as CX2, laid out as on the report's map. */
final class Cx2 {
    /** Pixels in one unit of the map. */
    private static final int SCALE = 90;

    private static final int SPARE_COLUMNS = 60;

    private Cx2() {}

    static void write(StoredRun run, List<Listed> complexes, OutputStream out) throws IOException {
        AnnotatedNetwork network = new AnnotatedNetwork(run.prediction(), complexes);
        List<Fields> nodes = new ArrayList<>();
        places(ComplexMap.of(run.prediction(), complexes), complexes)
                .forEach((protein, place) -> nodes.add(new Fields()
                        .with("id", protein)
                        .with("v", network.node(protein))
                        .with("x", SCALE * place[0])
                        .with("y", SCALE * place[1])));
        List<Fields> edges = new ArrayList<>();
        network.edges().forEachOrdered(edge -> {
            if (network.inAComplex(edge.source()) && network.inAComplex(edge.target())) {
                edges.add(new Fields()
                        .with("id", edges.size())
                        .with("s", edge.source())
                        .with("t", edge.target())
                        .with("v", edge.attributes().with("reach", edge.inAComplex() ? "within" : "between")));
            }
        });
        Fields declarations = new Fields()
                .with("networkAttributes", declared(new Fields().with("name", "string")))
                .with("nodes", declared(AnnotatedNetwork.nodeTypes()))
                .with("edges", declared(AnnotatedNetwork.edgeTypes().with("reach", "string")));
        Map<String, List<?>> aspects = new LinkedHashMap<>();
        aspects.put("attributeDeclarations", List.of(declarations));
        aspects.put("networkAttributes", List.of(Map.of("name", "Complexes predicted by pcipg " + Manifest.VERSION)));
        aspects.put("nodes", nodes);
        aspects.put("edges", edges);
        aspects.put("visualProperties", List.of(JSON.std.mapFrom(Resources.text(Cx2.class, "cx2-style.json"))));
        // Cytoscape fits the view to its window only if this aspect is there, and has no centre or scale.
        aspects.put("visualEditorProperties", List.of(Map.of("properties", Map.of("nodeSizeLocked", false))));
        PlainText.json(document(aspects), out);
    }

    /** A protein sits in its best complex. Those whose complexes are all off the map stand in rows below it. */
    private static Map<Integer, double[]> places(ComplexMap map, List<Listed> complexes) {
        Map<Integer, double[]> places = new TreeMap<>();
        double bottom = 0;
        for (int c = 0; c < map.discs().size(); c++) {
            int[] members = map.complexes().get(c).proteins();
            Disc disc = map.discs().get(c);
            double[][] seats = disc.seats(members.length);
            for (int i = 0; i < members.length; i++) {
                places.putIfAbsent(members[i], seats[i]);
            }
            bottom = Math.max(bottom, disc.y() + disc.radius());
        }
        int seated = places.size();
        for (Listed complex : complexes) {
            for (int member : complex.proteins()) {
                int spare = places.size() - seated;
                places.putIfAbsent(member, new double[] {
                    spare % SPARE_COLUMNS - SPARE_COLUMNS / 2.0, bottom + 2 + Math.floorDiv(spare, SPARE_COLUMNS)
                });
            }
        }
        return places;
    }

    private static Fields declared(Fields types) {
        Fields declared = new Fields();
        types.forEach((name, type) -> declared.with(name, new Fields().with("d", type)));
        return declared;
    }

    private static List<Object> document(Map<String, List<?>> aspects) {
        List<Object> document = new ArrayList<>();
        List<Fields> counts = new ArrayList<>();
        document.add(new Fields().with("CXVersion", "2.0").with("hasFragments", false));
        document.add(Map.of("metaData", counts));
        aspects.forEach((name, elements) -> {
            counts.add(new Fields().with("name", name).with("elementCount", elements.size()));
            document.add(Map.of(name, elements));
        });
        document.add(Map.of("status", List.of(new TreeMap<>(Map.of("error", "", "success", true)))));
        return document;
    }
}
