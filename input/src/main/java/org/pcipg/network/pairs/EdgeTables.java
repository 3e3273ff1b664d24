package org.pcipg.network.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.pcipg.io.files.InputFile;
import org.pcipg.io.files.Row;
import org.pcipg.io.files.Table;
import org.pcipg.network.Network;

/** Makes tables of the formats whose edges have named attributes, so that these get their roles as columns do. */
final class EdgeTables {
    private static final int SNIFFED = 1 << 12;
    private static final Pattern GRAPHML = Pattern.compile("<graphml[\\s>]");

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

    /** A node goes by its name or label, as igraph, Cytoscape and yEd number their nodes, or else by its id. */
    private static Table graphMl(InputFile file) throws IOException {
        Map<String, String> keys = new HashMap<>();
        Map<String, String> defaults = new LinkedHashMap<>();
        Map<String, String> names = new HashMap<>();
        List<Edge> edges = new ArrayList<>();
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false); // it could name other files and addresses
        try {
            file.stream().skipNBytes(new String(file.peek(3), UTF_8).equals("\ufeff") ? 3 : 0);
            XMLStreamReader xml = factory.createXMLStreamReader(new InputStreamReader(file.stream(), UTF_8));
            String owner = ""; // what the last key, node or edge is or is for
            String id = "";
            while (xml.hasNext()) {
                String element = xml.next() == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
                String key = element.equals("data") ? keys.getOrDefault(attribute(xml, "key"), "") : "";
                if (element.matches("key|node|edge|graph")) {
                    owner = element.equals("key") ? "key for " + attribute(xml, "for") : element;
                    id = attribute(xml, element.equals("key") ? "attr.name" : "id");
                }
                if (element.equals("key")) {
                    keys.put(attribute(xml, "id"), id);
                } else if (element.equals("default") && owner.matches("key for (edge|all|)") && !id.isEmpty()) {
                    defaults.put(id, xml.getElementText());
                } else if (element.equals("edge")) {
                    if (edges.size() == Network.MAX_PAIRS) {
                        throw file.error("a network may have at most " + Network.MAX_PAIRS + " pairs");
                    }
                    edges.add(new Edge(
                            xml.getLocation().getLineNumber(),
                            attribute(xml, "source"),
                            attribute(xml, "target"),
                            new LinkedHashMap<>(defaults)));
                } else if (owner.equals("edge") && !key.isEmpty()) {
                    edges.get(edges.size() - 1).attributes.put(key, text(xml));
                } else if (owner.equals("node") && (key.matches("name|label") || element.equals("NodeLabel"))) {
                    names.merge(id, text(xml), (old, text) -> key.equals("name") || old.isEmpty() ? text : old);
                }
            }
        } catch (XMLStreamException e) {
            throw file.error("not GraphML that can be read: "
                    + String.valueOf(e.getMessage()).replaceAll("\\p{Cc}", " "));
        }
        names.values().removeIf(String::isEmpty);
        List<String> columns = edges.stream()
                .flatMap(edge -> edge.attributes.keySet().stream())
                .filter(key -> !key.matches("(?i)id|source|target"))
                .distinct()
                .toList();
        return table(
                file,
                columns,
                edges.stream()
                        .map(edge -> new Edge(
                                edge.line,
                                names.getOrDefault(edge.source, edge.source),
                                names.getOrDefault(edge.target, edge.target),
                                edge.attributes)));
    }

    private static String attribute(XMLStreamReader xml, String name) {
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }

    /** Returns an element's text, up to any element inside it. */
    private static String text(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (xml.next() == XMLStreamConstants.CHARACTERS) {
            text.append(xml.getText());
        }
        return text.toString().strip();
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
