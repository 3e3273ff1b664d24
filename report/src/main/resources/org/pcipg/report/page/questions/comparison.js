// The page of a comparison: each complex's and each changed protein's verdict, with its evidence on both sides.
import { chart, stroke } from "../kit/chart.js";
import { byId, data, decoded, html, joined, refill, svg } from "../kit/dom.js";
import { elutionFigure, fractionAxis } from "../kit/elution.js";
import { BLUE, GREEN, GREY, ORANGE, PINK, RED, RULE, SKY, tint } from "../kit/style.js";
import { table } from "../kit/tables.js";
import { chance, count, fixed, percent, whole } from "../kit/words.js";
import { columnLabel, drawing, introduce, named, rowLabel, startList, widest } from "./list.js";

const COLOURS = { lost: RED, gained: GREEN, rewired: PINK, moved: SKY, more: "#7a9a01", less: "#8c564b", unclear: ORANGE, shared: BLUE, "not measured": GREY };
const UNCHANGED = ["unclear", "shared", "not measured"];
const CELL = 14;
const verdict = (change) => html("span", { class: "verdict", style: `background: ${tint(COLOURS[change], 0.75)}` }, change);
const beside = (pairs, expected) => `${pairs} (${expected.toFixed(1)})`;
const symbolOf = (subunit) => subunit.gene ?? subunit.protein;
const differs = ({ change }) => !UNCHANGED.includes(change);
const proteins = new Map(data.proteins.map((row) => [`${row.condition}\t${row.protein}`, row]));
const changeKeys = (subunits, shape) => [...new Set(subunits.map(({ change }) => change))].map((label) => ({ label, shape, colour: COLOURS[label] }));

/** A square for each pair of members. A member that the condition lacks is a grey band. */
function pairMatrix(parent, complex, side) {
  const margin = widest(complex.subunits.map(symbolOf)) + 20, span = CELL * complex.members.length;
  const at = (place) => margin + CELL * place;
  const square = (row, column, fill) => svg("rect", { x: at(column), y: at(row), width: CELL - 1, height: CELL - 1, fill });
  const caption = "A square is a measured pair, and a darker one is stronger. A grey band is a protein that was not seen. A dot gives a subunit's verdict.";
  drawing(parent, { title: `Pairs in ${side.name}`, keys: changeKeys(complex.subunits, "circle"), caption }, margin + span + 1, margin + span + 1, [
    svg("rect", { x: margin - 1, y: margin - 1, width: span + 1, height: span + 1, fill: "none", stroke: RULE }),
    complex.subunits.map((subunit, i) => [
      rowLabel(symbolOf(subunit), margin - 16, at(i + 0.5)),
      svg("circle", { cx: margin - 8, cy: at(i + 0.5), r: 4, fill: COLOURS[subunit.change] }),
      columnLabel(symbolOf(subunit), at(i + 0.5), margin - 5),
      !side.has[i] && svg("path", { d: `M${margin} ${at(i + 0.5)}h${span}M${at(i + 0.5)} ${margin}v${span}`, stroke: RULE, "stroke-width": CELL }),
    ]),
    side.pairs.map(([i, j, strength]) => [square(i, j, tint(BLUE, 0.9 - 0.009 * strength)), square(j, i, tint(BLUE, 0.9 - 0.009 * strength))]),
  ]);
}

/** Every run is aligned to the baseline's first, so its fractions label them all. */
const fractionsOf = (run) => (data.fractions.length > 0 ? data.fractions : run.fractions);

const travel = ({ moved, shift, log2_ratio }) => [moved !== undefined && `${percent(moved)} moved`,
  shift !== undefined && `centre ${fixed(Math.abs(shift))} fractions ${shift < 0 ? "earlier" : "later"}`,
  log2_ratio !== undefined && `log2 ratio ${fixed(log2_ratio)}`].filter(Boolean).join("; ");

/** A protein's profiles in both conditions on one scale, with a line for each replicate. */
function bothConditions(parent, protein) {
  const seen = protein.runs.filter(({ top }) => top > 0), highest = Math.max(...seen.map(({ top }) => top));
  if (seen.length === 0) return;
  const colourOf = (side) => (side === protein.condition ? RED : BLUE), { places, axis } = fractionAxis(fractionsOf(seen[0]));
  const keys = [protein.runs[0].side, protein.condition].map((side) =>
    ({ label: seen.some((run) => run.side === side) ? side : `${side} (not seen)`, shape: "line", colour: colourOf(side) }));
  chart(parent, { title: symbolOf(protein), keys, caption: `${travel(protein)}.`, height: 180 }, axis,
    { name: "Of the highest", max: 100, format: (share) => `${share}%` }, (x, y) => seen.map(({ side, top, percents }) =>
      stroke([...decoded(percents)].map((share, i, { length }) => [x(places[Math.round((i * (places.length - 1)) / (length - 1))]), y((share * top) / highest)]), colourOf(side), 2, { class: "profile" })));
}

/** The members together in each run, and then those that changed or may have, the surest first. */
function profiles(parent, complex, rows) {
  const measured = rows.filter(({ runs }) => runs);
  measured[0]?.runs.forEach(({ side }, run, all) => {
    const own = measured.filter(({ runs }) => runs[run].top > 0), replicates = all.filter((other) => other.side === side);
    const title = `Elution in ${side}${replicates.length > 1 ? `, replicate ${replicates.indexOf(all[run]) + 1}` : ""}`;
    const lines = own.map((row) => ({ name: symbolOf(row), percents: row.runs[run].percents, colour: COLOURS[row.change] }));
    if (own.length > 0) elutionFigure(parent, { title, keys: changeKeys(own, "line"), caption: "Members of one complex peak in the same fractions." }, fractionsOf(own[0].runs[run]), lines);
  });
  const extent = ({ moved = 0, log2_ratio = 0 }) => 3 * moved + Math.abs(log2_ratio);
  measured.filter((row) => differs(complex) || row.change !== "shared").sort((a, b) => a.q_value - b.q_value || extent(b) - extent(a))
    .forEach((row) => bothConditions(parent, row));
}

function fill(item, entry) {
  const pictures = entry.appendChild(html("div", { class: "grid" }));
  if (!item.members) return item.runs.length > 0 ? bothConditions(pictures, item) : pictures.append("It was judged by all its pairs. Search for its name to see the complexes that it is in.");
  const rows = item.subunits.map((subunit) => ({ ...proteins.get(`${item.condition}\t${subunit.protein}`), ...subunit }));
  const byPairs = item.pairs_in_baseline !== undefined;
  entry.append(table(`Subunits of ${item.complex}`, rows, [
    ["Subunit", ({ protein, gene }) => named([protein], [gene])],
    ["Change", (row) => verdict(row.change)],
    ["q", (row) => chance(row.q_value), "number"],
    byPairs && [`Partners in ${item.baseline}`, (row) => beside(row.pairs_in_baseline, row.expected_in_baseline), "number"],
    byPairs && [`Partners in ${item.condition}`, (row) => beside(row.pairs_in_condition, row.expected_in_condition), "number"],
    !byPairs && ["Moved", ({ moved }) => (moved === undefined ? "–" : percent(moved)), "number"],
    !byPairs && ["log2 ratio", (row) => fixed(row.log2_ratio), "number"],
  ]));
  return byPairs ? item.sides.forEach((side) => pairMatrix(pictures, item, side)) : profiles(pictures, item, rows);
}

const proteinHeading = (row) => [verdict(row.change), html("strong", {}, named([row.protein], [row.gene])), html("span", {}, `a protein, in ${row.condition}`),
  html("span", { class: "note" }, [travel(row), `q = ${chance(row.q_value)}`].filter(Boolean).join("; "))];

function heading(complex) {
  if (!complex.members) return proteinHeading(complex);
  const firstFew = (proteins) => {
    const few = proteins.slice(0, 8);
    return [named(few, few.map((name) => complex.subunits.find(({ protein }) => protein === name)?.gene)), proteins.length > 8 && ` +${proteins.length - 8}`];
  };
  const notes = ["lost", "gained", "perhaps_lost", "perhaps_gained"].filter((way) => complex[way].length > 0 && (!way.startsWith("perhaps") || !differs(complex)))
    .map((way) => [`${way.replace("_", " ")} `, firstFew(complex[way])]);
  if (complex.event) notes.unshift(`${complex.event === "split" ? "split into" : "fused from"} ${count(complex.parts.split(" | ").length, "part")}`);
  if (complex.pairs_in_baseline !== undefined) notes.push(`${count(complex.pairs_in_baseline, "pair")} in ${complex.baseline}, ${complex.pairs_in_condition} in ${complex.condition}`);
  if (complex.q_value < 1) notes.push(`q = ${chance(complex.q_value)}`);
  return [verdict(complex.change), html("strong", {}, complex.known_as ?? complex.complex), complex.known_as && html("span", {}, complex.complex),
    html("span", {}, firstFew(complex.members)), html("span", { class: "note" }, joined(notes, "; "))];
}

const items = [...data.complexes.filter(differs), ...data.proteins.filter(differs), ...data.complexes.filter((complex) => !differs(complex))];
const choices = Object.keys(COLOURS).filter((which) => items.some(({ change }) => change === which)).map((which) =>
  ({ which, box: html("input", { type: "checkbox", checked: "", autocomplete: "off", value: which, change: () => redraw() }), total: html("span") }));

/** Counts the verdicts among the matches, and keeps those that are ticked. */
function choose(matching) {
  choices.forEach(({ which, total }) => refill(total, whole(matching.filter(({ change }) => change === which).length)));
  return matching.filter(({ change }) => choices.find(({ which }) => which === change).box.checked);
}

introduce("What changed", data.summary.replace(/^  .*\n/gm, ""), [
  ["Lost", "and gained complexes have few of their pairs on one side."],
  ["Rewired", "ones lost or gained a subunit, split or fused."],
  ["Moved,", "more and less speak of where and how much of it elutes, or of its pairs' scores."],
  ["Shared", "means that both sides show it alike, and that no subunit is in doubt."],
  ["Not measured", "means that one side lacks the proteins or the baits."],
  ["q", "is the false-discovery rate."],
  ["Partners", "are followed, in brackets, by the number expected from the other side, had nothing changed."],
]);
refill(byId("verdicts"), choices.map(({ which, box, total }) => html("label", { class: "chip" }, box, verdict(which), " ", total)));
const redraw = startList(items, {
  noun: (number) => count(number, "entry", "entries"),
  opened: 1,
  words: (item) => (item.members ? [item.complex, item.known_as, ...item.members, ...item.genes] : [item.protein, item.gene]),
  saved: {
    name: "Chosen changes",
    rows: (item) => (item.members ? item : { ...item, members: item.protein, genes: item.gene }),
    columns: ["complex", "known_as", "baseline", "condition", "change", "q_value", "lost", "gained", "perhaps_lost", "perhaps_gained", "members", "genes", "event", "parts"]
      .map((field) => [field, (row) => row[field]]),
  },
  heading, fill, choose,
});
