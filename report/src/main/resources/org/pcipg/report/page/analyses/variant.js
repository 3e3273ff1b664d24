// The interfaces that a mutation hits, and the partners that retraining infers with each allele.
import { chart, dashed, stroke } from "../kit/chart.js";
import { html } from "../kit/dom.js";
import { networkFigure, onCircle } from "../kit/network.js";
import { BLUE, GREY, INK, MUTED, RED, RULE, WHITE, textWidth } from "../kit/style.js";
import { tabSeparated, takeaways, titledTable } from "../kit/tables.js";
import { chance, whole } from "../kit/words.js";
import { genes, labelNamed, names, proteinNamed, symbolNamed } from "../report/run.js";
import { drawEdits } from "./edits.js";

const MOST_PARTNERS = 24;

function variantNetworks(parent, { protein, measured, changes }) {
  const changed = (change) => changes.filter((pair) => pair.change === change).sort((a, b) => a.q_value - b.q_value);
  const inferred = ["lost", "gained"].flatMap((change) => changed(change).slice(0, MOST_PARTNERS / 2));
  const observed = new Set(measured.map((partner) => names[partner]));
  const unchanged = [...observed].filter((partner) => !changes.some((pair) => pair.partner === partner)).map((partner) => ({ partner }));
  const partners = [...unchanged.slice(0, MOST_PARTNERS), ...inferred];
  const all = unchanged.length + changes.length;
  const radius = Math.max(130, 5.5 * partners.length);
  for (const [state, change, colour] of [["wild type", "lost", BLUE], ["mutant", "gained", RED]]) {
    const node = (id, label, paint, more) => ({ id, label, size: 14, fill: paint, colour: paint, ink: INK, font: 13, tip: label, ...more });
    const nodes = [node("centre", symbolNamed(protein), INK, { x: 0, y: 0, size: Math.min(110, 20 + textWidth(symbolNamed(protein), 14)), fill: WHITE, font: 14 })];
    const edges = [];
    partners.forEach((pair, i) => {
      const place = onCircle(radius, i / partners.length);
      const solid = observed.has(pair.partner), absent = !solid && pair.change !== change;
      const paint = absent ? RULE : pair.change === change ? colour : MUTED;
      const tip = [labelNamed(pair.partner), solid && "measured", pair.change && `${pair.change}, q = ${chance(pair.q_value)}`].filter(Boolean).join("\n");
      nodes.push(node(`p${i}`, symbolNamed(pair.partner), paint, { ...place, tip, ink: absent ? GREY : INK }));
      if (!absent) edges.push({ source: "centre", target: `p${i}`, width: 1.6, colour: solid ? INK : colour, dashed: !solid, tip });
    });
    const keys = [{ label: "Measured", shape: "line", colour: INK }, { label: `Inferred for the ${state} only`, shape: "line", colour, dashed: true }];
    const verdict = changes.length ? `${whole(changed(change).length)} ${change} in the mutant.` : "No partner moves more than seeds make it, which does not rule out a loss.";
    const cut = partners.length < all ? ` The strongest ${partners.length} of ${whole(all)} partners are drawn.` : "";
    networkFigure(parent, { title: `${symbolNamed(protein)}, ${state}`, keys, caption: verdict + cut }, nodes, edges);
  }
}

const SAVED = [
  ...["protein", "partner"].flatMap((field) => [[field, (row) => row[field]], genes.some(Boolean) && [`${field}_gene`, (row) => genes[proteinNamed(row[field])]]]),
  ...["verdict", "loss", "interface_residues", "substituted", "removed", "structure"].map((field) => [field, (row) => row[field]]),
];

const partnerTable = (partners) => html("div", { class: "wide partners" }, titledTable(`All partners of ${labelNamed(partners[0].protein)}`, partners, [
  ["Partner", (row) => labelNamed(row.partner)],
  ["Verdict", (row) => row.verdict],
  ["Loss (kcal/mol)", (row) => row.loss?.toFixed(1) ?? "–", "number"],
  ["Interface residues hit", (row) => (row.structure ? `${row.substituted + row.removed} of ${row.interface_residues}` : "–"), "number"],
  ["Judged from", (row) => row.structure ?? "the predicted sites alone", "third"],
], takeaways("Partners of the variant", () => tabSeparated(partners, SAVED))));

function agreementPlot(parent, quantiles) {
  const keys = [
    { field: "jaccard", label: "Wild type and mutant", shape: "line", colour: RED },
    { field: "jaccard_between_seeds", label: "Two seeds, one structure", shape: "line", colour: MUTED, dashed: true },
  ];
  const caption = "Agreement is the share of the inferred partners that both have. A mutation matters only where it lowers that by more than training again does.";
  chart(parent, { title: "Agreement of the inferred partners", keys, wide: true, caption },
    { name: "Strictness of the inference (quantile)", max: 1 }, { name: "Agreement", max: 1 }, (x, y) => keys.map((key) =>
      stroke(quantiles.filter((row) => key.field in row).map((row) => [x(row.quantile), y(row[key.field])]), key.colour, 2, key.dashed && dashed)));
}

export function drawVariant(parent, { partners, residues, proteins, quantiles }) {
  if (residues.length) drawEdits(parent, residues);
  if (partners.length) parent.append(partnerTable(partners));
  proteins.forEach((protein) => variantNetworks(parent, protein));
  if (quantiles.length) agreementPlot(parent, quantiles);
}
