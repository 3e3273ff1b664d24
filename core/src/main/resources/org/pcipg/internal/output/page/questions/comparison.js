// The page of a comparison: each complex's verdict, its evidence on both sides, and its subunits.
import { byId, data, html, svg } from "../kit/dom.js";
import { elutionFigure } from "../kit/elution.js";
import { BLUE, GREEN, GREY, INK, ORANGE, PINK, RED, RULE, tint } from "../kit/style.js";
import { chance, count, whole } from "../kit/words.js";
import { columnLabel, drawing, grid, introduce, rowLabel, startList, widest } from "./list.js";

const COLOURS = { lost: RED, gained: GREEN, rewired: PINK, unclear: ORANGE, shared: BLUE, "not measured": GREY };
const CELL = 14;
const verdict = (change) => html("span", { class: "verdict", style: `background: ${tint(COLOURS[change], 0.75)}` }, change);
const beside = (pairs, expected) => `${pairs} (${expected.toFixed(1)} expected)`;
const firstFew = (names) => names.slice(0, 8).join(" ") + (names.length > 8 ? " …" : "");
const inkOf = (subunit) => (subunit.change === "shared" ? INK : COLOURS[subunit.change]);

/** A square for each pair of members. A member that the condition lacks is a grey band. */
function pairMatrix(parent, complex, side) {
  const margin = widest(complex.members) + 10, span = CELL * complex.members.length;
  const at = (place) => margin + CELL * place;
  const square = (row, column, fill) => svg("rect", { x: at(column), y: at(row), width: CELL - 1, height: CELL - 1, fill });
  drawing(parent, { title: `Pairs in ${side.name}`, caption: "Darker pairs are stronger. A grey band is a protein that was not seen." }, margin + span + 1, margin + span + 1, [
    svg("rect", { x: margin - 1, y: margin - 1, width: span + 1, height: span + 1, fill: "none", stroke: RULE }),
    complex.subunits.map((subunit, i) => [
      rowLabel(subunit.protein, margin - 5, at(i + 0.5), inkOf(subunit)),
      columnLabel(subunit.protein, at(i + 0.5), margin - 5, inkOf(subunit)),
      !side.has[i] && svg("path", { d: `M${margin} ${at(i + 0.5)}h${span}M${at(i + 0.5)} ${margin}v${span}`, stroke: RULE, "stroke-width": CELL }),
    ]),
    side.pairs.map(([i, j, strength]) => [square(i, j, tint(BLUE, 0.9 - 0.009 * strength)), square(j, i, tint(BLUE, 0.9 - 0.009 * strength))]),
  ]);
}

/** One experiment's profiles. Subunits that are not shared stand out in the colour of their verdict. */
function elution(parent, { subunits }, side, { fractions, traces }) {
  const keys = [...new Set(subunits.map(({ change }) => change))].map((label) => ({ label, shape: "line", colour: COLOURS[label] }));
  const lines = subunits.map(({ protein, change }, i) => ({ name: protein, percents: traces[i], colour: COLOURS[change], faint: change === "shared" }));
  const frame = { title: `Elution in ${side.name}`, keys, caption: "Members of one complex peak in the same fractions.", hint: "Point at a line for its name." };
  elutionFigure(parent, frame, fractions, lines);
}

function fill(complex, entry) {
  const pictures = html("div", { class: "grid" });
  entry.append(pictures, grid(["Subunit", "Change", "q", `Partners in ${complex.baseline}`, `Partners in ${complex.condition}`],
    complex.subunits.map((subunit) => [subunit.protein, verdict(subunit.change), chance(subunit.q_value),
      beside(subunit.pairs_in_baseline, subunit.expected_in_baseline), beside(subunit.pairs_in_condition, subunit.expected_in_condition)])));
  for (const side of complex.sides) {
    if (side.pairs) pairMatrix(pictures, complex, side);
    side.experiments?.forEach((experiment) => elution(pictures, complex, side, experiment));
  }
}

function heading(complex) {
  const moved = ["lost", "gained", "perhaps_lost", "perhaps_gained"].filter((way) => complex[way].length > 0)
    .map((way) => `${way.replace("_", " ")} ${firstFew(complex[way])}; `);
  return [verdict(complex.change), html("strong", {}, complex.known_as ?? complex.complex), complex.known_as && html("span", {}, complex.complex),
    html("span", {}, firstFew(complex.members)),
    html("span", { class: "quiet" }, moved, `${count(complex.pairs_in_baseline, "pair")} in ${complex.baseline}, ${complex.pairs_in_condition} in ${complex.condition}`,
      complex.q_value < 1 && `; q = ${chance(complex.q_value)}`)];
}

const unwanted = new Set();
introduce("What changed", data.summary);
const redraw = startList(data.complexes, {
  opened: 1,
  words: (complex) => [complex.complex, complex.known_as, ...complex.members],
  passes: (complex) => !unwanted.has(complex.change),
  heading,
  fill,
});
for (const which of Object.keys(COLOURS)) {
  const change = (event) => {
    unwanted[event.target.checked ? "delete" : "add"](which);
    redraw();
  };
  const total = data.complexes.filter((complex) => complex.change === which).length;
  byId("choices").append(html("label", {}, html("input", { type: "checkbox", checked: "", value: which, change }), verdict(which), ` ${whole(total)}`));
}
