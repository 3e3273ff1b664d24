// The page of baits: a dot plot of baits by complexes, and each bait's table.
import { build, byId, data, html, svg } from "../kit/dom.js";
import { BLUE, ORANGE, RULE, tint } from "../kit/style.js";
import { chance, count } from "../kit/words.js";
import { columnLabel, drawing, grid, introduce, rowLabel, startList, widest } from "./list.js";

const MOST_PLOTTED = 60, CELL = 24;
const labelOf = (bait) => (bait.condition ? `${bait.name} in ${bait.condition}` : bait.name);
const shortened = (text) => (text.length > 60 ? `${text.slice(0, 59)}…` : text);

/** Complexes stand in the order of how many baits found them, and baits by their first complex, so blocks form. */
function dotPlot(parent) {
  const counts = new Map();
  data.baits.flatMap((bait) => bait.complexes).forEach(({ complex }) => counts.set(complex, (counts.get(complex) ?? 0) + 1));
  const rows = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, MOST_PLOTTED);
  const first = (bait) => (rows.indexOf(bait.complexes[0]?.complex) + 1 || rows.length + 1);
  const columns = [...data.baits].sort((a, b) => first(a) - first(b)).slice(0, MOST_PLOTTED);
  const left = widest(rows.map(shortened)) + 12, top = widest(columns.map(labelOf)) + 12;
  const [width, height] = [left + CELL * columns.length, top + CELL * rows.length];
  const x = (column) => left + CELL * (column + 0.5), y = (row) => top + CELL * (row + 0.5);
  const dot = (found, column) => rows.includes(found.complex) && svg("circle", {
    cx: x(column), cy: y(rows.indexOf(found.complex)), r: 10 * Math.sqrt(found.found / found.size),
    fill: tint(found.has_bait ? BLUE : ORANGE, found.q_value < 0.001 ? 0 : 0.6),
  }, svg("title", {}, `${labelOf(columns[column])}: ${found.found} of ${found.size} subunits of ${found.complex}, q = ${chance(found.q_value)}`));
  const cut = counts.size > rows.length || data.baits.length > columns.length;
  drawing(parent, {
    title: "Baits and their complexes",
    keys: [{ label: "The bait is a subunit", shape: "circle", colour: BLUE }, { label: "It is not", shape: "circle", colour: ORANGE }],
    caption: `A dot's area is the share of the subunits that were found. It is pale where q is above 0.001.${cut ? ` At most ${MOST_PLOTTED} baits and complexes are drawn; all are listed below.` : ""}`,
  }, width, height, [
    rows.map((name, row) => [svg("path", { d: `M${left} ${y(row)}H${width}`, stroke: RULE }), rowLabel(shortened(name), left - 6, y(row))]),
    columns.map((bait, column) => [svg("path", { d: `M${x(column)} ${top}V${height}`, stroke: RULE }), columnLabel(labelOf(bait), x(column), top - 6)]),
    columns.map((bait, column) => bait.complexes.map((found) => dot(found, column))),
  ]);
}

const baitRow = (found) => [
  [found.complex, found.near_copies && html("p", { class: "quiet" }, `Or: ${found.near_copies}`)],
  `${found.found}\u00a0of\u00a0${found.size}`, chance(found.q_value), found.preys.join(" "), found.weak.join(" "), found.missing.join(" "),
];

introduce(`What ${data.baits.length === 1 ? labelOf(data.baits[0]) : "each bait"} brought down`, data.method);
if (data.baits.some((bait) => bait.complexes.length > 0)) dotPlot(byId("plot"));
startList(data.baits, {
  opened: 5,
  words: (bait) => [labelOf(bait), ...bait.unexplained, ...bait.complexes.flatMap((found) => [found.complex, ...found.preys])],
  heading: (bait) => [html("strong", {}, labelOf(bait)),
    html("span", { class: "quiet" }, `${count(bait.preys, "prey")}, ${count(bait.complexes.length, "complex", "complexes")}`)],
  fill: (bait, entry) => build(entry, {}, [
    bait.complexes.length > 0 && grid(["Complex", "Found", "q", "Preys", "Low score", "Missing"], bait.complexes.map(baitRow)),
    html("p", { class: "quiet" }, `Preys in no complex: ${bait.unexplained.join(" ") || "none"}`),
  ]),
});
