// What the reader has asked for. The address holds all of it, as in #C12&q=ARP2&min=0.7&hide=known.
import { byId } from "../kit/dom.js";
import { fixed } from "../kit/words.js";
import { sought } from "./query.js";
import { complexById, statuses } from "./run.js";

const listeners = [];
export const whenChanged = (listener) => listeners.push(listener);

/** The filters, and what follows from them: { query, least, hidden, id, items, found, matching, passing, current }. */
export let view = {};

/** The rule of "pcipg select", on the number that complexes.tsv has. */
export const confidentEnough = (complex, { least }) => complex.confidence >= least;
export const passes = (complex, filters) => confidentEnough(complex, filters) && !filters.hidden.includes(complex.status);

function filtered({ query, least, hidden }) {
  if (query === view.query && least === view.least && `${hidden}` === `${view.hidden}`) return view;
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

/** By the key of an entry in the browser's history, how far the page and the answers were scrolled when the reader left it. */
const places = new Map();
let entry;

const leave = () => places.set(entry, [scrollY, byId("answers").scrollTop]);
const fresh = () => (entry = `${Date.now()} ${places.size}`);

/** Adds an entry to the history. It must come before the page changes or scrolls. */
export function step(address) {
  flush();
  leave();
  history.pushState(fresh(), "", address);
  endStep();
}

/** The next change is a step of its own, even if it is of the same kind as the last. */
export function endStep() {
  lastKind = undefined;
}

/** A run of steps of one kind, such as typing, is one step back. Browsers limit how often the address may change. */
function record(next, kind) {
  const address = addressOf(next);
  if (kind && kind === lastKind) {
    const isWaiting = pending;
    pending = () => history.replaceState(entry, "", address);
    if (!isWaiting) setTimeout(flush, 120);
  } else {
    step(address);
  }
  lastKind = kind;
}

function flush() {
  pending?.();
  pending = undefined;
}

/** Changes some filters. The open complex stays only if it passes them. */
export function filter(changes, kind) {
  const chosen = filtered({ ...view, ...changes });
  const next = { ...chosen, id: (chosen.passing.includes(view.current) ? view.current : chosen.passing[0])?.id };
  record(next, kind);
  announce(next, false);
}

/** Opens a complex. One that is reached by the arrow keys is not scrolled to. */
export function select(complex, kind) {
  const next = { ...view, id: complex.id };
  record(next, kind);
  announce(next, !kind);
}

export function search(query) {
  filter({ query });
  byId("chosen").scrollIntoView();
}

/** Returns to where the reader was or, for a link, brings its complex or its answer into view. */
function readAddress() {
  if (entry) leave();
  const place = places.get(history.state);
  if (place) entry = history.state;
  else history.replaceState(fresh(), "");
  [pending, lastKind] = [];
  const parts = new URLSearchParams(location.hash.slice(1));
  const id = [...parts].find(([key, value]) => !value && !["q", "min", "hide"].includes(key) && !byId(key))?.[0].toUpperCase();
  const least = Math.min(1, Math.max(0, +fixed(+parts.get("min") || 0)));
  const next = filtered({ query: parts.get("q") ?? "", least, hidden: statuses.filter((status) => parts.get("hide")?.includes(status)) });
  announce({ ...next, id: id ?? next.passing[0]?.id }, !place && !!id);
  if (place) {
    scrollTo(0, place[0]);
    byId("answers").scrollTop = place[1];
  } else if (id ? !view.current : next.query) {
    byId("chosen").scrollIntoView();
  }
}

export function startState() {
  history.scrollRestoration = "manual";
  addEventListener("popstate", readAddress);
  readAddress();
}
