// What the pages of baits and of a comparison share: a list of entries that open, tables, and pictures of a fixed size.
import { byId, html, refill, svg } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { FONT, INK, textWidth } from "../kit/style.js";

const PAGE = 50;

export function introduce(title, introduction) {
  document.title = byId("title").textContent = title;
  byId("introduction").textContent = introduction;
}

export const grid = (headings, rows) => html("div", { class: "scroll" }, html("table", {},
  html("thead", {}, html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)))),
  html("tbody", {}, rows.map((cells) => html("tr", {}, cells.map((cell) => html("td", {}, cell)))))));

export function drawing(parent, frame, width, height, marks) {
  const picture = svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": 12, fill: INK }, marks);
  figure(parent, { ...frame, span: width, picture: () => picture }).append(picture);
}

export const widest = (texts) => Math.ceil(Math.max(0, ...texts.map((text) => textWidth(text, 12))));
export const rowLabel = (text, x, y, fill) => svg("text", { x, y, fill, dy: 4, "text-anchor": "end" }, text);
export const columnLabel = (text, x, y, fill) => svg("text", { fill, dy: 4, transform: `translate(${x} ${y}) rotate(-90)` }, text);

/** Lists the items that pass and have the words searched for. An entry is filled when it first opens. Returns the redraw. */
export function startList(items, { words, heading, fill, opened, passes = () => true }) {
  let shown = [];
  const entry = (item) => {
    const toggle = () => details.open && details.children.length === 1 && fill(item, details);
    const details = html("details", { class: "card", toggle }, html("summary", {}, heading(item)));
    details.open = shown.indexOf(item) < opened;
    toggle();
    return details;
  };
  const grow = () => {
    const from = byId("entries").children.length;
    byId("entries").append(...shown.slice(from, from + PAGE).map(entry));
    byId("more").hidden = from + PAGE >= shown.length;
  };
  const show = () => {
    const wanted = byId("search").value.trim().toUpperCase();
    shown = items.filter((item) => passes(item) && words(item).some((word) => word?.toUpperCase().includes(wanted)));
    byId("nothing").hidden = shown.length > 0;
    refill(byId("entries"));
    grow();
  };
  byId("search").addEventListener("input", show);
  byId("more").addEventListener("click", grow);
  show();
  return show;
}
