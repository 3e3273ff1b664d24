// The plots that every run has.
import { bar, chart, slot, stroke } from "../kit/chart.js";
import { byId } from "../kit/dom.js";
import { BLUE, INK, SKY } from "../kit/style.js";
import { tip } from "../kit/tip.js";
import { capital, fixed, percent, whole } from "../kit/words.js";
import { MEANINGS } from "./glossary.js";
import { colourOf, statuses, totals } from "./run.js";

const MOST_SIZES = 30;

/** Bars of the number of complexes, stacked by status. The counts are by status, and then by category. */
function stacked(frame, axis, categories, counts) {
  const present = statuses.length ? statuses.filter((status) => counts[status]) : [""];
  const keys = statuses.map((status) => ({ label: capital(status), shape: "square", colour: colourOf(status) }));
  const below = (level, i) => present.slice(0, level).reduce((sum, status) => sum + counts[status][i], 0);
  const highest = Math.max(...categories.map((_, i) => below(present.length, i)));
  chart(byId("plots"), { ...frame, keys }, { name: axis, categories }, { name: "Complexes", max: highest, whole: true }, (x, y) =>
    present.map((status, level) => counts[status].map((number, i) => {
      const { centre, width } = slot(x, i);
      return number > 0 && bar(centre, width, y(below(level, i)), y(below(level + 1, i)), { fill: colourOf(status), ...tip(`${axis} ${categories[i]}`, `${whole(number)} ${status}`) });
    })));
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function sizePlot(sizes) {
  const bySize = Object.values(sizes);
  const [smallest, largest] = [Math.min(...bySize.map((counts) => counts.findIndex(Boolean))), bySize[0].length - 1];
  const last = largest > MOST_SIZES + 10 ? Math.max(MOST_SIZES, smallest) : largest;
  const categories = Array.from({ length: last - smallest + 1 }, (_, i) => `${smallest + i}${smallest + i === last && last < largest ? "+" : ""}`);
  const folded = (counts) => [...counts.slice(smallest, last), counts.slice(last).reduce((a, b) => a + b)];
  stacked({ title: "Sizes of the complexes", caption: `These plots count all the complexes, whatever the filters. The largest has ${largest} proteins.` }, "Size", categories, mapValues(sizes, folded));
}

function confidencePlot(confidences) {
  const bins = Object.values(confidences)[0].length;
  const categories = Array.from({ length: bins }, (_, i) => `${fixed(i / bins)}–${fixed((i + 1) / bins)}`);
  stacked({ title: "Confidence of the complexes", caption: `Confidence ${MEANINGS.Confidence}` }, "Confidence", categories, confidences);
}

function lossPlot(losses) {
  const values = losses.map(({ loss }) => loss);
  const caption = "How badly the model rebuilds the network, before each step. A lower loss need not mean better complexes.";
  chart(byId("plots"), { title: "Training loss", caption },
    { name: "Step", min: 1, max: losses.at(-1).step, whole: true }, { name: "Loss", min: Math.min(...values), max: Math.max(...values) },
    (x, y) => stroke(losses.map(({ step, loss }) => [x(step), y(loss)]), BLUE, 2));
}

function strengthPlot({ from, distance, observed, expected }) {
  const edge = (bin) => from + (bin * (1 - from)) / observed.length;
  const keys = [{ label: "Measured", shape: "square", colour: SKY }, { label: "The model's best fit", shape: "line", colour: INK }];
  const caption = `A strength s is the input's score for a pair, scaled to at most 1. The paper's model takes (1 − s)/s to be exponential. Here it is off by ${fixed(distance)}, where 0 is a perfect fit and 1 the worst.`;
  chart(byId("plots"), { title: "Strengths of the measured pairs", keys, caption },
    { name: "Strength", min: from, max: 1 }, { name: "Share of pairs", max: Math.max(...observed, ...expected), format: percent }, (x, y) => [
      observed.map((share, i) => bar(x(edge(i + 0.5)), 0.88 * (x(edge(1)) - x(from)), y(0), y(share),
        { fill: SKY, ...tip(`${edge(i).toFixed(3)} to ${edge(i + 1).toFixed(3)}`, `${percent(share)} measured, ${percent(expected[i])} fitted`) })),
      stroke(expected.map((share, i) => [x(edge(i + 0.5)), y(share)]), INK, 2),
    ]);
}

export function startPlots({ sizes, confidences, losses, strengths }) {
  if (totals.complexes) sizePlot(sizes);
  if (totals.complexes) confidencePlot(confidences);
  if (losses.length) lossPlot(losses);
  if (strengths) strengthPlot(strengths);
}
