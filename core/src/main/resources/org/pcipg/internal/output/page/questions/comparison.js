// The page of a comparison: each complex's verdict, its evidence on both sides, and its subunits.
import { byId, data, html, refill, svg } from "../kit/dom.js";
import { elutionFigure } from "../kit/elution.js";
import { BLUE, GREEN, GREY, ORANGE, PINK, RED, RULE, tint } from "../kit/style.js";
import { table } from "../kit/tables.js";
import { chance, count, whole } from "../kit/words.js";
import { columnLabel, drawing, introduce, named, rowLabel, startList, widest } from "./list.js";

const COLOURS = { lost: RED, gained: GREEN, rewired: PINK, unclear: ORANGE, shared: BLUE, "not measured": GREY };
const CELL = 14;
const verdict = (change) => html("span", { class: "verdict", style: `background: ${tint(COLOURS[change], 0.75)}` }, change);
const beside = (pairs, expected) => `${pairs} (${expected.toFixed(1)})`;
const symbolOf = (subunit) => subunit.gene ?? subunit.protein;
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

/** One experiment's profiles. Subunits that are not shared stand out in the colour of their verdict. */
function elution(parent, { subunits }, side, { fractions, traces }) {
  const lines = subunits.map(({ protein, gene, change }, i) => ({ name: gene ?? protein, percents: traces[i], colour: COLOURS[change], faint: change === "shared" }));
  const frame = { title: `Elution in ${side.name}`, keys: changeKeys(subunits, "line"), caption: "Members of one complex peak in the same fractions.", hint: "Point at a line for its name." };
  elutionFigure(parent, frame, fractions, lines);
}

function fill(complex, entry) {
  const pictures = html("div", { class: "grid" });
  entry.append(pictures, table(`Subunits of ${complex.complex}`, complex.subunits, [
    ["Subunit", ({ protein, gene }) => named([protein], [gene])],
    ["Change", (subunit) => verdict(subunit.change)],
    ["q", (subunit) => chance(subunit.q_value), "number"],
    [`Partners in ${complex.baseline}`, (subunit) => beside(subunit.pairs_in_baseline, subunit.expected_in_baseline), "number"],
    [`Partners in ${complex.condition}`, (subunit) => beside(subunit.pairs_in_condition, subunit.expected_in_condition), "number"],
  ]));
  for (const side of complex.sides) {
    if (side.pairs) pairMatrix(pictures, complex, side);
    side.experiments?.forEach((experiment) => elution(pictures, complex, side, experiment));
  }
}

function heading(complex) {
  const firstFew = (proteins) => {
    const few = proteins.slice(0, 8);
    return [named(few, few.map((name) => complex.subunits.find(({ protein }) => protein === name)?.gene)), proteins.length > 8 && ` +${proteins.length - 8}`];
  };
  const moved = ["lost", "gained", "perhaps_lost", "perhaps_gained"].filter((way) => complex[way].length > 0)
    .map((way) => [`${way.replace("_", " ")} `, firstFew(complex[way]), "; "]);
  return [verdict(complex.change), html("strong", {}, complex.known_as ?? complex.complex), complex.known_as && html("span", {}, complex.complex),
    html("span", {}, firstFew(complex.members)),
    html("span", { class: "note" }, moved, `${count(complex.pairs_in_baseline, "pair")} in ${complex.baseline}, ${complex.pairs_in_condition} in ${complex.condition}`,
      complex.q_value < 1 && `; q = ${chance(complex.q_value)}`)];
}

const choices = Object.keys(COLOURS).map((which) =>
  ({ which, box: html("input", { type: "checkbox", checked: "", autocomplete: "off", value: which, change: () => redraw() }), total: html("span") }));

/** Counts the verdicts among the matches, and keeps those that are ticked. */
function choose(matching) {
  choices.forEach(({ which, total }) => refill(total, whole(matching.filter(({ change }) => change === which).length)));
  return matching.filter(({ change }) => choices.find(({ which }) => which === change).box.checked);
}

introduce("What changed", data.summary, [
  ["Lost", "and gained complexes have few of their pairs on one side."],
  ["Rewired", "ones lost or gained a subunit, or half their pairs."],
  ["Not measured", "means that one side lacks the proteins or the baits."],
  ["q", "is the false-discovery rate."],
  ["Partners", "are followed, in brackets, by the number expected from the other side, had nothing changed."],
]);
refill(byId("verdicts"), choices.map(({ which, box, total }) => html("label", { class: "chip" }, box, verdict(which), " ", total)));
const redraw = startList(data.complexes, {
  noun: (number) => count(number, "complex", "complexes"),
  opened: 1,
  words: (complex) => [complex.complex, complex.known_as, ...complex.members, ...complex.genes],
  saved: {
    name: "Chosen changes",
    rows: (complex) => complex,
    columns: ["complex", "known_as", "baseline", "condition", "change", "q_value", "lost", "gained", "perhaps_lost", "perhaps_gained", "members", "genes"]
      .map((field) => [field, (row) => row[field]]),
  },
  heading, fill, choose,
});
