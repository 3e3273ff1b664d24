// Whether key residues are more conserved than the rest.
import { chart, valueAxis, wholeAxis } from "../kit/chart.js";
import { GREY, MUTED, RED, SKY } from "../kit/style.js";
import { chance, count, whole } from "../kit/words.js";

export function drawConservation(parent, { proteins }) {
  if (!proteins.length) return;
  const significant = (protein) => protein.q_value <= 0.05;
  const keys = [
    { label: `Key residues more conserved, q ≤ 0.05 (${whole(proteins.filter(significant).length)})`, shape: "circle", colour: RED },
    { label: `Others (${whole(proteins.filter((protein) => !significant(protein)).length)})`, shape: "circle", colour: GREY },
    { label: "No difference", shape: "line", colour: MUTED, dashed: true },
  ];
  const means = proteins.flatMap((protein) => [protein.key_mean, protein.other_mean]);
  const range = { min: Math.floor(10 * Math.min(...means) - 0.1) / 10, max: Math.ceil(10 * Math.max(...means)) / 10, interval: 0.1 };
  const dots = proteins.map((protein) => ({
    value: [protein.other_mean, protein.key_mean],
    itemStyle: { color: significant(protein) ? RED : GREY },
    tip: `${protein.protein}\np = ${chance(protein.p_value)}, q = ${chance(protein.q_value)}`,
  }));
  chart(parent, { title: "Conservation of key residues", keys, caption: "A dot is a protein." }, {
    xAxis: valueAxis("Mean of the other residues", range),
    yAxis: valueAxis("Mean of the key residues", range),
    series: [guide([[range.min, range.min], [range.max, range.max]]), { type: "scatter", symbolSize: 8, data: dots }],
  });

  const tenths = Array(10).fill(0);
  proteins.forEach((protein) => tenths[Math.min(9, Math.floor(10 * protein.p_value))]++);
  chart(parent, { title: "P-values of conservation, by protein", keys: [{ label: "Expected by chance", shape: "line", colour: MUTED, dashed: true }] }, {
    xAxis: valueAxis("One-sided p-value", { min: 0, max: 1, splitLine: { show: false } }),
    yAxis: wholeAxis("Proteins"),
    series: [
      { type: "bar", color: SKY, barCategoryGap: "10%", data: tenths.map((number, i) => ({ value: [(i + 0.5) / 10, number], tip: count(number, "protein") })) },
      guide([0, 1].map((p) => [p, proteins.length / 10])),
    ],
  });
}

const guide = (points) => ({ type: "line", symbol: "none", silent: true, lineStyle: { color: MUTED, width: 1.5, type: "dashed" }, data: points });
