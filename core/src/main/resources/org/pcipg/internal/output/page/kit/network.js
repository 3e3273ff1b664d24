// Small networks, drawn by Cytoscape.js, whose nodes can be dragged.
// A node is { id, label, x, y, size, fill, colour, ink, font, diamond, ringed, radial, tip }, and its label stands on the side away
// from the origin, or on the node if it is at the origin. A radial label points away from the origin.
// An edge is { source, target, width, colour, dashed, tip }.
import { svg, whenSized } from "./dom.js";
import { figure, zoomTools } from "./figure.js";
import { diamond } from "./legend.js";
import { FONT, RED, WHITE, textWidth } from "./style.js";
import { hideTip, showTip } from "./tip.js";

const NETWORK_STYLE = [
  { selector: "node", style: {
    width: "data(size)", height: "data(size)", "background-color": "data(fill)", "border-color": "data(colour)", "border-width": 2,
    label: "data(label)", color: "data(ink)", "font-size": "data(font)", "font-family": FONT, "text-rotation": "data(turn)",
    "text-valign": "center", "text-margin-x": "data(dx)", "text-margin-y": "data(dy)", "text-outline-color": WHITE, "text-outline-width": 2,
  } },
  { selector: "node[?diamond]", style: { shape: "diamond" } },
  { selector: "node[?ringed]", style: { "outline-color": RED, "outline-width": 3, "outline-offset": 2 } },
  { selector: "edge", style: { width: "data(width)", "line-color": "data(colour)", "curve-style": "haystack", "haystack-radius": 0 } },
  { selector: "edge[?dashed]", style: { "line-style": "dashed" } },
  { selector: ".dim", style: { opacity: 0.12 } },
];

export const onCircle = (radius, turns) => ({ x: radius * Math.sin(2 * Math.PI * turns), y: -radius * Math.cos(2 * Math.PI * turns) });

/** Gives each node its label's offset. A label that would cover another moves further out, a few steps at most. */
function labelled(nodes) {
  const taken = [];
  const steepness = ({ x, y }) => Math.abs(y) / (Math.hypot(x, y) || 1);
  return [...nodes].sort((a, b) => steepness(a) - steepness(b)).map(({ x, y, ...node }) => {
    const half = textWidth(node.label, node.font) / 2;
    const [across, down] = [x, y].map((offset) => offset / (Math.hypot(x, y) || 1));
    const placed = (more) => ({ group: "nodes", position: { x, y }, data: { ...node, turn: 0, ...more } });
    const reach = node.size / 2 + 6 + half;
    if (node.radial) return placed({ dx: across * reach, dy: down * reach, turn: Math.atan(down / across) });
    const offsets = [5, 9, 13, 17, 21, 26, 32, 40].map((gap) => ({
      dx: across * (node.size / 2 + gap) + Math.max(-1, Math.min(1, 1.8 * across)) * half,
      dy: down * (node.size / 2 + gap + 0.6 * node.font),
    }));
    const free = ({ dx, dy }) => taken.every((other) => Math.abs(x + dx - other.x) > half + other.half + 4 || Math.abs(y + dy - other.y) > node.font + 1);
    const { dx, dy } = offsets.find(free) ?? offsets[0];
    taken.push({ x: x + dx, y: y + dy, half });
    return placed({ dx, dy });
  });
}

/** Cytoscape.js draws on a canvas, so the picture to save is drawn again from the same data. */
function networkPicture(cy) {
  const lines = cy.edges().map((edge) => {
    const [from, to, { colour, width, dashed }] = [edge.source().position(), edge.target().position(), edge.data()];
    return svg("path", { d: `M${from.x} ${from.y}L${to.x} ${to.y}`, stroke: colour, "stroke-width": width, "stroke-dasharray": dashed ? "6 3" : undefined });
  });
  const shapes = cy.nodes().map((node) => {
    const [{ x, y }, { size, fill, colour }] = [node.position(), node.data()];
    const paint = { fill, stroke: colour, "stroke-width": 2 };
    return [
      node.data("diamond") ? svg("path", { d: diamond(x, y, size / 2), ...paint }) : svg("circle", { cx: x, cy: y, r: size / 2, ...paint }),
      node.data("ringed") && svg("circle", { cx: x, cy: y, r: size / 2 + 3.5, fill: "none", stroke: RED, "stroke-width": 3 }),
    ];
  });
  const texts = cy.nodes().map((node) => {
    const [{ x, y }, { label, dx, dy, font, ink, turn }] = [node.position(), node.data()];
    const at = { transform: `translate(${x + dx} ${y + dy}) rotate(${(180 * turn) / Math.PI})`, y: 0.35 * font, "font-size": font, "text-anchor": "middle" };
    return [svg("text", { ...at, stroke: WHITE, "stroke-width": 4, "stroke-linejoin": "round" }, label), svg("text", { ...at, fill: ink }, label)];
  });
  const { x1, y1, w, h } = cy.elements().boundingBox();
  return svg("svg", { width: w + 20, height: h + 20, viewBox: `${x1 - 10} ${y1 - 10} ${w + 20} ${h + 20}` }, lines, shapes, texts);
}

/** Adds a figure of a network, and returns a function that takes it down. */
export function networkFigure(parent, frame, nodes, edges) {
  const zoom = (factor) => {
    if (factor) cy.zoom({ level: cy.zoom() * factor, renderedPosition: { x: cy.width() / 2, y: cy.height() / 2 } });
    else cy.fit(undefined, 8);
    cy.userPanningEnabled(factor > 0);
  };
  const canvas = figure(parent, { ...frame, tools: zoomTools(zoom), picture: () => networkPicture(cy) });
  canvas.classList.add("network");
  const cy = cytoscape({
    container: canvas,
    elements: [...labelled(nodes), ...edges.map((edge) => ({ group: "edges", data: edge }))],
    style: NETWORK_STYLE,
    layout: { name: "preset", padding: 8 },
    maxZoom: 5,
    userZoomingEnabled: false,
    userPanningEnabled: false,
    boxSelectionEnabled: false,
    autounselectify: true,
  });
  cy.on("mouseover", "*", ({ target, originalEvent }) => {
    if (target.isNode()) cy.elements().not(target.closedNeighborhood()).addClass("dim");
    showTip(target.data("tip"), originalEvent.clientX, originalEvent.clientY);
  });
  const calm = () => {
    cy.elements().removeClass("dim");
    hideTip();
  };
  cy.on("mouseout", "*", calm);
  canvas.addEventListener("pointerleave", calm);
  const watcher = whenSized(canvas, () => cy.resize() && zoom(0));
  return () => {
    watcher.disconnect();
    cy.destroy();
  };
}
