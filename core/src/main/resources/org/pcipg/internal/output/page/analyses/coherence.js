// GO coherence beside its controls, as boxes.
import { categoryAxis, chart, slot, stroke, valueAxis, whisker } from "../kit/chart.js";
import { BLUE, GREY, INK, ORANGE, PINK, WHITE, tint } from "../kit/style.js";
import { chance, count, fixed } from "../kit/words.js";

const GROUPS = [
  { group: "predicted", label: "Predicted", colour: BLUE },
  { group: "size-matched", label: "Random, same sizes", colour: GREY },
  { group: "degree-matched", label: "Random, same sizes and degrees", colour: INK },
  { group: "curated", label: "Curated", colour: ORANGE },
  { group: "curated-matched", label: "Random, like the curated", colour: PINK },
];
const DOMAINS = { BP: "Process", MF: "Function", CC: "Component" };

export function drawCoherence(parent, { boxes, tests }) {
  if (!boxes.length) return;
  const groups = GROUPS.filter(({ group }) => boxes.some((box) => box.group === group));
  const domains = Object.keys(DOMAINS).filter((domain) => boxes.some((box) => box.domain === domain));
  const placeOf = (box) => groups.findIndex(({ group }) => group === box.group);
  const renderItem = ({ dataIndex }, api) => {
    const box = boxes[dataIndex], category = domains.indexOf(box.domain), { colour } = groups[placeOf(box)];
    const { x, width } = slot(api, category, placeOf(box), groups.length);
    const [low, first, median, third, high, mean] = [...box.percentiles, box.mean].map((score) => api.coord([category, score])[1]);
    return { type: "group", children: [
      ...whisker(x, width / 3, low, high, colour),
      { type: "rect", shape: { x: x - width / 2, y: third, width, height: first - third }, style: { fill: tint(colour, 0.7), stroke: colour } },
      stroke([[x - width / 2, median], [x + width / 2, median]], colour, 2.5),
      { type: "circle", shape: { cx: x, cy: mean, r: 3 }, style: { fill: INK, stroke: WHITE } },
    ] };
  };
  const tip = ({ group, domain, sets, mean }) => [
    `${count(sets, `${group} set`)}, mean ${fixed(mean)}`,
    ...tests.filter((test) => test.domain === domain && test.group === group).map((test) => `against ${test.control}: p = ${chance(test.p_value)}`),
  ].join("\n");
  const circular = (domain) => tests.some((test) => test.domain === domain && test.group === "predicted" && test.circular);
  const caption = "Boxes span the quartiles, and whiskers the 5th to 95th percentile. Dots are means." +
    (domains.some(circular) ? " *Circular: these annotations helped to make the predictions, so they are no test of them." : "");
  const keys = groups.map(({ label, colour }) => ({ label, colour, shape: "square", fill: tint(colour, 0.7) }));
  chart(parent, { title: "GO coherence against controls", keys, caption }, {
    xAxis: categoryAxis("", domains.map((domain) => DOMAINS[domain] + (circular(domain) ? "*" : "")), { interval: 0 }),
    yAxis: valueAxis("Semantic similarity", { min: 0, max: 1 }),
    series: [{ type: "custom", renderItem, data: boxes.map((box) => ({ value: [domains.indexOf(box.domain), box.mean], tip: tip(box) })) }],
  });
}
