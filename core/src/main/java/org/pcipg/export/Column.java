package org.pcipg.export;

/**
 * An attribute of nodes or edges.
 *
 * @param type {@code string} or {@code double}, which GraphML and CX2 spell alike
 */
record Column(String name, String type) {
    static Column text(String name) {
        return new Column(name, "string");
    }

    static Column number(String name) {
        return new Column(name, "double");
    }
}
