// What the reader has asked for. The address holds all of it, as in #C12&q=ARP2&min=0.7&hide=known.
import { byId } from "../kit/dom.js";
import { fixed } from "../kit/words.js";
import { sought } from "./query.js";
import { complexById, statuses } from "./run.js";

const listeners = [];
export const whenChanged = (listener) => listeners.push(listener);

/** The filters, and what follows from them: { query, least, hidden, id, items, found, matching, passing, current }. */
export let view = {};

/** A confidence counts as it is shown, to two places. */
export const confidentEnough = (complex, { least }) => +fixed(complex.confidence) >= least;
export const passes = (complex, filters) => confidentEnough(complex, filters) && !filters.hidden.includes(complex.status);

function filtered({ query, least, hidden }) {
  const { items, found, matching } = query === view.query ? view : sought(query);
  return { query, least, hidden, items, found, matching, passing: matching.filter((complex) => passes(complex, { least, hidden })) };
}

function announce(next, reveal) {
  const before = view;
  view = { ...next, current: complexById.get(next.id) };
  listeners.forEach((listener) => listener(view, before, reveal));
}

function addressOf({ id, query, least, hidden }) {
  const parts = Object.entries({ q: query, min: least, hide: hidden.join(" ") }).filter(([, value]) => value);
  return `#${[id && encodeURIComponent(id), new URLSearchParams(parts).toString()].filter(Boolean).join("&")}`;
}

let lastKind, pending;

/** A run of steps of one kind, such as typing, is one step back. Browsers limit how often the address may change. */
function record(next, kind) {
  const address = addressOf(next);
  if (kind && kind === lastKind) {
    const isWaiting = pending;
    pending = () => history.replaceState(null, "", address);
    if (!isWaiting) setTimeout(flush, 120);
  } else {
    flush();
    if (address !== location.hash) history.pushState(null, "", address);
  }
  lastKind = kind;
}

function flush() {
  pending?.();
  pending = undefined;
}

/** Changes some filters. The open complex stays only if it passes them. */
export function filter(changes, kind) {
  const next = filtered({ ...view, ...changes });
  announce({ ...next, id: (next.passing.includes(view.current) ? view.current : next.passing[0])?.id }, false);
  record(view, kind);
}

/** Opens a complex. One that is reached by the arrow keys is not scrolled to. */
export function select(complex, kind) {
  const next = { ...view, id: complex.id };
  // The address is written before the page scrolls, so that Back returns to where the reader was.
  record(next, kind);
  announce(next, !kind);
}

export function search(query) {
  filter({ query });
  byId("chosen").scrollIntoView();
}

function readAddress(reveal) {
  [pending, lastKind] = [];
  const parts = new URLSearchParams(location.hash.slice(1));
  const id = [...parts].find(([key, value]) => !value && !["q", "min", "hide"].includes(key) && !byId(key))?.[0].toUpperCase();
  const least = Math.min(1, Math.max(0, +fixed(+parts.get("min") || 0)));
  const next = filtered({ query: parts.get("q") ?? "", least, hidden: statuses.filter((status) => parts.get("hide")?.includes(status)) });
  announce({ ...next, id: id ?? next.passing[0]?.id }, reveal && !!id && !next.query);
}

export function startState() {
  addEventListener("popstate", () => readAddress(false));
  readAddress(true);
}
