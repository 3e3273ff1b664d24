// The page of baits: a dot plot of baits by complexes, and each bait's table.
import { build, byId, data, html, note, refill, svg } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { SHRUNK_ROOM, creditPictures, paged } from "../kit/save.js";
import { BLUE, ORANGE, RULE, tint, wrapped } from "../kit/style.js";
import { table } from "../kit/tables.js";
import { tip } from "../kit/tip.js";
import { chance, count } from "../kit/words.js";
import { columnLabel, introduce, isSought, named, rowLabel, searchFor, sketch, startList, widest } from "./list.js";

const MOST_PLOTTED = 60, CELL = 24, LONGEST_LINE = Math.min(340, 0.45 * innerWidth);
const labelOf = (bait) => (bait.gene ?? bait.name) + (bait.condition ? ` in ${bait.condition}` : "");

const lists = ["preys", "weak", "missing", "genes", "weak_genes", "missing_genes"];
const ownNames = (bait) => [bait.name, bait.gene, labelOf(bait)];
const wordsOf = (found) => [found.complex, ...lists.flatMap((list) => found[list])];

/** By a row of a bait's table, the element with its name. */
const titles = new Map();

function goTo(bait, found) {
  searchFor(labelOf(bait));
  titles.get(found).classList.add("pointed-at");
  titles.get(found).closest("tr").scrollIntoView({ block: "center" });
}

function dots(rows, columns) {
  const labels = rows.map((name) => wrapped(name, 12, LONGEST_LINE));
  const left = widest(labels.flat()) + 12, top = widest(columns.map(labelOf)) + 12;
  const edges = labels.reduce((above, lines) => [...above, above.at(-1) + Math.max(CELL, 13 * lines.length + 6)], [top]);
  const [width, height] = [left + CELL * columns.length, edges.at(-1)];
  const x = (column) => left + CELL * (column + 0.5), y = (row) => (edges[row] + edges[row + 1]) / 2;
  const dot = (found, column) => rows.includes(found.complex) && svg("circle", {
    class: "dot", click: () => goTo(columns[column], found),
    cx: x(column), cy: y(rows.indexOf(found.complex)), r: 10 * Math.sqrt(found.found / found.size),
    fill: tint(found.has_bait ? BLUE : ORANGE, found.q_value < 0.001 ? 0 : 0.6),
    ...tip(`${labelOf(columns[column])}: ${found.found} of ${found.size} subunits of ${found.complex}, q = ${chance(found.q_value)}`),
  });
  return sketch(width, height, [
    labels.map((lines, row) => [
      svg("path", { d: `M${left} ${y(row)}H${width}`, stroke: RULE }),
      lines.map((line, i) => rowLabel(line, left - 6, y(row) + 13 * (i - (lines.length - 1) / 2))),
    ]),
    columns.map((bait, column) => [svg("path", { d: `M${x(column)} ${top}V${height}`, stroke: RULE }), columnLabel(labelOf(bait), x(column), top - 6)]),
    columns.map((bait, column) => bait.complexes.map((found) => dot(found, column))),
  ]);
}

/**
 * Draws the complexes that match the search, or all of a bait's if the bait does. They stand in the order of how many
 * baits found them, and baits by their first complex, so blocks form.
 */
function dotPlot(parent, shown) {
  const query = byId("search").value.trim(), isAnySought = (words) => !query || words.some((word) => isSought(word));
  const wanted = (bait) => bait.complexes.filter((found) => isAnySought([...ownNames(bait), bait.condition, ...wordsOf(found)]));
  const counts = new Map();
  shown.flatMap(wanted).forEach(({ complex }) => counts.set(complex, (counts.get(complex) ?? 0) + 1));
  if (!counts.size) return;
  const rows = [...counts.keys()].sort((a, b) => counts.get(b) - counts.get(a)).slice(0, MOST_PLOTTED);
  const first = (bait) => (query && isAnySought(ownNames(bait)) ? 0 : rows.indexOf(wanted(bait)[0]?.complex) + 1 || rows.length + 1);
  const columns = [...shown].sort((a, b) => first(a) - first(b)).slice(0, MOST_PLOTTED);
  const cut = counts.size > rows.length || shown.length > columns.length, picture = dots(rows, columns);
  const pages = Math.ceil(picture.getAttribute("height") / (0.9 * SHRUNK_ROOM));
  figure(parent, {
    title: "Baits and their complexes",
    subject: query && `${shown.length} of ${count(data.baits.length, "bait")}: those that match the search “${query.slice(0, 120)}”.`,
    keys: [{ label: "The bait is a subunit", shape: "circle", colour: BLUE }, { label: "It is not", shape: "circle", colour: ORANGE }],
    caption: `A dot's area is the share of the subunits that were found. It is pale where q is above 0.001.${cut ? ` At most ${MOST_PLOTTED} baits and complexes are drawn; the table has all.` : ""}`,
    hint: "Click a dot to see its subunits.",
    span: +picture.getAttribute("width"),
    picture: () => paged(rows, Math.ceil(rows.length / pages)).map((some) => dots(some, columns)),
  }).append(picture);
}

const plot = byId("plot");

/** The plot stands after the baits that were searched for, so that those are in sight. */
function replot(shown, leading) {
  const next = byId("entries").children[leading];
  if (next) next.before(plot);
  else byId("entries").append(plot);
  dotPlot(refill(plot), shown);
}

const subunits = (label, proteins, genes) => proteins.length > 0 && html("p", {}, html("span", { class: "note" }, `${label}: `), named(proteins, genes));

const COLUMNS = [
  ["Complex", (found) => [titles.set(found, html("span", {}, found.complex)).get(found), found.near_copies && note(`Or: ${found.near_copies}`)]],
  ["Found", (found) => `${found.found} of ${found.size}`, "number"],
  ["q", (found) => chance(found.q_value), "number"],
  ["Subunits", (found) => [subunits("Preys", found.preys, found.genes), subunits("Low score", found.weak, found.weak_genes), subunits("Not seen", found.missing, found.missing_genes)], "half"],
];

const otherName = (bait) => bait.perhaps_same_as.length > 0 && html("p", { class: "notice" },
  `No complex has a subunit called ${bait.name}. It may be another name of one that shows as not seen: `, named(bait.perhaps_same_as), ". A table with synonyms, given with --ids, joins the two.");

creditPictures(data.method);
introduce(`What ${data.baits.length === 1 ? labelOf(data.baits[0]) : "each bait"} brought down`, data.method, [
  ["A prey", "is a protein that came down with the bait."],
  ["Low score", "marks a subunit that the bait's list has, with too low a score, which may be 0."],
  ["Not seen", "marks one that the list does not have under that name."],
  ["q", "is the false-discovery rate: the share of the matches as good as this one that chance would give."],
  ["How far to trust it.", "A bait may bring down a complex that it is no part of. Ribosomes, spliceosomes and chaperones often come down with anything."],
]);
startList(data.baits, {
  noun: (number) => count(number, "bait"),
  opened: 5,
  own: ownNames,
  shownNow: replot,
  words: (bait) => [...ownNames(bait), bait.condition, ...bait.unexplained, ...bait.unexplained_genes, ...bait.complexes.flatMap(wordsOf)],
  heading: (bait) => [html("strong", {}, named([bait.name], [bait.gene]), bait.condition && ` in ${bait.condition}`),
    html("span", { class: "note" }, `${count(bait.preys, "prey")}, ${count(bait.complexes.length, "complex", "complexes")}`)],
  fill: (bait, entry) => build(entry, {}, [
    !bait.preys && note("None of its preys had a high enough score."),
    otherName(bait),
    bait.complexes.length > 0 && table(`Complexes of ${labelOf(bait)}`, bait.complexes, COLUMNS),
    note(subunits("Preys in no complex", bait.unexplained, bait.unexplained_genes)),
  ]),
  saved: {
    name: "Chosen baits",
    rows: (bait) => [...bait.complexes, { bait: bait.name, bait_gene: bait.gene, condition: bait.condition, complex: "no complex", found: bait.unexplained.length, size: bait.preys, preys: bait.unexplained, genes: bait.unexplained_genes }],
    columns: ["bait", "condition", "complex", "found", "size", "q_value", ...lists, "bait_gene", "has_bait", "near_copies"].map((field) => [field, (row) => row[field]]),
  },
});
