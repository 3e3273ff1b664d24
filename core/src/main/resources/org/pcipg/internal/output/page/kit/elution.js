// Elution profiles, drawn together. A line is { name, percents, colour, faint }, and its points span all the fractions.
import { chart, stroke } from "./chart.js";
import { tip } from "./tip.js";

export function elutionFigure(parent, frame, fractions, lines) {
  const up = { name: "Of its peak", max: 100, format: (percent) => `${percent}%` };
  chart(parent, { ...frame, height: 200 }, { name: "Fraction", min: 1, max: fractions, whole: true }, up, (x, y) =>
    [...lines].sort((a, b) => b.faint - a.faint).map(({ name, percents, colour, faint }) => stroke(
      percents.map((percent, i) => [x(1 + (i * (fractions - 1)) / (percents.length - 1)), y(percent)]),
      colour, faint ? 1.5 : 2, { "stroke-opacity": faint ? 0.45 : 0.9, class: "profile", ...tip(name) })));
}
