// A protein's partners with its wild-type and with its mutant structure.
import { chart, valueAxis } from "../kit/chart.js";
import { networkFigure, onCircle } from "../kit/network.js";
import { BLUE, GREY, INK, MUTED, RED, RULE, WHITE, textWidth } from "../kit/style.js";
import { chance, fixed, whole } from "../kit/words.js";
import { names } from "../report/run.js";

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
    const nodes = [node("centre", protein, INK, { x: 0, y: 0, size: Math.min(110, 20 + textWidth(protein, 14)), fill: WHITE, font: 14 })];
    const edges = [];
    partners.forEach((pair, i) => {
      const place = onCircle(radius, i / partners.length);
      const solid = observed.has(pair.partner), absent = !solid && pair.change !== change;
      const paint = absent ? RULE : pair.change === change ? colour : MUTED;
      const tip = [pair.partner, solid && "measured", pair.change && `${pair.change}, q = ${chance(pair.q_value)}`].filter(Boolean).join("\n");
      nodes.push(node(`p${i}`, pair.partner, paint, { ...place, tip, ink: absent ? GREY : INK }));
      if (!absent) edges.push({ source: "centre", target: `p${i}`, width: 1.6, colour: solid ? INK : colour, dashed: !solid, tip });
    });
    const keys = [{ label: "Measured", shape: "line", colour: INK }, { label: `Inferred for the ${state} only`, shape: "line", colour, dashed: true }];
    const verdict = changes.length ? `${whole(changed(change).length)} ${change} in the mutant.` : "No detectable change.";
    const cut = partners.length < all ? ` The strongest ${partners.length} of ${whole(all)} partners are drawn.` : "";
    networkFigure(parent, { title: `${protein}, ${state}`, keys, caption: verdict + cut }, nodes, edges);
  }
}

export function drawVariant(parent, { proteins, quantiles }) {
  proteins.forEach((protein) => variantNetworks(parent, protein));
  if (quantiles.length) {
    const lines = [["jaccard", "Wild type and mutant", RED, false], ["jaccard_between_seeds", "Two seeds, one structure", MUTED, true]];
    const keys = lines.map(([, label, colour, dashed]) => ({ label, shape: "line", colour, dashed }));
    chart(parent, { title: "Agreement of the inferred partners", keys, wide: true, caption: "A mutation matters only where it lowers the agreement by more than another seed does." }, {
      xAxis: valueAxis("Quantile of the measured pairs' cosines", { scale: true, splitLine: { show: false } }),
      yAxis: valueAxis("Jaccard index", { min: 0, max: 1 }),
      series: lines.map(([field, label, color, dashed]) => ({
        type: "line", color, symbol: "circle", lineStyle: { type: dashed ? "dashed" : "solid" },
        data: quantiles.map((row) => ({ value: [row.quantile, row[field]], tip: `${label}\n${fixed(row[field])}` })),
      })),
    });
  }
}
