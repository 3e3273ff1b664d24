// The page of baits: a dot plot of baits by complexes, and each bait's table.
import { build, byId, data, html, note, svg } from "../kit/dom.js";
import { BLUE, ORANGE, RULE, tint, wrapped } from "../kit/style.js";
import { table } from "../kit/tables.js";
import { tip } from "../kit/tip.js";
import { chance, count } from "../kit/words.js";
import { columnLabel, drawing, introduce, named, rowLabel, startList, widest } from "./list.js";

const MOST_PLOTTED = 60, CELL = 24, LONGEST_LINE = Math.min(340, 0.45 * innerWidth);
const labelOf = (bait) => (bait.gene ?? bait.name) + (bait.condition ? ` in ${bait.condition}` : "");

/** Complexes stand in the order of how many baits found them, and baits by their first complex, so blocks form. */
function dotPlot(parent) {
  const counts = new Map();
  data.baits.flatMap((bait) => bait.complexes).forEach(({ complex }) => counts.set(complex, (counts.get(complex) ?? 0) + 1));
  const rows = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, MOST_PLOTTED);
  const first = (bait) => (rows.indexOf(bait.complexes[0]?.complex) + 1 || rows.length + 1);
  const columns = [...data.baits].sort((a, b) => first(a) - first(b)).slice(0, MOST_PLOTTED);
  const labels = rows.map((name) => wrapped(name, 12, LONGEST_LINE));
  const left = widest(labels.flat()) + 12, top = widest(columns.map(labelOf)) + 12;
  const edges = labels.reduce((above, lines) => [...above, above.at(-1) + Math.max(CELL, 13 * lines.length + 6)], [top]);
  const [width, height] = [left + CELL * columns.length, edges.at(-1)];
  const x = (column) => left + CELL * (column + 0.5), y = (row) => (edges[row] + edges[row + 1]) / 2;
  const dot = (found, column) => rows.includes(found.complex) && svg("circle", {
    cx: x(column), cy: y(rows.indexOf(found.complex)), r: 10 * Math.sqrt(found.found / found.size),
    fill: tint(found.has_bait ? BLUE : ORANGE, found.q_value < 0.001 ? 0 : 0.6),
    ...tip(`${labelOf(columns[column])}: ${found.found} of ${found.size} subunits of ${found.complex}, q = ${chance(found.q_value)}`),
  });
  const cut = counts.size > rows.length || data.baits.length > columns.length;
  drawing(parent, {
    title: "Baits and their complexes",
    keys: [{ label: "The bait is a subunit", shape: "circle", colour: BLUE }, { label: "It is not", shape: "circle", colour: ORANGE }],
    caption: `A dot's area is the share of the subunits that were found. It is pale where q is above 0.001.${cut ? ` At most ${MOST_PLOTTED} baits and complexes are drawn; all are listed below.` : ""}`,
  }, width, height, [
    labels.map((lines, row) => [
      svg("path", { d: `M${left} ${y(row)}H${width}`, stroke: RULE }),
      lines.map((line, i) => rowLabel(line, left - 6, y(row) + 13 * (i - (lines.length - 1) / 2))),
    ]),
    columns.map((bait, column) => [svg("path", { d: `M${x(column)} ${top}V${height}`, stroke: RULE }), columnLabel(labelOf(bait), x(column), top - 6)]),
    columns.map((bait, column) => bait.complexes.map((found) => dot(found, column))),
  ]);
}

const subunits = (label, proteins, genes) => proteins.length > 0 && html("p", {}, html("span", { class: "note" }, `${label}: `), named(proteins, genes));

const COLUMNS = [
  ["Complex", (found) => [found.complex, found.near_copies && note(`Or: ${found.near_copies}`)]],
  ["Found", (found) => `${found.found} of ${found.size}`, "number"],
  ["q", (found) => chance(found.q_value), "number"],
  ["Subunits", (found) => [subunits("Preys", found.preys, found.genes), subunits("Low score", found.weak, found.weak_genes), subunits("Not seen", found.missing, found.missing_genes)], "half"],
];

const lists = ["preys", "weak", "missing", "genes", "weak_genes", "missing_genes"];

introduce(`What ${data.baits.length === 1 ? labelOf(data.baits[0]) : "each bait"} brought down`, data.method, [
  ["A prey", "is a protein that came down with the bait."],
  ["q", "is the false-discovery rate: the share of the matches as good as this one that chance would give."],
  ["How far to trust it.", "A bait may bring down a complex that it is no part of. Ribosomes, spliceosomes and chaperones often come down with anything."],
]);
if (data.baits.some((bait) => bait.complexes.length > 0)) dotPlot(byId("plot"));
startList(data.baits, {
  noun: (number) => count(number, "bait"),
  opened: 5,
  words: (bait) => [bait.name, bait.gene, bait.condition, ...bait.unexplained, ...bait.unexplained_genes,
    ...bait.complexes.flatMap((found) => [found.complex, ...lists.flatMap((list) => found[list])])],
  heading: (bait) => [html("strong", {}, named([bait.name], [bait.gene]), bait.condition && ` in ${bait.condition}`),
    html("span", { class: "note" }, `${count(bait.preys, "prey")}, ${count(bait.complexes.length, "complex", "complexes")}`)],
  fill: (bait, entry) => build(entry, {}, [
    bait.complexes.length > 0 && table(`Complexes of ${labelOf(bait)}`, bait.complexes, COLUMNS),
    note(subunits("Preys in no complex", bait.unexplained, bait.unexplained_genes)),
  ]),
  saved: {
    name: "Chosen baits",
    rows: (bait) => [...bait.complexes, { bait: bait.name, condition: bait.condition, complex: "no complex", preys: bait.unexplained, genes: bait.unexplained_genes }],
    columns: ["bait", "condition", "complex", "found", "size", "q_value", ...lists].map((field) => [field, (row) => row[field]]),
  },
});
