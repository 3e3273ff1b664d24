// Plots, in one style. An axis is { name, categories } or { name, min, max }, which may be "whole", "ruled" and have a "format".
import { refill, svg, whenSized } from "./dom.js";
import { figure } from "./figure.js";
import { PAGE_WIDTH } from "./save.js";
import { FONT, GREY, MUTED, RULE, textWidth } from "./style.js";

const TYPE = 12;

/** Returns the range of an axis, and its ticks as [value, label]. Numbers get about so many round ones. */
function ticked({ categories, min = 0, max, whole, format = (value) => value.toLocaleString("en-US", { maximumFractionDigits: 6 }) }, wanted, rounded) {
  if (categories) return { low: -0.5, high: categories.length - 0.5, ticks: [...categories.entries()] };
  const span = max - min || 1, power = 10 ** Math.floor(Math.log10(span / wanted));
  const step = Math.max(whole ? 1 : 0, power * [1, 2, 5, 10].find((multiple) => 1.001 * multiple * power * wanted >= span));
  const [down, up] = rounded ? [Math.floor, Math.ceil] : [Math.ceil, Math.floor];
  const slack = rounded ? 1e-6 : -1e-6;
  const [first, last] = [down(min / step + slack), up((min + span) / step - slack)];
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step).map((value) => [value, format(value)]);
  return { low: rounded ? first * step : min, high: rounded ? last * step : min + span, ticks };
}

const scale = ({ low, high }, from, to) => (value) => +(from + ((to - from) * (value - low)) / (high - low)).toFixed(2);
const widest = ({ ticks }) => Math.max(...ticks.map(([, label]) => textWidth(label ?? "", TYPE)));

function plot(width, height, xAxis, yAxis, draw) {
  const [across, up] = [ticked(xAxis, Math.max(3, width / 80), false), ticked(yAxis, height / 50, true)];
  const [left, right, top, bottom] = [28 + widest(up), width - 18, 8, height - (xAxis.name ? 40 : 24)];
  const [x, y] = [scale(across, left, right), scale(up, bottom, top)];
  const every = Math.ceil((across.ticks.length * (widest(across) + 6)) / (right - left));
  const named = across.ticks.filter((_, i, all) => (all.length - 1 - i) % every === 0);
  const label = (text, attributes) => svg("text", { "text-anchor": "middle", ...attributes }, text);
  return svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": TYPE, fill: MUTED },
    up.ticks.map(([value, text], i) => [!yAxis.categories && stroke([[left, y(value)], [right, y(value)]], i ? RULE : GREY), label(text, { x: left - 6, y: y(value) + 4, "text-anchor": "end" })]),
    xAxis.ruled && named.map(([value]) => stroke([[x(value), top], [x(value), bottom + 4]], RULE)),
    named.map(([value, text]) => label(text, { x: x(value), y: bottom + 17 })),
    label(xAxis.name, { x: (left + right) / 2, y: height - 5 }),
    label(yAxis.name, { transform: `translate(12 ${(top + bottom) / 2}) rotate(-90)` }),
    draw(x, y));
}

/** Adds a plot. Draw gives its marks, from the two functions that turn values into pixels. What is saved has the width of a page. */
export function chart(parent, { height = 260, ...frame }, xAxis, yAxis, draw) {
  const picture = (width = Math.max(PAGE_WIDTH - 16, frame.span ?? 0)) => plot(width, height, xAxis, yAxis, draw);
  const canvas = figure(parent, { ...frame, picture });
  canvas.style.height = `${height}px`;
  whenSized(canvas, () => refill(canvas, picture(canvas.clientWidth)));
}

export const stroke = (points, colour, width = 1, more = {}) =>
  svg("polyline", { points: points.join(" "), fill: "none", stroke: colour, "stroke-width": width, "stroke-linejoin": "round", ...more });

export const dashed = { "stroke-dasharray": "5 3" };

/** A box about a centre, between two heights. */
export const bar = (centre, width, from, to, more) => svg("rect", { x: centre - width / 2, width, y: Math.min(from, to), height: Math.abs(to - from), ...more });

/** The centre and width, in pixels, of one of several marks that share a category. */
export function slot(x, category, place = 0, places = 1) {
  const step = Math.min(64, ((places > 1 ? 0.8 : 1) * (x(1) - x(0))) / places);
  return { centre: x(category) + (place - (places - 1) / 2) * step, width: 0.82 * step };
}

export function whisker(x, width, low, high, colour) {
  const cap = (y) => stroke([[x - width / 2, y], [x + width / 2, y]], colour);
  return [stroke([[x, low], [x, high]], colour), cap(low), cap(high)];
}
