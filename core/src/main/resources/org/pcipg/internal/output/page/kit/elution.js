// Elution profiles, drawn together. A line is { name, percents, colour, faint }, whose percents come in Base64 and span all the fractions.
import { chart, stroke } from "./chart.js";
import { decoded } from "./dom.js";
import { tip } from "./tip.js";

export function elutionFigure(parent, frame, fractions, lines) {
  const up = { name: "Of its peak", max: 100, format: (percent) => `${percent}%` };
  chart(parent, { ...frame, height: 200 }, { name: "Fraction", min: 1, max: fractions, whole: true }, up, (x, y) =>
    [...lines].sort((a, b) => b.faint - a.faint).map(({ name, percents, colour, faint }) => stroke(
      [...decoded(percents)].map((percent, i, { length }) => [x(1 + (i * (fractions - 1)) / (length - 1)), y(percent)]),
      colour, faint ? 1.5 : 2, { "stroke-opacity": faint ? 0.45 : 0.9, class: "profile", ...tip(name) })));
}
