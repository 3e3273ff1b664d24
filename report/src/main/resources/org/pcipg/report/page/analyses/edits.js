// Where a mutation lies: along the chain, and on its structure.
import { bar, chart } from "../kit/chart.js";
import { data, html, note, svg } from "../kit/dom.js";
import { diamond } from "../kit/legend.js";
import { INK, RED, RULE } from "../kit/style.js";
import { tip } from "../kit/tip.js";
import { unpacked } from "../report/residues.js";
import { labelNamed, proteinNamed } from "../report/run.js";
import { EDITED, REMOVED, drawTrace, editKeys } from "../report/trace.js";

/** Each substitution is marked, and the first residue of each removed stretch. Labels have the structure's own numbers. */
function editsOf(residues) {
  const isRemoved = (i, position) => residues[i]?.becomes === "removed" && residues[i].position === position;
  return residues.map(({ position, residue, amino_acid: letter, becomes }, i) => {
    if (becomes !== "removed") return { position, becomes, isMarked: true, label: letter + residue + becomes };
    if (isRemoved(i - 1, position - 1)) return { position, becomes };
    let last = i;
    while (isRemoved(last + 1, residues[last].position + 1)) last++;
    return { position, becomes, isMarked: true, label: last > i ? `${letter}${residue}–${residues[last].amino_acid}${residues[last].residue} removed` : `${letter}${residue}del` };
  });
}

function strip(parent, title, { length, sites }, edits) {
  const keys = [sites && { label: "Predicted binding site", shape: "square", colour: RED }, ...editKeys(edits)].filter(Boolean);
  chart(parent, { title, keys, height: 120 }, { name: "Position along the chain", min: 0.5, max: length + 0.5, whole: true }, { categories: [""] }, (x, y) => {
    const block = (position, more) => bar(x(position), Math.max(1.5, x(1) - x(0) + 0.5), y(-0.4), y(0), more);
    return [
      bar(x((length + 1) / 2), x(length) - x(0), y(-0.4), y(0), { fill: RULE }),
      edits.filter(({ becomes }) => becomes === "removed").map(({ position }) => bar(x(position), x(1) - x(0) + 0.5, y(-0.5), y(0.1), { fill: REMOVED })),
      unpacked(sites).map(({ letter, position }) => block(position, { fill: RED, ...tip(letter + position) })),
      edits.filter(({ isMarked }) => isMarked).map(({ position, label }) => svg("g", { class: "edit" },
        svg("path", { d: `${diamond(x(position), y(0.15), 6)}V${y(-0.4)}`, fill: EDITED, stroke: EDITED }),
        svg("text", { x: x(position), y: y(0.33), "text-anchor": ["start", "middle", "end"][Math.floor((3 * position) / (length + 1))], fill: INK }, label))),
    ];
  });
}

/** The marks are drawn only on the run's own chain, and only if that has the edited residues where the analysis found them. */
export function drawEdits(parent, residues) {
  const name = residues[0].protein, protein = proteinNamed(name), chain = data.chains[protein], edits = editsOf(residues);
  const labels = edits.filter(({ isMarked }) => isMarked).map(({ label }) => label).join(", "), subject = `${labelNamed(name)} with ${labels}`;
  if (!chain || !residues.every(({ position, amino_acid: letter }) => chain.sequence?.[position - 1] === letter)) {
    parent.append(html("div", { class: "wide" }, note(`${subject} is not drawn, as the run does not hold the chain that it was made on. Predict with --structures to see it.`)));
    return;
  }
  strip(parent, subject, chain, edits);
  if (chain.trace) drawTrace(parent, protein, { subject: `${subject}, on the wild type's structure.`, edits });
}
