package org.pcipg.internal.output.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An SVG element. It is written to a file as XML, and to the page as JSON, so its text is never read as markup. */
public final class Mark {
    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<Mark> children = new ArrayList<>();
    private String text = "";

    /** The attributes' names and values alternate. */
    Mark(String tag, Object... attributes) {
        this.tag = tag;
        with(attributes);
    }

    static Mark text(String text, double x, double y) {
        Mark mark = new Mark("text", "x", x, "y", y);
        // XML has no way to write these.
        mark.text = text.replaceAll("[\\x00-\\x1F\\uFFFE\\uFFFF]", "?");
        return mark;
    }

    static Mark at(double x, double y) {
        return new Mark("g", "transform", "translate(" + number(x) + " " + number(y) + ")");
    }

    static String number(double value) {
        long hundredths = Math.round(100 * value);
        return hundredths % 100 == 0 ? Long.toString(hundredths / 100) : Double.toString(hundredths / 100.0);
    }

    Mark with(Object... pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            attributes.put(
                    pairs[i].toString(), pairs[i + 1] instanceof Double value ? number(value) : pairs[i + 1].toString());
        }
        return this;
    }

    Mark add(Mark child) {
        children.add(child);
        return this;
    }

    /** Returns its tag, its attributes, and then its text or its children. */
    public List<Object> json() {
        List<Object> json = new ArrayList<>(List.of(tag, attributes));
        children.forEach(child -> json.add(child.json()));
        if (!text.isEmpty()) {
            json.add(text);
        }
        return json;
    }

    /** Writes it as a document, and leaves the stream open. */
    public void write(OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory()
                    .createXMLStreamWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8)));
            xml.writeStartDocument("UTF-8", "1.0");
            write(xml);
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void write(XMLStreamWriter xml) throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(tag);
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            xml.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        xml.writeCharacters(text);
        for (Mark child : children) {
            child.write(xml);
        }
        xml.writeEndElement();
    }
}
