// The plots that every run has.
import { bar, chart, stroke } from "../kit/chart.js";
import { byId } from "../kit/dom.js";
import { BLUE, INK, SKY } from "../kit/style.js";
import { tip } from "../kit/tip.js";
import { capital, fixed, percent, whole } from "../kit/words.js";
import { MEANINGS } from "./glossary.js";
import { colourOf, countComplexes, statuses, totals } from "./run.js";

const MOST_SIZES = 30;

/** Bars of the number of complexes, stacked by status. The counts are by status and then by bin, and a bin is { at, label }. */
function stacked(frame, axis, bins, counts) {
  const present = statuses.length ? statuses.filter((status) => counts[status]) : [""];
  const keys = statuses.map((status) => ({ label: capital(status), shape: "square", colour: colourOf(status) }));
  const below = (level, i) => present.slice(0, level).reduce((sum, status) => sum + counts[status][i], 0);
  const highest = Math.max(...bins.map((_, i) => below(present.length, i)));
  chart(byId("plots"), { ...frame, keys, subject: `All ${countComplexes(totals.complexes)} of the list, whatever the page's filters.` }, axis, { name: "Complexes", max: highest, whole: true }, (x, y) => {
    const width = Math.min(48, (0.85 * (x(axis.max) - x(axis.min))) / bins.length);
    return present.map((status, level) => bins.map(({ at, label }, i) => counts[status][i] > 0 &&
      bar(x(at), width, y(below(level, i)), y(below(level + 1, i)), { fill: colourOf(status), ...tip(`${axis.name} ${label}`, `${whole(counts[status][i])} ${status}`) })));
  });
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function sizePlot(sizes) {
  const bySize = Object.values(sizes);
  const [smallest, largest] = [Math.min(...bySize.map((counts) => counts.findIndex(Boolean))), bySize[0].length - 1];
  const last = largest > MOST_SIZES + 10 ? Math.max(MOST_SIZES, smallest) : largest;
  const format = (size) => `${size}${size === last && last < largest ? "+" : ""}`;
  const bins = Array.from({ length: last - smallest + 1 }, (_, i) => ({ at: smallest + i, label: format(smallest + i) }));
  const folded = (counts) => [...counts.slice(smallest, last), counts.slice(last).reduce((a, b) => a + b)];
  stacked({ title: "Sizes of the complexes", caption: `The largest has ${largest} proteins.` },
    { name: "Size", min: smallest - 0.5, max: last + 0.5, whole: true, format }, bins, mapValues(sizes, folded));
}

function confidencePlot(confidences) {
  const bins = Object.values(confidences)[0].map((_, i, { length }) => ({ at: (i + 0.5) / length, label: `${fixed(i / length)} to ${fixed((i + 1) / length)}` }));
  stacked({ title: "Confidence of the complexes", caption: `Confidence ${MEANINGS.Confidence}` }, { name: "Confidence", min: 0, max: 1 }, bins, confidences);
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
