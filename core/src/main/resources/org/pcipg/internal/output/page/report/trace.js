// A member's backbone in 3D, coloured by each residue's binding score. Dragging or the arrow keys turn it.
import { build, data, decoded, html, refill, svg } from "../kit/dom.js";
import { figure, zoomTools } from "../kit/figure.js";
import { WHITE } from "../kit/style.js";
import { tip } from "../kit/tip.js";
import { labelOf, symbolOf } from "./run.js";
import { view } from "./state.js";

const WIDTH = 560, HEIGHT = 380, LONGEST_BOND = 4.6;

/** Each shade starts at a score, in tenths. */
const SHADES = [
  { from: 0, label: "Binding score below 0.1", colour: "#9db8d2" },
  { from: 1, label: "0.1–0.2", colour: "#f2d16b" },
  { from: 2, label: "0.2–0.4", colour: "#f09a3e" },
  { from: 4, label: "0.4–0.6", colour: "#d1401f" },
  { from: 6, label: "0.6 or more", colour: "#7a0c2e" },
];

const quantile = (values, share) => values.sort((a, b) => a - b)[Math.floor(share * values.length)];

/** Reads the steps from residue to residue, in quarters of an ångström, and returns places about their centre. */
function backbone(packed) {
  const values = [];
  let step = 0;
  for (const byte of decoded(packed)) {
    step += byte;
    if (Math.abs(byte) === 127) continue;
    values.push((values.at(-3) ?? 0) + step / 4);
    step = 0;
  }
  const places = Array.from({ length: values.length / 3 }, (_, i) => values.slice(3 * i, 3 * i + 3));
  const centre = [0, 1, 2].map((axis) => quantile(places.map((place) => place[axis]), 0.5));
  return places.map((place) => place.map((value, axis) => value - centre[axis]));
}

/** Turns places about the screen's vertical axis, and then about its horizontal one. */
const turned = (places, across, down) => places.map(([x, y, z]) => {
  const depth = z * Math.cos(across) - x * Math.sin(across);
  return [x * Math.cos(across) + z * Math.sin(across), y * Math.cos(down) - depth * Math.sin(down), depth * Math.cos(down) + y * Math.sin(down)];
});

/** Each residue is drawn from the middle of one bond to the middle of the next, the farthest first. */
function ribbon(places, { sequence, scores }, scale) {
  const point = ([x, y]) => `${(WIDTH / 2 + scale * x).toFixed(1)} ${(HEIGHT / 2 - scale * y).toFixed(1)}`;
  const isBond = (a, b) => b && Math.hypot(...a.map((value, axis) => value - b[axis])) < LONGEST_BOND;
  const towards = (a, b) => (isBond(a, b) ? a.map((value, axis) => (value + b[axis]) / 2) : a);
  const width = Math.max(2, Math.min(7, 1.1 * scale));
  return [...places.keys()].sort((i, j) => places[i][2] - places[j][2]).map((i) => {
    const d = `M${point(towards(places[i], places[i - 1]))}Q${point(places[i])} ${point(towards(places[i], places[i + 1]))}`;
    const shade = SHADES.findLast(({ from }) => from <= scores[i]);
    return [
      svg("path", { d, stroke: WHITE, "stroke-width": width + 1.6 }),
      svg("path", { d, stroke: shade.colour, "stroke-width": width, "stroke-linecap": "round", class: "residue", ...tip(`${sequence[i]}${i + 1} of ${places.length}`, `score ${scores[i] / 10} to ${(+scores[i] + 1) / 10}`) }),
    ];
  });
}

function drawTrace(parent, protein, chooser) {
  const chain = data.chains[protein];
  let places = backbone(chain.trace), zoom, frame;
  // At first a long loose tail may run out of the picture, so that the fold is not tiny.
  const reaches = places.map((place) => Math.hypot(...place)), farthest = Math.max(5, ...reaches);
  const fit = (HEIGHT / 2 - 6) / farthest;
  zoom = Math.max(1, farthest / Math.max(5, 1.15 * quantile(reaches, 0.8)));
  const picture = svg("svg", { width: WIDTH, height: HEIGHT, viewBox: `0 0 ${WIDTH} ${HEIGHT}`, fill: "none" });
  const paint = () => refill(picture, ribbon(places, chain, zoom * fit));
  const turn = (across, down) => {
    places = turned(places, across, down);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  };
  const canvas = figure(parent, {
    title: `Structure of ${labelOf(protein)}`,
    keys: SHADES.map((shade) => ({ ...shade, shape: "square" })),
    caption: "The score is a residue's predicted chance of touching another protein. It does not say which. Disordered stretches score 0.",
    hint: "Drag it, or use the arrow keys, to turn it.",
    tools: [chooser, zoomTools((factor) => {
      zoom = Math.max(1, Math.min(20, zoom * factor));
      paint();
    })],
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
export function drawTraces(parent, { members, hubs }) {
  const traced = members.filter((member) => data.chains[member]?.trace);
  if (!traced.length) return;
  const chooser = html("select", { "aria-label": "Member whose structure is shown" }, traced.map((member) => html("option", { value: member }, symbolOf(member))));
  chooser.value = traced.find((member) => view.found.has(member)) ?? [...hubs, ...traced].find((member) => traced.includes(member));
  chooser.addEventListener("change", () => {
    drawTrace(refill(parent), +chooser.value, chooser);
    chooser.focus();
  });
  drawTrace(parent, +chooser.value, chooser);
}
