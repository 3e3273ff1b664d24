// The figure of some chosen complexes: each disc beside its title and all its members or, if those would not fit a page, the map with a key.
import { build, svg } from "../kit/dom.js";
import { PAGE_ROOM, PAGE_WIDTH, framedPages } from "../kit/save.js";
import { INK, MUTED, textWidth, wrapped } from "../kit/style.js";
import { floored, whole } from "../kit/words.js";
import { discOf, keys, markOf, numberedMap } from "./plate.js";
import { countComplexes, symbolOf, totals } from "./run.js";
import { filterWords } from "./selection.js";
import { view } from "./state.js";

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
  const texts = [...lines([complex.id, complex.name, `(${floored(complex.confidence)})`].filter(Boolean).join(" "), INK), ...lines(complex.members.map(symbolOf).join(" "), MUTED)];
  return {
    height: 12 + Math.max(2 * scale * reach, LEADING * texts.length),
    marks: [
      build(markOf(complex), { "data-id": complex.id, transform: `translate(${DISC / 2} ${scale * reach}) scale(${scale})` }),
      texts.map(({ line, fill }, i) => svg("text", { x: DISC + 6, y: TYPE + LEADING * i, fill }, line)),
    ],
  };
}

/** Each card goes under the shortest column. */
function cards(chosen) {
  const picture = svg("svg", { width: WIDTH, "font-size": TYPE });
  const depths = Array(ACROSS).fill(0);
  for (const { marks, height } of chosen.map(card)) {
    const column = depths.indexOf(Math.min(...depths));
    picture.append(svg("g", { transform: `translate(${(column * WIDTH) / ACROSS} ${depths[column]})` }, marks));
    depths[column] += height;
  }
  return build(picture, { height: Math.ceil(Math.max(...depths)) });
}

const KEY = { columns: 4, type: 8.2, leading: 9.8, indent: 22 }, PIXELS_PER_POINT = PAGE_WIDTH / 510;

/** The exported map, on which the other complexes are faint and have no number. */
function fadedMap(chosen) {
  const ids = new Set(chosen.map(({ id }) => id)), [map, marks] = numberedMap();
  map.querySelectorAll("use").forEach((disc) => ids.has(disc.href.baseVal.slice(1)) || disc.setAttribute("opacity", 0.15));
  const backs = map.querySelectorAll("rect");
  map.querySelectorAll("text").forEach((number, i) => ids.has(`C${number.textContent}`) || [number, backs[i]].forEach((part) => part.remove()));
  map.querySelector(".links").remove();
  return { mark: svg("g", { transform: `translate(-8 0) scale(${PIXELS_PER_POINT})`, "font-size": 6.1 }, marks, map), height: PIXELS_PER_POINT * map.dataset.height + 10 };
}

/** The map, and then each number with its title, down columns and over as many pages as that takes. */
function keyedMap(chosen) {
  const column = WIDTH / KEY.columns, map = fadedMap(chosen), pages = [];
  const rest = chosen.map(({ id, title, confidence }) => ({ id, lines: wrapped(`${title} (${floored(confidence)})`, KEY.type, 0.92 * (column - KEY.indent)) }));
  while (rest.length) {
    const top = pages.length ? 0 : map.height, page = svg("svg", { width: WIDTH, overflow: "visible", "font-size": KEY.type, fill: INK }, !pages.length && map.mark);
    const even = KEY.leading * (3 + rest.reduce((sum, { lines }) => sum + lines.length, 0) / KEY.columns);
    let deepest = top;
    for (let x = KEY.indent; x < WIDTH; x += column) {
      for (let y = top; rest.length && (!y || y + KEY.leading * rest[0].lines.length <= Math.min(PAGE_ROOM, top + even)); deepest = Math.max(deepest, y)) {
        const { id, lines } = rest.shift();
        page.append(svg("text", { x: x - 4, y: y + KEY.leading, "text-anchor": "end", fill: MUTED }, id.slice(1)), ...lines.map((line) => svg("text", { x, y: (y += KEY.leading) }, line)));
      }
    }
    pages.push(build(page, { height: Math.ceil(deepest) + 4 }));
  }
  return pages;
}

export function chosenSheets(chosen) {
  const frame = {
    title: "Predicted complexes",
    subject: `${whole(chosen.length)} of ${countComplexes(totals.complexes)}: those that ${filterWords(view)}.`,
    keys: keys.filter((key) => !key.isOfLinks),
  };
  const picture = cards(chosen), meaning = "A disc is a predicted complex, with its confidence in brackets.";
  return picture.getAttribute("height") <= PAGE_ROOM
    ? framedPages({ ...frame, caption: `${meaning} Its proteins are named clockwise from the top, and then inwards.` }, [picture])
    : framedPages({ ...frame, caption: `${meaning} Disc 1 is complex C1 of the tables. Faint discs do not pass the filters.` }, keyedMap(chosen));
}
