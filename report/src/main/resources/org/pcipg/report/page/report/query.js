// What the words in the search box mean.
// An item is { typed, proteins, complexes, entries, module, term, termed, perhaps, partial }, where "termed" are the complexes with
// the term, "perhaps" are the proteins that a synonym of several genes may mean, and "entries" are the curated complexes after which none is named.
import { data } from "../kit/dom.js";
import { listed } from "../kit/words.js";
import { complexById, complexes, curated, homesOf, modules, names, symbolOf } from "./run.js";

const fold = (text) => text.toUpperCase();
let spellings;

/** The accession and the entry's name in one of UniProt's headers. */
const partsOf = (name) => name.match(/^>?(?:SP|TR)\|([\w-]+)\|(\w+)/)?.slice(1) ?? [];

/** Every name of every protein, as the library lists them. */
function spelt() {
  if (spellings) return spellings;
  spellings = new Map();
  names.forEach((name, protein) => spellings.set(fold(name), [...(spellings.get(fold(name)) ?? []), protein]));
  data.aliases.forEach((others, protein) => others.split("\t").forEach((other) => other && spellings.set(other, [protein])));
  return spellings;
}

/** An accession is also tried without its isoform or version. */
function proteinsCalled(name) {
  const found = [fold(name), ...partsOf(fold(name))].flatMap((form) => [form, form.replace(/(?<=^\w\d\w{4,8})-(PRO_)?\d+$|(?<=\d{5})\.\d+$/, "")])
    .map((form) => spelt().get(form)).find(Boolean) ?? [];
  return found.length > 1 && found.some((protein) => names[protein] === name) ? [names.indexOf(name)] : found;
}

const withTerms = (test) => {
  const places = new Set(data.terms.flatMap((term, place) => (test(term) ? [place] : [])));
  return complexes.filter((complex) => complex.terms.some(([place]) => places.has(place)));
};
const titles = new Map();

/** What finds a complex or a curated entry: its title, whole or without its trimmings, and the accession in it. */
function titlesOf(titled) {
  const { id, title, name, known_as: knownAs, bareTitles } = titled;
  if (!titles.has(titled)) {
    const whole = (id ? [name, knownAs] : [title]).filter(Boolean).flatMap((text) => [text, text.replace(/^.* \((.*)\)$/, "$1")]);
    titles.set(titled, [...whole, ...bareTitles.flatMap((bare) => [bare, `${bare} complex`])].map(fold));
  }
  return titles.get(titled);
}

const unmatched = curated.filter(({ ids }) => !ids.length);

/** What is called exactly this. "protein:C3" and "complex:C3" choose one meaning. */
function exactly(typed) {
  const [, kind, name] = typed.match(/^(?:(protein|complex|module):)?(.*)$/is);
  const may = (which) => !kind || kind.toLowerCase() === which;
  const key = fold(name);
  const proteins = may("protein") ? proteinsCalled(name) : [];
  const isTerm = ([id, words]) => fold(id) === key || (!proteins.length && fold(words) === key);
  const isCalled = (titled) => titlesOf(titled).includes(key);
  const called = may("complex") ? [complexById.get(key), ...complexes.filter(isCalled)].filter(Boolean) : [];
  const term = kind ? undefined : data.terms.find(isTerm);
  return {
    typed, proteins, term,
    perhaps: may("protein") && !proteins.length && Object.hasOwn(data.sharedNames, key) ? data.sharedNames[key] : [],
    complexes: called,
    entries: may("complex") && !called.length && !proteins.length ? unmatched.filter(isCalled) : [],
    module: may("module") ? modules.find(({ id }) => id === key) : undefined,
    termed: term ? withTerms(isTerm) : [],
  };
}

/** What has this in its name. Part of an identifier means nothing. */
function partly(typed) {
  const key = fold(typed), has = (text) => fold(text).includes(key) && !/^[CM]\d+$/.test(key);
  return {
    typed, partial: true, perhaps: [],
    proteins: [...names.keys()].filter((protein) => has(names[protein]) || has(symbolOf(protein))),
    complexes: complexes.filter((complex) => [complex.name, complex.known_as].some((title) => title && has(title))),
    entries: unmatched.filter(({ title }) => has(title)),
    termed: withTerms(([, words]) => has(words)),
  };
}

export const isKnown = (item) => item.proteins.length + item.perhaps.length + item.complexes.length + item.entries.length + item.termed.length > 0 || !!item.module;

/** The names in a list. Commas may part names of several words, and a pasted cell may hold several proteins. */
function namesIn(text) {
  const phrases = text.split(/\s*[,;]\s*/).filter(Boolean);
  const cells = phrases.some((phrase) => phrase.includes(" ") && isKnown(exactly(phrase))) ? phrases : listed(text);
  return cells.flatMap((cell) => {
    const words = listed(cell);
    return words.length > 1 && !isKnown(exactly(cell)) && 2 * words.filter((word) => proteinsCalled(word).length).length > words.length ? words : cell;
  });
}

function itemsOf(text) {
  const asOne = exactly(text);
  if (isKnown(asOne)) return [asOne];
  const words = [...new Set(namesIn(text))];
  const items = words.map(exactly).map((item) => (isKnown(item) || (words.length > 1 && !item.typed.includes(" ")) ? item : partly(item.typed)));
  const phrase = words.length > 1 && !items.every((item) => item.proteins.length) && partly(text);
  if (phrase && isKnown(phrase)) return [phrase];
  // Among proteins, C3 is the protein and not the complex.
  const amongProteins = items.some((item) => item.proteins.length && !item.complexes.length);
  return items.map((item) => (amongProteins && item.proteins.length && !item.partial ? { ...item, complexes: [], module: undefined } : item));
}

/** Returns the items of a query, the proteins to mark, and the complexes that match. */
export function sought(query) {
  const items = query.trim() ? itemsOf(query.trim()) : [];
  const found = new Set(items.flatMap((item) => [...item.proteins, ...(item.module?.members ?? [])]));
  const hits = new Set([...items.flatMap((item) => [...item.complexes, ...item.termed]), ...[...found].flatMap(homesOf)]);
  return { items, found, matching: items.length ? complexes.filter((complex) => hits.has(complex)) : complexes };
}

/** The fewest letters that must be added, dropped, changed or swapped to make one name of another. */
function edits(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2][j - 2] + 1 : Infinity;
      rows[i][j] = Math.min(rows[i - 1][j] + 1, rows[i][j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] !== b[j - 1]), swapped);
    }
  }
  return rows[a.length][b.length];
}

/** The proteins that a name may have been meant for. The library cannot know what will be typed, so its rule is repeated here. */
export function suggestions(typed) {
  const name = fold(typed), most = Math.min(2, Math.floor(name.length / 3));
  const distance = (known) => (name.length > 2 && known.startsWith(name) ? 0 : Math.abs(known.length - name.length) > most ? Infinity : edits(name, known));
  const close = [...spelt()].map(([known, proteins]) => [distance(known), proteins]).filter(([away]) => away <= most);
  const least = close.reduce((best, [away]) => Math.min(best, away), most);
  const best = close.filter(([away]) => away <= Math.max(1, least)).flatMap(([away, proteins]) => proteins.map((protein) => [away, protein]));
  return [...new Set(best.sort((a, b) => a[0] - b[0] || a[1] - b[1]).map(([, protein]) => protein))].slice(0, 5);
}
