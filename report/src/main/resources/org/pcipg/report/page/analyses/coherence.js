// GO coherence beside its controls, as boxes.
import { bar, chart, slot, stroke, whisker } from "../kit/chart.js";
import { svg } from "../kit/dom.js";
import { BLUE, GREY, INK, ORANGE, PINK, WHITE, tint } from "../kit/style.js";
import { tip } from "../kit/tip.js";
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
  const describe = ({ group, domain, sets, mean }) => tip(`${count(sets, `${group} set`)}, mean ${fixed(mean)}`,
    ...tests.filter((test) => test.domain === domain && test.group === group).map((test) => `against ${test.control}: p = ${chance(test.p_value)}`));
  const drawBox = (box, x, y) => {
    const { colour } = groups[placeOf(box)], { centre, width } = slot(x, domains.indexOf(box.domain), placeOf(box), groups.length);
    const [low, first, median, third, high] = box.percentiles.map(y);
    return svg("g", describe(box),
      whisker(centre, width / 3, low, high, colour),
      bar(centre, width, first, third, { fill: tint(colour, 0.7), stroke: colour }),
      stroke([[centre - width / 2, median], [centre + width / 2, median]], colour, 2.5),
      svg("circle", { cx: centre, cy: y(box.mean), r: 3, fill: INK, stroke: WHITE }));
  };
  const circular = (domain) => tests.some((test) => test.domain === domain && test.group === "predicted" && test.circular);
  const caption = "Boxes span the quartiles, and whiskers the 5th to 95th percentile. Dots are means." +
    (domains.some(circular) ? " *Circular: these annotations helped to make the predictions, so they are no test of them." : "");
  const keys = groups.map(({ label, colour }) => ({ label, colour, shape: "square", fill: tint(colour, 0.7) }));
  const categories = domains.map((domain) => DOMAINS[domain] + (circular(domain) ? "*" : ""));
  chart(parent, { title: "GO coherence against controls", keys, caption }, { categories }, { name: "Likeness of members' terms", max: 1 },
    (x, y) => boxes.map((box) => drawBox(box, x, y)));
}
