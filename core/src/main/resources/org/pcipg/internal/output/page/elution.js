// The elution profiles of a complex's members, drawn together.
"use strict";

const TRACE_COLOURS = [BLUE, ORANGE, GREEN, PINK, SKY, RED, INK];

function drawElution(parent, { name, fractions, traces }, { id, members }) {
  const measured = members.filter((member) => traces[member]);
  if (measured.length < 2) return;
  const [width, height, left, right, top, bottom] = [520, 170, 36, 508, 8, 136];
  const few = measured.length <= TRACE_COLOURS.length;
  const colour = (i) => (few ? TRACE_COLOURS[i] : BLUE);
  const x = (share) => left + share * (right - left);
  const y = (percent) => bottom - (percent / 100) * (bottom - top);
  const label = (text, at, anchor) => svg("text", { ...at, "text-anchor": anchor, fill: MUTED, "font-size": 11, "font-family": FONT }, String(text));
  const line = (member, i) => svg("polyline", {
    points: traces[member].map((percent, f, all) => `${x(f / (all.length - 1)).toFixed(1)},${y(percent).toFixed(1)}`).join(" "),
    fill: "none", stroke: colour(i), "stroke-width": 1.5, "stroke-opacity": few ? 0.9 : 0.45, "stroke-linejoin": "round",
  }, svg("title", {}, names[member]));
  const ticks = [...new Set([0, 1, 2, 3, 4].map((quarter) => Math.round((quarter * (fractions - 1)) / 4)))];
  const picture = svg("svg", { viewBox: `0 0 ${width} ${height}`, width, height, class: "elution" },
    [0, 50, 100].map((percent) => [
      svg("line", { x1: left, x2: right, y1: y(percent), y2: y(percent), stroke: RULE }),
      label(`${percent}%`, { x: left - 4, y: y(percent) + 4 }, "end"),
    ]),
    ticks.map((f) => label(f + 1, { x: x(f / (fractions - 1)), y: bottom + 14 }, "middle")),
    label("Fraction", { x: x(0.5), y: height - 4 }, "middle"),
    measured.map(line));
  figure(parent, {
    title: `Elution of ${id} in ${name}`,
    caption: `${measured.length} of ${count(members.length, "member")}, each scaled to its highest fraction.`,
    keys: few ? measured.map((member, i) => ({ label: names[member], colour: colour(i), shape: "line" })) : [],
    picture: () => picture,
  }).append(picture);
}
