// Whether key residues are more conserved than the rest.
import { bar, chart, dashed, stroke } from "../kit/chart.js";
import { svg } from "../kit/dom.js";
import { GREY, MUTED, RED, SKY } from "../kit/style.js";
import { tabSeparated, takeaways } from "../kit/tables.js";
import { tip } from "../kit/tip.js";
import { chance, count, whole } from "../kit/words.js";
import { labelNamed, proteinColumns, proteinNamed } from "../report/run.js";

export function drawConservation(parent, { proteins }) {
  if (!proteins.length) return;
  const significant = (protein) => protein.q_value <= 0.05;
  const keys = [
    { label: `Key residues more conserved, q ≤ 0.05 (${whole(proteins.filter(significant).length)})`, shape: "circle", colour: RED },
    { label: `Others (${whole(proteins.filter((protein) => !significant(protein)).length)})`, shape: "circle", colour: GREY },
    { label: "No difference", shape: "line", colour: MUTED, dashed: true },
  ];
  const means = proteins.flatMap((protein) => [protein.key_mean, protein.other_mean]);
  const range = { min: Math.floor(10 * Math.min(...means) - 0.1) / 10, max: Math.ceil(10 * Math.max(...means)) / 10 };
  const columns = [["protein", (row) => row.protein], proteinColumns((row) => proteinNamed(row.protein))[1], ...["key_mean", "other_mean", "p_value", "q_value"].map((field) => [field, (row) => row[field]])];
  const tools = takeaways("Conservation", () => tabSeparated(proteins, columns));
  chart(parent, { title: "Conservation of key residues", keys, tools, caption: "A dot is a protein. Above the line, its key residues are the more conserved." },
    { name: "Mean of the other residues", ...range }, { name: "Mean of the key residues", ...range }, (x, y) => [
      stroke([range.min, range.max].map((mean) => [x(mean), y(mean)]), MUTED, 1.5, dashed),
      proteins.map((protein) => svg("circle", {
        cx: x(protein.other_mean), cy: y(protein.key_mean), r: 4, fill: significant(protein) ? RED : GREY, opacity: 0.85,
        ...tip(labelNamed(protein.protein), `p = ${chance(protein.p_value)}, q = ${chance(protein.q_value)}`),
      })),
    ]);

  const tenths = Array(10).fill(0);
  proteins.forEach((protein) => tenths[Math.min(9, Math.floor(10 * protein.p_value))]++);
  chart(parent, { title: "P-values of conservation, by protein", keys: [{ label: "Expected by chance", shape: "line", colour: MUTED, dashed: true }] },
    { name: "One-sided p-value", max: 1 }, { name: "Proteins", max: Math.max(...tenths), whole: true }, (x, y) => [
      tenths.map((number, i) => bar(x((i + 0.5) / 10), x(0.09) - x(0), y(0), y(number), { fill: SKY, ...tip(count(number, "protein")) })),
      stroke([0, 1].map((p) => [x(p), y(proteins.length / 10)]), MUTED, 1.5, dashed),
    ]);
}
