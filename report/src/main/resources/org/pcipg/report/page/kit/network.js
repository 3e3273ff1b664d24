// Small networks, whose nodes can be dragged.
// A node is { id, label, x, y, size, fill, colour, ink, font, diamond, ringed, loose, radial, level, tip }, and its label stands on the side away
// from the origin, or on the node if it is at the origin. A radial label points away from the origin, and a level one stands left or right.
// An edge is { source, target, width, colour, dashed, arrows, tip }, where arrows lists the ends that get a head.
import { build, refill, svg } from "./dom.js";
import { figure } from "./figure.js";
import { diamond } from "./legend.js";
import { along, routed } from "./routes.js";
import { FONT, INK, RED, WHITE, textWidth } from "./style.js";
import { tip } from "./tip.js";

/** Past this, a picture scrolls instead of shrinking. */
const LEAST_SCALE = 0.66;

/** Among more dots, there is no way round. */
const MOST_AVOIDED = 42;

export const onCircle = (radius, turns) => ({ x: radius * Math.sin(2 * Math.PI * turns), y: -radius * Math.cos(2 * Math.PI * turns) });

/** Gives each node its label's offset. A label that would cover another moves further out, a few steps at most. */
function labelled(nodes) {
  const taken = [];
  const steepness = ({ x, y }) => Math.abs(y) / (Math.hypot(x, y) || 1);
  return [...nodes].sort((a, b) => steepness(a) - steepness(b)).map((node) => {
    const { x, y } = node;
    const half = textWidth(node.label, node.font) / 2;
    const [across, down] = [x, y].map((offset) => offset / (Math.hypot(x, y) || 1));
    const placed = (more) => ({ ...node, half, turn: 0, ...more });
    const reach = node.size / 2 + 6 + half;
    if (node.radial) return placed({ dx: across * reach, dy: down * reach, turn: Math.atan(down / across) });
    if (node.level) return placed({ dx: Math.sign(x) * reach, dy: 0 });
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

function nodeMarks({ size, fill, colour, diamond: isDiamond, ringed, loose, label, dx, dy, turn, font, ink }) {
  const paint = { fill, stroke: colour, "stroke-width": 2 };
  const at = { transform: `translate(${dx.toFixed(1)} ${dy.toFixed(1)}) rotate(${((180 * turn) / Math.PI).toFixed(1)})`, y: 0.35 * font, "font-size": font };
  return [
    isDiamond ? svg("path", { d: diamond(0, 0, size / 2), ...paint }) : svg("circle", { r: size / 2, ...paint }),
    loose && svg("circle", { r: size / 2 + 3, fill: "none", stroke: INK, "stroke-width": 1, "stroke-dasharray": "3 2" }),
    ringed && svg("circle", { r: size / 2 + 3.5, fill: "none", stroke: RED, "stroke-width": 2.5 }),
    svg("text", { ...at, fill: ink, stroke: WHITE, "stroke-width": 3, "stroke-linejoin": "round", "paint-order": "stroke" }, label),
  ];
}

function arrowhead(from, to) {
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const point = (away, aside) => [to.x + away * Math.cos(angle + aside / away), to.y + away * Math.sin(angle + aside / away)].map((value) => value.toFixed(1));
  const rim = to.size / 2 + 2;
  return `M${point(rim, 0)}L${point(rim + 9, 3.5)}L${point(rim + 9, -3.5)}z`;
}

function edgeMarks({ colour, width, dashed, arrows = [] }, { points, isStraight }) {
  const [from, , , to] = points, at = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const d = `M${at(from)}${isStraight ? `L${at(to)}` : `C${points.slice(1).map(at).join(" ")}`}`;
  const near = Math.min(0.5, 18 / Math.hypot(to.x - from.x, to.y - from.y));
  return [
    svg("path", { d, fill: "none", stroke: colour, "stroke-width": width.toFixed(2), "stroke-dasharray": dashed ? "6 3" : undefined }),
    arrows.map((end) => svg("path", { d: end === to.id ? arrowhead(along(points, 1 - near), to) : arrowhead(along(points, near), from), fill: colour })),
  ];
}

/** The box that holds the nodes, their labels and the bent lines, as [left, top, width, height]. */
function bounds(nodes, ways) {
  const bulges = ways.flatMap(({ points, isStraight }) => (isStraight ? [] : [0.25, 0.5, 0.75].map((t) => along(points, t))));
  const reach = (towards) => Math.ceil(6 + Math.max(...bulges.map(({ x, y }) => towards(x, y)), ...nodes.map(({ x, y, dx, dy, half, turn, font, size }) => {
    const extent = [half * Math.abs(Math.cos(turn)) + 4, half * Math.abs(Math.sin(turn)) + font / 2];
    return Math.max(towards(x, y) + size / 2 + 4, towards(x + dx, y + dy) + Math.abs(towards(...extent)));
  })));
  const [left, top] = [-reach((x) => -x), -reach((_, y) => -y)];
  return [left, top, reach((x) => x) - left, reach((_, y) => y) - top];
}

export function networkFigure(parent, frame, unlabelled, edges) {
  const nodes = new Map(labelled(unlabelled).map((node) => [node.id, node]));
  const lines = new Map(edges.map((edge) => [edge, svg("g", { class: "edge", ...tip(edge.tip) })]));
  const touching = ({ id }) => edges.filter(({ source, target }) => source === id || target === id);
  const ways = new Map();
  const route = (edge) => {
    const [from, to] = [nodes.get(edge.source), nodes.get(edge.target)];
    const others = nodes.size > MOST_AVOIDED ? [] : [...nodes.values()].filter((node) => node !== from && node !== to);
    ways.set(edge, routed(from, to, others.map(({ x, y, size, ringed }) => ({ x, y, reach: size / 2 + (ringed ? 5 : 1) }))));
    return refill(lines.get(edge), edgeMarks(edge, ways.get(edge)));
  };
  const position = ({ x, y }) => ({ transform: `translate(${x.toFixed(1)} ${y.toFixed(1)})` });
  const light = (node, on) => {
    picture.classList.toggle("pointed", on);
    touching(node).forEach((edge) => lines.get(edge).classList.toggle("lit", on));
  };
  const shape = (node) => svg("g", {
    class: "node", ...position(node), ...tip(node.tip),
    pointerenter: () => light(node, true),
    pointerleave: () => light(node, false),
    pointerdown: ({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId),
    pointermove: ({ currentTarget, pointerId, pointerType, clientX, clientY }) => {
      if (pointerType === "touch" || !currentTarget.hasPointerCapture(pointerId)) return;
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
      build(currentTarget, position(Object.assign(node, { x, y })));
      touching(node).forEach(route);
    },
    pointerup: () => {
      edges.forEach(route);
      fit();
    },
  }, nodeMarks(node));
  const picture = svg("svg", { "font-family": FONT, "text-anchor": "middle" }, edges.map(route), [...nodes.values()].map(shape));
  function fit() {
    const box = bounds([...nodes.values()], [...ways.values()]);
    build(picture, { viewBox: box.join(" "), width: box[2], height: box[3] });
    return box[2];
  }
  const isCrowded = nodes.size > MOST_AVOIDED || [...ways.values()].some(({ isClear }) => !isClear);
  const caption = [frame.caption, isCrowded && "Among so many proteins, a line may pass behind one that it does not join."].filter(Boolean).join(" ");
  const canvas = figure(parent, { ...frame, caption, span: LEAST_SCALE * fit(), picture: () => picture });
  build(canvas, { class: "canvas network" }, [picture]);
}
