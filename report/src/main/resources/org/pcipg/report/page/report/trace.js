// A member's backbone in 3D, coloured by each residue's binding score, with a ball on each site. Dragging or the arrow keys turn it.
import { build, data, decoded, html, refill, svg } from "../kit/dom.js";
import { figure, zoomTools } from "../kit/figure.js";
import { diamond } from "../kit/legend.js";
import { INK, WHITE } from "../kit/style.js";
import { takeaways } from "../kit/tables.js";
import { tip } from "../kit/tip.js";
import { positionsIn, residueTable } from "./residues.js";
import { labelOf, subjectOf, symbolOf } from "./run.js";
import { view } from "./state.js";

const WIDTH = 560, HEIGHT = 380, LONGEST_BOND = 4.6, MARGIN = 12, LARGEST_SCALE = 16;

/** Each shade starts at a score, in tenths. */
const SHADES = [
  { from: 0, label: "Binding score below 0.1", colour: "#9db8d2" },
  { from: 1, label: "0.1–0.2", colour: "#f2d16b" },
  { from: 2, label: "0.2–0.4", colour: "#f09a3e" },
  { from: 4, label: "0.4–0.6", colour: "#d1401f" },
  { from: 6, label: "0.6 or more", colour: "#7a0c2e" },
];

export const EDITED = "#6a1b9a", REMOVED = "#dcd0e6";

export const editKeys = (edits) => [
  edits.some(({ isMarked }) => isMarked) && { label: "The edit", shape: "diamond", colour: EDITED },
  edits.some(({ becomes }) => becomes === "removed") && { label: "Removed", shape: "square", colour: REMOVED },
].filter(Boolean);

/** Reads the steps from residue to residue, in quarters of an ångström, and returns their places. */
function backbone(packed) {
  const values = [];
  let step = 0;
  for (const byte of decoded(packed)) {
    step += byte;
    if (Math.abs(byte) === 127) continue;
    values.push((values.at(-3) ?? 0) + step / 4);
    step = 0;
  }
  return Array.from({ length: values.length / 3 }, (_, i) => values.slice(3 * i, 3 * i + 3));
}

function centred(places) {
  const centre = [0, 1, 2].map((axis) => places.map((place) => place[axis])).map((values) => (Math.min(...values) + Math.max(...values)) / 2);
  return places.map((place) => place.map((value, axis) => value - centre[axis]));
}

/** The largest scale at which every place is in the picture. */
const fitting = (places) => places.reduce((scale, [x, y]) => Math.min(scale, (WIDTH / 2 - MARGIN) / Math.abs(x), (HEIGHT / 2 - MARGIN) / Math.abs(y)), LARGEST_SCALE);

/** Turns places about the screen's vertical axis, and then about its horizontal one. */
const turned = (places, across, down) => places.map(([x, y, z]) => {
  const depth = z * Math.cos(across) - x * Math.sin(across);
  return [x * Math.cos(across) + z * Math.sin(across), y * Math.cos(down) - depth * Math.sin(down), depth * Math.cos(down) + y * Math.sin(down)];
});

/** Of a few ways to face, the one in which the chain spreads most over the picture. */
function facing(places) {
  const depth = (view) => view.reduce((sum, [, , z]) => sum + z * z, 0);
  const turns = [0, 1, 2, 3, 4, 5].map((sixth) => (sixth * Math.PI) / 6);
  const views = turns.flatMap((across) => turns.map((down) => centred(turned(places, across, down))));
  return views.map((view) => [fitting(view) / (1 + depth(view)) ** 0.1, view]).reduce((best, next) => (next[0] > best[0] ? next : best))[1];
}

/** Each residue is drawn from the middle of one bond to the middle of the next, the farthest first. Edits lie on top. */
function ribbon(places, { sequence, scores, sites }, edits, scale) {
  const isSite = positionsIn(sites), editAt = new Map(edits.map((edit) => [edit.position - 1, edit]));
  const screen = ([x, y]) => [WIDTH / 2 + scale * x, HEIGHT / 2 - scale * y].map((value) => +value.toFixed(1));
  const point = (place) => screen(place).join(" ");
  const isBond = (a, b) => b && Math.hypot(...a.map((value, axis) => value - b[axis])) < LONGEST_BOND;
  const towards = (a, b) => (isBond(a, b) ? a.map((value, axis) => (value + b[axis]) / 2) : a);
  const width = Math.max(2, Math.min(7, 1.1 * scale));
  const chain = [...places.keys()].sort((i, j) => places[i][2] - places[j][2]).map((i) => {
    const d = `M${point(towards(places[i], places[i - 1]))}Q${point(places[i])} ${point(towards(places[i], places[i + 1]))}`;
    const colour = editAt.get(i)?.becomes === "removed" ? REMOVED : SHADES.findLast(({ from }) => from <= scores[i]).colour;
    const words = tip(`${sequence[i]}${i + 1} of ${places.length}`, `score ${scores[i] / 10} to ${(+scores[i] + 1) / 10}`, isSite.has(i + 1) && "predicted binding site");
    const [cx, cy] = screen(places[i]);
    return [
      svg("path", { d, stroke: WHITE, "stroke-width": width + 1.6 }),
      svg("path", { d, stroke: colour, "stroke-width": width, "stroke-linecap": "round", class: "residue", ...words }),
      isSite.has(i + 1) && svg("circle", { cx, cy, r: 1.5 + 0.6 * width, fill: colour, stroke: INK, class: "site", ...words }),
    ];
  });
  return [chain, edits.filter(({ isMarked }) => isMarked).map(({ position, label }) => {
    const [x, y] = screen(places[position - 1]), side = x > WIDTH / 2 ? -1 : 1;
    return svg("g", { class: "edit" }, svg("path", { d: diamond(x, y, 9), fill: EDITED, stroke: WHITE }),
      svg("text", { x: x + 12 * side, y: y + 5, "text-anchor": side > 0 ? "start" : "end", "font-size": 14, fill: INK, stroke: WHITE, "stroke-width": 3, "paint-order": "stroke" }, label));
  })];
}

/** An edit is { position, becomes, label, isMarked }. */
export function drawTrace(parent, protein, { subject, chooser, edits = [] }) {
  const chain = data.chains[protein];
  let places = facing(backbone(chain.trace)), zoom = 1, fit = fitting(places), frame;
  const picture = svg("svg", { width: WIDTH, height: HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}`, fill: "none" });
  const paint = () => refill(picture, ribbon(places, chain, edits, zoom * fit));
  const turn = (across, down) => {
    places = turned(places, across, down);
    fit = Math.min(fit, fitting(places));
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  };
  const canvas = figure(parent, {
    title: `Structure of ${labelOf(protein)}`,
    subject,
    keys: [
      ...SHADES.map((shade) => ({ ...shade, shape: "square" })),
      chain.sites && { label: "Predicted binding site", shape: "circle", colour: INK, fill: SHADES[3].colour },
      ...editKeys(edits),
    ].filter(Boolean),
    caption: "The score is a residue's predicted chance of touching another protein. It does not say which. Disordered stretches score 0." + (chain.sites ? "" : " No residue is predicted to be a site."),
    hint: "Drag it, or use the arrow keys, to turn it.",
    tools: [chooser, zoomTools((factor) => {
      zoom = Math.max(1, Math.min(20, zoom * factor));
      if (!factor) fit = fitting((places = centred(places)));
      paint();
    }), takeaways(`Residues of ${symbolOf(protein)}`, () => residueTable(protein, chain))],
    picture: () => picture,
  });
  build(canvas, {
    class: "canvas fluid turnable", tabindex: 0,
    pointermove: ({ buttons, movementX, movementY }) => buttons && turn(movementX / 100, movementY / 100),
    keydown: (event) => {
      const step = { ArrowLeft: [-0.2, 0], ArrowRight: [0.2, 0], ArrowUp: [0, -0.2], ArrowDown: [0, 0.2] }[event.key];
      if (!step) return;
      event.preventDefault();
      turn(...step);
    },
  }, [paint()]);
}

/** Shows the member that was searched for, or else the best-connected one that has a structure. */
export function drawTraces(parent, complex) {
  const { members, hubs } = complex, subject = subjectOf(complex);
  const traced = members.filter((member) => data.chains[member]?.trace);
  if (!traced.length) return;
  const chooser = html("select", { "aria-label": "Member whose structure is shown" }, traced.map((member) => html("option", { value: member }, symbolOf(member))));
  chooser.value = traced.find((member) => view.found.has(member)) ?? [...hubs, ...traced].find((member) => traced.includes(member));
  chooser.addEventListener("change", () => {
    drawTrace(refill(parent), +chooser.value, { subject, chooser });
    chooser.focus();
  });
  drawTrace(parent, +chooser.value, { subject, chooser });
}
