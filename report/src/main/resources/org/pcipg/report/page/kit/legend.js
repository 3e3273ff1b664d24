// Legends. A key is { label, shape, colour }, and may have a fill and be dashed. Or it is { label, mark }.
import { html, svg } from "./dom.js";
import { MUTED, textWidth } from "./style.js";

export const diamond = (x, y, r) => `M${x} ${y - r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;

function swatch({ shape, colour, fill = colour, dashed, mark }) {
  const d = {
    circle: "M3 8a5 5 0 1 0 10 0a5 5 0 1 0 -10 0",
    square: "M3 3h10v10h-10z",
    diamond: diamond(8, 8, 5.5),
    line: "M0 8h16",
    arrow: "M0 8h9v-2l5 2l-5 2v-2",
  }[shape];
  const stroke = { stroke: colour, "stroke-width": shape === "line" ? 2 : 1.5, "stroke-dasharray": dashed ? "3 2" : undefined };
  return svg("svg", { width: 16, height: 16, "aria-hidden": true }, mark ? mark.cloneNode(true) : svg("path", { d, fill, ...stroke }));
}

export const legend = (keys) => html("ul", { class: "legend" }, keys.map((key) => html("li", {}, swatch(key), key.label)));

/** The same legend for a saved picture, in rows of the given width. */
export function drawnLegend(keys, width) {
  let x = 0, y = 0;
  const items = keys.map((key) => {
    const span = 38 + textWidth(key.label ?? "", 12);
    if (x > 0 && x + span > width) [x, y] = [0, y + 20];
    const text = svg("text", { x: 21, y: 12, "font-size": 12, fill: MUTED }, key.label);
    const item = svg("g", { transform: `translate(${x} ${y})` }, swatch(key), text);
    x += span;
    return item;
  });
  return { items, height: keys.length ? y + 24 : 0 };
}
