// Plots, drawn by ECharts in one style. A datum's "tip" is what pointing at it shows.
"use strict";

function chart(parent, frame, options) {
  const canvas = figure(parent, { ...frame, picture: () => canvas.querySelector("svg") });
  let drawn;
  const draw = () => {
    if (drawn) return drawn.resize();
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

function valueAxis(name, more = {}) {
  const lines = { axisLine: { show: false }, axisTick: { show: false }, splitLine: { lineStyle: { color: RULE } } };
  return { type: "value", name, nameLocation: "middle", nameGap: 28, ...lines, ...more };
}

function categoryAxis(name, categories, axisLabel = {}) {
  const axisLine = { lineStyle: { color: GREY } };
  return valueAxis(name, { type: "category", data: categories, axisLine, axisLabel: { color: MUTED, ...axisLabel } });
}

/** The centre and width, in pixels, of one of several marks that share a category. */
function slot(api, category, place, places) {
  const step = Math.min(64, (0.8 * api.size([1, 0])[0]) / places);
  return { x: api.coord([category, 0])[0] + (place - (places - 1) / 2) * step, width: 0.8 * step };
}

const stroke = (points, colour, lineWidth = 1) => ({ type: "polyline", shape: { points }, style: { stroke: colour, fill: null, lineWidth } });

function whisker(x, width, low, high, colour) {
  const cap = (y) => stroke([[x - width / 2, y], [x + width / 2, y]], colour);
  return [stroke([[x, low], [x, high]], colour), cap(low), cap(high)];
}
