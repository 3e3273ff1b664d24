package org.pcipg.network.pairs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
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
public final class EdgeTables {
    private static final int SNIFFED = 1 << 12;
    private static final Pattern GRAPHML = Pattern.compile("<graphml[\\s>]");

    /** A line of networkx's {@code write_edgelist}, such as <code>A B {'weight': 0.5}</code>. */
    private static final Pattern NETWORKX =
            Pattern.compile("(?m)^(?!#)([^\\t\\n{]+(?=\\t)|[^\\s,;{]+)[\\t,; ]([^\\t\\n{]+)[\\t,; ]\\{('.*|)}\\s*$");

    private static final Pattern ATTRIBUTE = Pattern.compile("'([^']+)': (?:np\\.\\w+\\()?('[^']*'|[^,)]+)");

    private record Edge(long line, String source, String target, Map<String, String> attributes) {}

    private EdgeTables() {}

    /** Opens any file of pairs as a table. */
    public static Table open(InputFile file) throws IOException {
        String start = new String(file.peek(SNIFFED), UTF_8);
        if (GRAPHML.matcher(start).find()) {
            return graphMl(file);
        }
        boolean networkx = start.contains("{") && NETWORKX.matcher(start).find();
        return networkx ? networkx(file) : new Table(file, "edges|pairs|interactions|network");
    }

    private static Table networkx(InputFile file) {
        Table lines = Table.ofLines(file);
        Function<Stream<Row>, Stream<Edge>> edges =
                rows -> rows.filter(row -> !row.isComment()).map(row -> {
                    Matcher line = NETWORKX.matcher(row.cell(0));
                    if (!line.matches()) {
                        throw lines.error(row, "expected two proteins and their attributes, as in A B {'weight': 0.5}");
                    }
                    Edge edge = new Edge(row.line(), line.group(1), line.group(2), new LinkedHashMap<>());
                    Stream<MatchResult> attributes =
                            ATTRIBUTE.matcher(line.group(3)).results();
                    attributes.forEach(found -> edge.attributes.put(found.group(1), found.group(2)));
                    return edge;
                });
        return table(file, edges.apply(lines.head().stream()), edges.apply(lines.rows()), Map.of());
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
                    int line = xml.getLocation().getLineNumber();
                    edges.add(new Edge(
                            line, attribute(xml, "source"), attribute(xml, "target"), new LinkedHashMap<>(defaults)));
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
        return table(file, edges.stream(), edges.stream(), names);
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

    /** Makes a column of each attribute that a sample of the edges has. */
    private static Table table(InputFile file, Stream<Edge> sample, Stream<Edge> edges, Map<String, String> names) {
        Set<String> keys = new LinkedHashSet<>();
        sample.forEach(edge -> keys.addAll(edge.attributes.keySet()));
        keys.removeIf(key -> key.matches("(?i)id|source|target"));
        List<String> header = new ArrayList<>(List.of("source", "target"));
        header.addAll(keys);
        return Table.of(file, Stream.concat(Stream.of(Row.of(0, header)), edges.map(edge -> {
            List<String> cells = new ArrayList<>(List.of(edge.source, edge.target));
            cells.replaceAll(node -> names.getOrDefault(node, node));
            keys.forEach(key -> cells.add(edge.attributes.getOrDefault(key, "")));
            return Row.of(edge.line, cells);
        })));
    }
}
