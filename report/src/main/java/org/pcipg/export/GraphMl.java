package org.pcipg.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.pcipg.io.files.Fields;
import org.pcipg.network.Names;
import org.pcipg.run.StoredRun;
import org.pcipg.view.Listed;

/** The whole network as GraphML. Cytoscape names a node by its id, and needs the nodes before the edges. */
record GraphMl(XMLStreamWriter xml) {
    /** What XML has no way to write. */
    private static final Pattern ILLEGAL = Pattern.compile("[\\x00-\\x1F\\uFFFE\\uFFFF]");

    private static final Pattern TOKEN = Pattern.compile("[\\w.:-]+");

    static void write(StoredRun run, List<Listed> complexes, OutputStream out) throws IOException {
        try {
            Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            new GraphMl(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
                    .document(run.prediction().network().names(), new AnnotatedNetwork(run.prediction(), complexes));
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void document(Names names, AnnotatedNetwork network) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start("graphml", "xmlns", "http://graphml.graphdrawing.org/xmlns");
        keys("node", AnnotatedNetwork.nodeTypes());
        keys("edge", AnnotatedNetwork.edgeTypes());
        start("graph", "id", "pcipg", "edgedefault", "undirected");
        String[] ids = new String[names.size()];
        for (int protein = 0; protein < ids.length; protein++) {
            // The schema allows few characters in an id. The middle dot is one, and keeps stand-ins apart from names.
            ids[protein] = TOKEN.matcher(names.get(protein)).matches() ? names.get(protein) : "protein·" + protein;
            start("node", "id", ids[protein]);
            finish("node", network.node(protein));
        }
        for (Iterator<AnnotatedNetwork.Link> edges = network.edges().iterator(); edges.hasNext(); ) {
            AnnotatedNetwork.Link edge = edges.next();
            start("edge", "source", ids[edge.source()], "target", ids[edge.target()]);
            finish("edge", edge.attributes());
        }
        xml.writeEndDocument();
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void keys(String kind, Fields types) throws XMLStreamException {
        for (String name : types.keySet()) {
            start("key", "id", kind + "_" + name, "for", kind, "attr.name", name, "attr.type", "" + types.get(name));
            xml.writeEndElement();
        }
    }

    /** Opens an element on a new line. Attributes' names and values alternate. */
    private void start(String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], legal(attributes[i + 1]));
        }
    }

    private void finish(String kind, Fields data) throws XMLStreamException {
        for (String name : data.keySet()) {
            if (data.get(name) != null) {
                xml.writeStartElement("data");
                xml.writeAttribute("key", kind + "_" + name);
                xml.writeCharacters(
                        data.get(name) instanceof Number number ? number.toString() : legal("" + data.get(name)));
                xml.writeEndElement();
            }
        }
        xml.writeEndElement();
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll("?");
    }
}
