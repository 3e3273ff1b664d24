package org.pcipg.view;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A saved figure, as an XML parser reads it. */
public record Svg(Element root) {
    public static Svg read(Path file) throws Exception {
        return new Svg(DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement());
    }

    List<Element> all(String tag) {
        NodeList found = root.getElementsByTagNameNS("http://www.w3.org/2000/svg", tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    public String width() {
        return root.getAttribute("width");
    }

    public List<String> texts() {
        return all("text").stream().map(Element::getTextContent).toList();
    }

    /** The ids of the complexes that are drawn. */
    public List<String> discs() {
        return all("use").stream()
                .map(use -> use.getAttribute("xlink:href").substring(1))
                .toList();
    }
}
