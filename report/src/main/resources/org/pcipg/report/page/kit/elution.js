// Elution profiles. A line is { name, percents, colour }, whose percents come in Base64 and span all the fractions.
import { chart, stroke } from "./chart.js";
import { decoded } from "./dom.js";
import { SHRUNK_ROOM, paged } from "./save.js";
import { tint } from "./style.js";
import { tip } from "./tip.js";

const ROW = 15;

/** Keeps the part of each label that tells it from the others, as 07 of "iBAQ WT_07_jan5". */
function shortened(labels) {
  const parts = labels.map((label) => label.match(/\d+([.,]\d+)?|\p{L}+|./gu) ?? []);
  const from = Math.max(0, parts[0].findIndex((part, i) => parts.some((other) => other[i] !== part)));
  const cut = (to) => parts.map((own) => own.slice(from, to).join(""));
  const to = parts[0].findIndex((_, i) => i >= from && new Set(cut(i + 1)).size === labels.length);
  return to < 0 ? labels : cut(to + 1);
}

/** Returns the axis, and each fraction's place on it and name. Takes the file's labels, or their number if those are not known. */
export function fractionAxis(fractions) {
  const isLabelled = Array.isArray(fractions);
  const names = isLabelled ? shortened(fractions) : Array.from({ length: fractions }, (_, i) => `${i + 1}`);
  const name = !isLabelled ? "Place among the file's fractions, counted from 1" : names[0] === fractions[0] ? "Fraction" : `Fraction (${names[0]} is ${fractions[0]})`;
  const numbers = names.map(Number);
  return numbers.every((number, i) => number > (numbers[i - 1] ?? -1))
    ? { names, places: numbers, axis: { name, min: numbers[0], max: numbers.at(-1), whole: numbers.every(Number.isInteger), format: (tick) => `${+tick.toFixed(6)}`, ruled: true } }
    : { names, places: [...names.keys()], axis: { name, categories: names, ruled: true } };
}

/** Lines are drawn together if each has a colour of its own, and otherwise each in a row beside its name. */
export function elutionFigure(parent, frame, fractions, all) {
  const { names, places, axis } = fractionAxis(fractions);
  const lines = all.filter(({ percents }) => percents);
  const trace = ({ name, percents, colour }, x, y, more) => {
    const heights = [...decoded(percents)];
    const fraction = (i) => Math.ceil((i * places.length) / heights.length);
    const points = heights.map((percent, i) => [x(places[fraction(i)]), y(percent)]);
    const peak = `peaks ${heights.length < places.length ? "near" : "in"} fraction ${names[fraction(heights.indexOf(100))]}`;
    return stroke(more.fill ? [[points[0][0], y(0)], ...points, [points.at(-1)[0], y(0)]] : points, colour, 2, { class: "profile", ...tip(name, peak), ...more });
  };
  if (new Set(lines.map(({ colour }) => colour)).size === lines.length) {
    const keys = lines.map(({ name, colour }) => ({ label: name, colour, shape: "line" }));
    chart(parent, { ...frame, keys, height: 200 }, axis, { name: "Of its peak", max: 100, format: (percent) => `${percent}%` },
      (x, y) => lines.map((line) => trace(line, x, y, { "stroke-opacity": 0.9 })));
    return;
  }
  paged(lines, Math.floor(SHRUNK_ROOM / ROW) - 4).forEach((page, i, { length }) => {
    const rows = [...page].reverse(), title = frame.title + (length > 1 ? `, part ${i + 1} of ${length}` : "");
    chart(parent, { ...frame, title, height: 48 + ROW * rows.length }, axis, { name: rows.length > 7 && "Each to its own peak", categories: rows.map(({ name }) => name) },
      (x, y) => rows.map((line, row) => trace(line, x, (percent) => y(row - 0.45 + percent / 110), { fill: tint(line.colour, 0.6), "stroke-width": 1 })));
  });
}
