// What the pages of baits and of a comparison share: a list of entries that open, and pictures of a fixed size.
import { byId, data, defined, html, joined, refill, svg, warningBox } from "../kit/dom.js";
import { figure } from "../kit/figure.js";
import { pasteCells } from "../kit/paste.js";
import { FONT, INK, textWidth } from "../kit/style.js";
import { tabSeparated, takeaways } from "../kit/tables.js";
import { listed, whole } from "../kit/words.js";

const PAGE = 50;

export function introduce(title, introduction, terms) {
  document.title = byId("title").textContent = title;
  byId("introduction").textContent = introduction;
  refill(byId("terms"), defined(terms));
  refill(byId("warnings"), warningBox(data.warnings ?? []));
}

export const sketch = (width, height, marks) => svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT, "font-size": 12, fill: INK }, marks);

export function drawing(parent, frame, width, height, marks) {
  const picture = sketch(width, height, marks);
  figure(parent, { ...frame, span: width, picture: () => picture }).append(picture);
}

export const widest = (texts) => Math.ceil(Math.max(0, ...texts.map((text) => textWidth(text, 12))));
export const rowLabel = (text, x, y) => svg("text", { x, y, dy: 4, "text-anchor": "end" }, text);
export const columnLabel = (text, x, y) => svg("text", { dy: 4, transform: `translate(${x} ${y}) rotate(-90)` }, text);

export let isSought = () => false;

/** Shows proteins by their genes where those are known, and marks those that were searched for. */
export const named = (proteins, genes = []) => joined(proteins.map((protein, i) =>
  html(isSought(protein) || isSought(genes[i]) ? "mark" : "span", { title: protein }, genes[i] || protein)), " ");

/** Searches as if the reader had typed, in a step that Back undoes. */
export function searchFor(name) {
  history.pushState(null, "", `#${new URLSearchParams({ q: name })}`);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Returns a test for each name in a query. A name means itself if the page has it, and otherwise all that it is part of. */
function testsOf(query, known) {
  const partOfAny = (name) => [...known].some((word) => word.includes(name.toUpperCase()));
  const names = query && partOfAny(query) ? [query] : listed(query).flatMap((cell) => (listed(cell).some((word) => known.has(word.toUpperCase())) && !partOfAny(cell) ? listed(cell) : cell));
  return new Map(names.map((name) => {
    const key = name.toUpperCase();
    return [name, known.has(key) ? (word) => word === key : (word) => word.includes(key)];
  }));
}

/**
 * Lists the items that have a name which was searched for, and that "choose" keeps. An entry is filled when it first opens.
 * Items whose "own" names were searched for come first, and open. "shownNow" hears the items, and how many those first are.
 * "saved" is the name, the rows of an item and the columns of the table to take away. Returns the redraw.
 */
export function startList(items, { noun, words, heading, fill, opened, saved, choose = (matching) => matching, own = () => [], shownNow = () => {} }) {
  const spellings = new Map(items.map((item) => [item, words(item).filter(Boolean).map((word) => word.toUpperCase())]));
  const known = new Set([...spellings.values()].flat());
  let shown = [], leading = [];
  const entry = (item) => {
    const toggle = () => details.open && details.children.length === 1 && fill(item, details);
    const details = html("details", { class: "card", toggle }, html("summary", {}, heading(item)));
    details.open = shown.indexOf(item) < (leading.length || opened);
    toggle();
    return details;
  };
  const grow = () => {
    const from = byId("entries").querySelectorAll(":scope > details").length;
    byId("entries").append(...shown.slice(from, from + PAGE).map(entry));
    byId("more").hidden = from + PAGE >= shown.length;
  };
  const show = () => {
    const tests = testsOf(byId("search").value.trim(), known);
    isSought = (word = "") => [...tests.values()].some((test) => test(word.toUpperCase()));
    const matching = items.filter((item) => !tests.size || spellings.get(item).some((word) => isSought(word)));
    const unknown = [...tests].filter(([, test]) => ![...known].some(test)).map(([name]) => name);
    const chosen = choose(matching);
    leading = chosen.filter((item) => own(item).some((name) => isSought(name)));
    shown = [...leading, ...chosen.filter((item) => !leading.includes(item))];
    refill(byId("shown"), `${whole(shown.length)} of ${noun(items.length)}`);
    refill(byId("unknown"), unknown.length > 0 && ["Not on this page: ", html("strong", {}, unknown.join(", ")), ". "],
      tests.size > 0 && shown.length < matching.length && `The filters hide ${noun(matching.length - shown.length)}.`);
    refill(byId("entries"));
    grow();
    shownNow(shown, leading.length);
  };
  const readAddress = () => {
    byId("search").value = new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
    show();
  };
  refill(byId("take"), takeaways(saved.name, () => tabSeparated(shown.flatMap(saved.rows), saved.columns)));
  byId("search").addEventListener("input", show);
  byId("search").addEventListener("change", ({ target }) => history.pushState(null, "", `#${new URLSearchParams({ q: target.value })}`));
  byId("search").addEventListener("paste", pasteCells);
  byId("more").addEventListener("click", grow);
  addEventListener("popstate", readAddress);
  readAddress();
  return show;
}
