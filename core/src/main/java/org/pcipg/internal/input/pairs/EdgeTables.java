package org.pcipg.internal.input.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jgrapht.alg.util.Triple;
import org.jgrapht.nio.ImportException;
import org.jgrapht.nio.graphml.SimpleGraphMLEventDrivenImporter;
import org.pcipg.internal.base.io.InputFile;
import org.pcipg.internal.base.io.Row;
import org.pcipg.internal.base.io.Table;
import org.pcipg.network.Network;

/** Makes tables of the formats whose edges have named attributes, so that these get their roles as columns do. */
final class EdgeTables {
    private static final int SNIFFED = 1 << 12;
    private static final Pattern GRAPHML = Pattern.compile("<graphml[\\s>]");

    /** The library would open the files and addresses that a document type names. */
    private static final Pattern WITHOUT_DOCTYPE =
            Pattern.compile("(?s)\ufeff?(?>\\s+|<\\?.*?\\?>|<!--.*?-->)*+<graphml");

    /** A line of networkx's {@code write_edgelist}, such as <code>A B {'weight': 0.5}</code>. */
    private static final Pattern NETWORKX =
            Pattern.compile("(?m)^(?!#)([^\\t\\n{]+(?=\\t)|[^\\s,;{]+)[\\t,; ]([^\\t\\n{]+)[\\t,; ]\\{('.*|)}\\s*$");

    private static final Pattern ATTRIBUTE = Pattern.compile("'([^']+)': (?:np\\.\\w+\\()?('[^']*'|[^,)]+)");

    private record Edge(long line, String source, String target, Map<String, String> attributes) {}

    private EdgeTables() {}

    static boolean isOne(InputFile file) throws IOException {
        String start = new String(file.peek(SNIFFED), UTF_8);
        return GRAPHML.matcher(start).find()
                || (start.contains("{") && NETWORKX.matcher(start).find());
    }

    /** Opens any file of pairs as a table. */
    static Table open(InputFile file) throws IOException {
        if (!isOne(file)) {
            return new Table(file, "edges|pairs|interactions|network");
        }
        return GRAPHML.matcher(new String(file.peek(SNIFFED), UTF_8)).find() ? graphMl(file) : networkx(file);
    }

    private static Table networkx(InputFile file) {
        Table lines = Table.ofLines(file);
        List<String> keys = lines.head().stream()
                .filter(row -> !row.isComment())
                .flatMap(row -> edge(lines, row).attributes.keySet().stream())
                .distinct()
                .toList();
        return table(file, keys, lines.rows().filter(row -> !row.isComment()).map(row -> edge(lines, row)));
    }

    private static Edge edge(Table lines, Row row) {
        Matcher line = NETWORKX.matcher(row.cell(0));
        if (!line.matches()) {
            throw lines.error(row, "expected two proteins and their attributes, as in A B {'weight': 0.5}");
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        ATTRIBUTE.matcher(line.group(3)).results().forEach(found -> attributes.put(found.group(1), found.group(2)));
        return new Edge(row.line(), line.group(1), line.group(2), attributes);
    }

    /** A node goes by its name or label, as igraph and Cytoscape number their nodes, or else by its id. */
    private static Table graphMl(InputFile file) throws IOException {
        if (!WITHOUT_DOCTYPE.matcher(new String(file.peek(SNIFFED), UTF_8)).lookingAt()) {
            throw file.error("not GraphML that can be read: a DOCTYPE or other text comes before <graphml>");
        }
        Map<String, String> names = new HashMap<>();
        List<Edge> edges = new ArrayList<>();
        SimpleGraphMLEventDrivenImporter importer = new SimpleGraphMLEventDrivenImporter();
        importer.setSchemaValidation(false);
        importer.setEdgeWeightAttributeName(""); // a weight is then an attribute like any other
        importer.addVertexAttributeConsumer((node, value) -> {
            if (node.getSecond().equals("name")) {
                names.put(node.getFirst(), value.getValue());
            } else if (node.getSecond().equals("label")) {
                names.putIfAbsent(node.getFirst(), value.getValue());
            }
        });
        importer.addEdgeConsumer((Triple<String, String, Double> edge) -> {
            if (edges.size() == Network.MAX_PAIRS) {
                throw file.error("a network may have at most " + Network.MAX_PAIRS + " pairs");
            }
            edges.add(new Edge(edges.size() + 1, edge.getFirst(), edge.getSecond(), new LinkedHashMap<>()));
        });
        importer.addEdgeAttributeConsumer(
                (edge, value) -> edges.get(edges.size() - 1).attributes.put(edge.getSecond(), value.getValue()));
        try {
            file.stream().skipNBytes(new String(file.peek(3), UTF_8).equals("\ufeff") ? 3 : 0);
            importer.importInput(new InputStreamReader(file.stream(), UTF_8));
        } catch (ImportException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw file.error("not GraphML that can be read: "
                    + String.valueOf(cause.getMessage()).replaceAll("\\p{Cc}", "?"));
        }
        List<String> keys = edges.stream()
                .flatMap(edge -> edge.attributes.keySet().stream())
                .filter(key -> !key.matches("(?i)id|source|target"))
                .distinct()
                .toList();
        return table(
                file,
                keys,
                edges.stream()
                        .map(edge -> new Edge(
                                edge.line,
                                names.getOrDefault(edge.source, edge.source),
                                names.getOrDefault(edge.target, edge.target),
                                edge.attributes)));
    }

    private static Table table(InputFile file, List<String> keys, Stream<Edge> edges) {
        Row header = Row.of(
                0, Stream.concat(Stream.of("source", "target"), keys.stream()).toList());
        return Table.of(
                file,
                Stream.concat(
                        Stream.of(header),
                        edges.map(edge -> Row.of(
                                edge.line,
                                Stream.concat(
                                                Stream.of(edge.source, edge.target),
                                                keys.stream().map(key -> edge.attributes.getOrDefault(key, "")))
                                        .toList()))));
    }
}
