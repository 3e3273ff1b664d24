// The plots that every run has.
import { categoryAxis, chart, valueAxis, wholeAxis } from "../kit/chart.js";
import { byId } from "../kit/dom.js";
import { BLUE, INK, SKY } from "../kit/style.js";
import { capital, fixed, percent, whole } from "../kit/words.js";
import { MEANINGS } from "./glossary.js";
import { colourOf, statuses, totals } from "./run.js";

const MOST_SIZES = 30;

/** Bars of the number of complexes, stacked by status. The counts are by status, and then by category. */
function stacked(frame, axis, categories, counts, interval) {
  const present = statuses.length ? statuses.filter((status) => counts[status]) : [""];
  const keys = statuses.map((status) => ({ label: capital(status), shape: "square", colour: colourOf(status) }));
  chart(byId("plots"), { ...frame, keys }, {
    xAxis: categoryAxis(axis, categories, { interval }),
    yAxis: wholeAxis("Complexes"),
    series: present.map((status) => ({
      type: "bar", stack: "all", barCategoryGap: "15%", barMaxWidth: 48, color: colourOf(status),
      data: counts[status].map((value, i) => ({ value, tip: `${axis} ${categories[i]}\n${whole(value)} ${status}` })),
    })),
  });
}

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function sizePlot(sizes) {
  const bySize = Object.values(sizes);
  const [smallest, largest] = [Math.min(...bySize.map((counts) => counts.findIndex(Boolean))), bySize[0].length - 1];
  const last = largest > MOST_SIZES + 10 ? Math.max(MOST_SIZES, smallest) : largest;
  const categories = Array.from({ length: last - smallest + 1 }, (_, i) => `${smallest + i}${smallest + i === last && last < largest ? "+" : ""}`);
  const folded = (counts) => [...counts.slice(smallest, last), counts.slice(last).reduce((a, b) => a + b)];
  const every = Math.ceil(categories.length / 10);
  stacked({ title: "Sizes of the complexes", caption: `These plots count all the complexes, whatever the filters. The largest has ${largest} proteins.` }, "Size", categories, mapValues(sizes, folded),
    (i) => (categories.length - 1 - i) % every === 0);
}

function confidencePlot(confidences) {
  const bins = Object.values(confidences)[0].length;
  const categories = Array.from({ length: bins }, (_, i) => `${fixed(i / bins)}–${fixed((i + 1) / bins)}`);
  stacked({ title: "Confidence of the complexes", caption: `Confidence ${MEANINGS.Confidence}` }, "Confidence", categories, confidences, "auto");
}

function lossPlot(losses) {
  chart(byId("plots"), { title: "Training loss", caption: "How badly the model rebuilds the network, before each step. A lower loss need not mean better complexes." }, {
    xAxis: valueAxis("Step", { minInterval: 1, max: losses.at(-1).step, splitLine: { show: false } }),
    yAxis: valueAxis("Loss", { scale: true }),
    series: [{ type: "line", color: BLUE, symbolSize: losses.length > 100 ? 1 : 4, symbol: "circle", data: losses.map(({ step, loss }) => ({ value: [step, loss], tip: `Step ${step}\n${loss}` })) }],
  });
}

function strengthPlot({ from, rate, distance, observed, expected }) {
  const bins = observed.map((share, i) => ({ observed: share, expected: expected[i] }));
  const width = (1 - from) / bins.length;
  const points = (field) => bins.map((bin, i) => ({
    value: [from + (i + 0.5) * width, bin[field]],
    tip: `${(from + i * width).toFixed(3)} to ${(from + (i + 1) * width).toFixed(3)}\n${percent(bin.observed)} measured, ${percent(bin.expected)} fitted`,
  }));
  const keys = [{ label: "Measured", shape: "square", colour: SKY }, { label: `Fitted exponential, rate ${+rate.toPrecision(3)}`, shape: "line", colour: INK }];
  const caption = `The model takes (1 − s)/s to be exponential. The cumulative distributions differ by up to ${fixed(distance)}, where 0 is a perfect fit.`;
  chart(byId("plots"), { title: "Strengths of the measured pairs", keys, caption }, {
    xAxis: valueAxis("Strength s", { min: from, max: 1, splitLine: { show: false } }),
    yAxis: valueAxis("Share of pairs", { axisLabel: { formatter: percent } }),
    series: [
      { type: "bar", color: SKY, barCategoryGap: "10%", data: points("observed") },
      { type: "line", color: INK, symbol: "none", data: points("expected") },
    ],
  });
}

export function startPlots({ sizes, confidences, losses, strengths }) {
  if (totals.complexes) sizePlot(sizes);
  if (totals.complexes) confidencePlot(confidences);
  if (losses.length) lossPlot(losses);
  if (strengths) strengthPlot(strengths);
}
