// The page of grouped bars with error bars.
import { bar, chart, slot, whisker } from "../kit/chart.js";
import { byId, data, svg } from "../kit/dom.js";
import { BLUE, GREEN, GREY, INK, ORANGE, PINK, RED, SKY, textWidth, tint } from "../kit/style.js";
import { tip } from "../kit/tip.js";

const distinct = (bars, field) => [...new Set(bars.map((one) => one[field]))];
const allSeries = distinct(data.plots.flatMap((plot) => plot.bars), "series");

/** Eight colours, and then the same eight as outlines. */
function seriesKey(label) {
  const colours = [BLUE, ORANGE, GREEN, PINK, SKY, RED, GREY, INK];
  const place = allSeries.indexOf(label);
  const colour = colours[place % colours.length];
  return { label, shape: "square", colour, fill: place < colours.length ? colour : tint(colour, 0.8) };
}

function barFigure(parent, { title, axis, bars }) {
  const categories = distinct(bars, "category");
  const keys = distinct(bars, "series").map(seriesKey);
  const drawn = bars.filter((one) => "mean" in one).map((one) => ({ deviation: 0, ...one }));
  const ends = drawn.flatMap(({ mean, deviation }) => [mean - deviation, mean + deviation]);
  const span = 90 + categories.length * Math.max(10 * keys.length, ...categories.map((category) => 10 + textWidth(category ?? "", 12)));
  chart(parent, { title, keys, wide: span > 560, span }, { categories }, { name: axis, min: Math.min(0, ...ends), max: Math.max(0, ...ends) }, (x, y) =>
    drawn.map(({ category, series, mean, deviation }) => {
      const place = keys.findIndex((key) => key.label === series), { centre, width } = slot(x, categories.indexOf(category), place, keys.length);
      return svg("g", tip(`${series}, ${category}`, `${mean}${deviation ? ` ± ${deviation}` : ""}`),
        bar(centre, width, y(0), y(mean), { fill: keys[place].fill, stroke: keys[place].colour }),
        deviation > 0 && whisker(centre, width / 2, y(mean - deviation), y(mean + deviation), INK));
    }));
}

document.title = byId("title").textContent = data.title;
byId("introduction").textContent = data.introduction;
data.plots.forEach((plot) => barFigure(byId("plots"), plot));
