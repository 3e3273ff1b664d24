// The elution profiles of a complex's members, drawn together.
import { build, svg } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { BLUE, FONT, GREEN, INK, MUTED, ORANGE, PINK, RED, RULE, SKY } from "../kit/style.js";
import { count } from "../kit/words.js";
import { symbolOf } from "./run.js";
import { view } from "./state.js";

const TRACE_COLOURS = [BLUE, ORANGE, GREEN, PINK, SKY, RED, INK];

export function drawElution(parent, { name, fractions, traces }, { id, members }) {
  const measured = members.filter((member) => traces[member]);
  if (measured.length < 2) return;
  const [width, height, left, right, top, bottom] = [520, 170, 36, 508, 8, 136];
  const few = measured.length <= TRACE_COLOURS.length;
  const colour = (i) => (few ? TRACE_COLOURS[i] : view.found.has(measured[i]) ? RED : BLUE);
  const x = (share) => left + share * (right - left);
  const y = (percent) => bottom - (percent / 100) * (bottom - top);
  const label = (text, at, anchor) => svg("text", { ...at, "text-anchor": anchor, fill: MUTED, "font-size": 12, "font-family": FONT }, String(text));
  const line = (member, i) => svg("polyline", {
    points: traces[member].map((percent, f, all) => `${x(f / (all.length - 1)).toFixed(1)},${y(percent).toFixed(1)}`).join(" "),
    fill: "none", stroke: colour(i), "stroke-width": 1.5, "stroke-opacity": few ? 0.9 : 0.45, "stroke-linejoin": "round",
  }, svg("title", {}, symbolOf(member)));
  const ticks = [...new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * (fractions - 1)) / 4)))];
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, width, height },
    [0, 50, 100].map((percent) => [
      svg("line", { x1: left, x2: right, y1: y(percent), y2: y(percent), stroke: RULE }),
      label(`${percent}%`, { x: left - 4, y: y(percent) + 4 }, "end"),
    ]),
    ticks.map((f) => label(f + 1, { x: x(f / (fractions - 1)), y: bottom + 14 }, "middle")),
    label("Fraction", { x: x(0.5), y: height - 4 }, "middle"),
    measured.map(line));
  const canvas = figure(parent, {
    title: `Elution of ${id} in ${name}`,
    caption: `${measured.length} of ${count(members.length, "member")}, each scaled to its highest fraction. Members of one complex peak together.`,
    keys: few ? measured.map((member, i) => ({ label: symbolOf(member), colour: colour(i), shape: "line" }))
      : [{ label: "Member", colour: BLUE, shape: "line" }, measured.some((member) => view.found.has(member)) && { label: "Searched for", colour: RED, shape: "line" }].filter(Boolean),
    picture: () => picture,
  });
  build(canvas, { class: "canvas fluid" }, [picture]);
}
