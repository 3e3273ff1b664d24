// The figure of some chosen complexes: each disc beside its title and all its members.
import { build, svg } from "../kit/dom.js";
import { PAGE_WIDTH, framed } from "../kit/save.js";
import { INK, MUTED, wrapped } from "../kit/style.js";
import { fixed } from "../kit/words.js";
import { discOf, keys, markOf } from "./plate.js";
import { symbolOf } from "./run.js";

const ACROSS = 3, WIDTH = PAGE_WIDTH - 16, DISC = 62, TYPE = 9.5, LEADING = 11.5;

function card(complex) {
  const reach = discOf(complex).r + 40, scale = Math.min(0.08, DISC / 2 / reach);
  const lines = (text, fill) => wrapped(text, TYPE, 0.92 * (WIDTH / ACROSS - DISC - 8)).map((line) => ({ line, fill }));
  const texts = [...lines(`${complex.id} ${complex.name ?? ""} (${fixed(complex.confidence)})`, INK), ...lines(complex.members.map(symbolOf).join(" "), MUTED)];
  return {
    height: 12 + Math.max(2 * scale * reach, LEADING * texts.length),
    marks: [
      build(markOf(complex), { "data-id": complex.id, transform: `translate(${DISC / 2} ${scale * reach}) scale(${scale})` }),
      texts.map(({ line, fill }, i) => svg("text", { x: DISC + 6, y: TYPE + LEADING * i, fill }, line)),
    ],
  };
}

export function cards(chosen) {
  const picture = svg("svg", { width: WIDTH, "font-size": TYPE });
  let top = 0;
  for (let first = 0; first < chosen.length; first += ACROSS) {
    const row = chosen.slice(first, first + ACROSS).map(card);
    picture.append(...row.map(({ marks }, column) => svg("g", { transform: `translate(${(column * WIDTH) / ACROSS} ${top})` }, marks)));
    top += Math.max(...row.map(({ height }) => height));
  }
  const caption = "A disc is a predicted complex, with its confidence in brackets. Its proteins are named clockwise from the top.";
  return framed({ keys: keys.filter((key) => !key.isOfLinks), caption }, build(picture, { height: top }));
}
