// The figure of some chosen complexes: each disc beside its title and all its members.
import { build, svg } from "../kit/dom.js";
import { PAGE_WIDTH, framed } from "../kit/save.js";
import { INK, MUTED, textWidth, wrapped } from "../kit/style.js";
import { fixed } from "../kit/words.js";
import { discOf, keys, markOf } from "./plate.js";
import { symbolOf } from "./run.js";

const ACROSS = 3, WIDTH = PAGE_WIDTH - 16, DISC = 62, TYPE = 9.5, LEADING = 11.5;

/** Another program may set the text a little wider. */
const LINE = 0.9 * (WIDTH / ACROSS - DISC - 8);

/** Breaks a line that is one long word, and leaves nothing out. */
function broken(line) {
  const letters = [...line];
  const over = letters.findIndex((_, i) => i > 0 && textWidth(letters.slice(0, i + 1).join(""), TYPE) > LINE);
  return over < 0 ? [line] : [letters.slice(0, over).join(""), ...broken(letters.slice(over).join(""))];
}

function card(complex) {
  const reach = discOf(complex).r + 40, scale = Math.min(0.08, DISC / 2 / reach);
  const lines = (text, fill) => wrapped(text, TYPE, LINE).flatMap(broken).map((line) => ({ line, fill }));
  const texts = [...lines([complex.id, complex.name, `(${fixed(complex.confidence)})`].filter(Boolean).join(" "), INK), ...lines(complex.members.map(symbolOf).join(" "), MUTED)];
  return {
    height: 12 + Math.max(2 * scale * reach, LEADING * texts.length),
    marks: [
      build(markOf(complex), { "data-id": complex.id, transform: `translate(${DISC / 2} ${scale * reach}) scale(${scale})` }),
      texts.map(({ line, fill }, i) => svg("text", { x: DISC + 6, y: TYPE + LEADING * i, fill }, line)),
    ],
  };
}

/** Each card goes under the shortest column. */
export function cards(chosen) {
  const picture = svg("svg", { width: WIDTH, "font-size": TYPE });
  const depths = Array(ACROSS).fill(0);
  for (const { marks, height } of chosen.map(card)) {
    const column = depths.indexOf(Math.min(...depths));
    picture.append(svg("g", { transform: `translate(${(column * WIDTH) / ACROSS} ${depths[column]})` }, marks));
    depths[column] += height;
  }
  const caption = "A disc is a predicted complex, with its confidence in brackets. Its proteins are named clockwise from the top, and then inwards.";
  return framed({ keys: keys.filter((key) => !key.isOfLinks), caption }, build(picture, { height: Math.ceil(Math.max(...depths)) }));
}
