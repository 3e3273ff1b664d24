// Plots, drawn by ECharts in one style. A datum's "tip" is what pointing at it shows.
import { whenSized } from "./dom.js";
import { figure } from "./figure.js";
import { PAGE_WIDTH } from "./save.js";
import { FONT, GREY, MUTED, RULE } from "./style.js";

export function chart(parent, frame, options) {
  let drawn;
  // What is saved has the width of a page, whatever the window's.
  const picture = () => {
    draw();
    drawn.resize({ width: Math.max(PAGE_WIDTH - 16, frame.span ?? 0) });
    drawn.getZr().refreshImmediately();
    const copy = canvas.querySelector("svg").cloneNode(true);
    draw();
    return copy;
  };
  const canvas = figure(parent, { ...frame, picture });
  const draw = () => {
    if (drawn) return drawn.resize({ width: "auto" });
    drawn = echarts.init(canvas, null, { renderer: "svg" });
    const axisName = { text: options.yAxis.name, fill: MUTED, font: `12px ${FONT}` };
    drawn.setOption({
      animation: false,
      progressive: 0,
      textStyle: { fontFamily: FONT, color: MUTED },
      grid: { left: 32, right: 16, top: 12, bottom: options.xAxis.name ? 26 : 8, containLabel: true },
      tooltip: { renderMode: "richText", confine: true, formatter: (point) => point.data.tip ?? "" },
      ...options,
      // The name of the vertical axis stays at the edge, however wide its labels are.
      yAxis: { ...options.yAxis, name: "" },
      graphic: { type: "text", left: 2, top: "middle", rotation: Math.PI / 2, style: axisName },
    });
  };
  // The first screen does not wait for the plots.
  whenSized(canvas, () => setTimeout(draw));
}

export function valueAxis(name, more = {}) {
  const lines = { axisLine: { show: false }, axisTick: { show: false }, splitLine: { lineStyle: { color: RULE } } };
  return { type: "value", name, nameLocation: "middle", nameGap: 28, ...lines, ...more };
}

export const wholeAxis = (name) => valueAxis(name, { minInterval: 1 });

export function categoryAxis(name, categories, axisLabel = {}) {
  const axisLine = { lineStyle: { color: GREY } };
  return valueAxis(name, { type: "category", data: categories, axisLine, axisLabel: { color: MUTED, ...axisLabel } });
}

/** The centre and width, in pixels, of one of several marks that share a category. */
export function slot(api, category, place, places) {
  const step = Math.min(64, (0.8 * api.size([1, 0])[0]) / places);
  return { x: api.coord([category, 0])[0] + (place - (places - 1) / 2) * step, width: 0.8 * step };
}

export const stroke = (points, colour, lineWidth = 1) => ({ type: "polyline", shape: { points }, style: { stroke: colour, fill: null, lineWidth } });

export function whisker(x, width, low, high, colour) {
  const cap = (y) => stroke([[x - width / 2, y], [x + width / 2, y]], colour);
  return [stroke([[x, low], [x, high]], colour), cap(low), cap(high)];
}
