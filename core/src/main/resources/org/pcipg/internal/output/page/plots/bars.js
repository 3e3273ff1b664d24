// The page of grouped bars with error bars.
import { categoryAxis, chart, slot, valueAxis, whisker } from "../kit/chart.js";
import { byId, data } from "../kit/dom.js";
import { BLUE, GREEN, GREY, INK, ORANGE, PINK, RED, SKY, textWidth, tint } from "../kit/style.js";

const distinct = (bars, field) => [...new Set(bars.map((bar) => bar[field]))];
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
  const values = bars.filter((bar) => "mean" in bar).map(({ category, series, mean, deviation = 0 }) => ({
    value: [categories.indexOf(category), mean - deviation, mean + deviation],
    tip: `${series}, ${category}\n${mean}${deviation ? ` ± ${deviation}` : ""}`,
    place: keys.findIndex((key) => key.label === series),
    mean,
  }));
  const renderItem = ({ dataIndex }, api) => {
    const { value: [category, low, high], place, mean } = values[dataIndex];
    const { x, width } = slot(api, category, place, keys.length);
    const y = (value) => api.coord([category, value])[1];
    const shape = { x: x - width / 2, y: y(0), width, height: y(mean) - y(0) };
    const bar = { type: "rect", shape, style: { fill: keys[place].fill, stroke: keys[place].colour } };
    return { type: "group", children: [bar, ...(low < high ? whisker(x, width / 2, y(low), y(high), INK) : [])] };
  };
  const span = 90 + categories.length * Math.max(10 * keys.length, ...categories.map((category) => 10 + textWidth(category ?? "", 12)));
  chart(parent, { title, keys, wide: span > 560, span }, {
    xAxis: categoryAxis("", categories, { interval: 0 }),
    yAxis: valueAxis(axis),
    series: [{ type: "custom", data: values, encode: { x: 0, y: [1, 2] }, renderItem }],
  });
}

document.title = byId("title").textContent = data.title;
byId("introduction").textContent = data.introduction;
data.plots.forEach((plot) => barFigure(byId("plots"), plot));
