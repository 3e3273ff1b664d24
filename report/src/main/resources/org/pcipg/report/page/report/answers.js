// An answer in words for each thing that was searched for, and for a link to a complex that is not there.
import { action, byId, data, html, joined, note, refill, tag } from "../kit/dom.js";
import { takeaways } from "../kit/tables.js";
import { count, floored, whole } from "../kit/words.js";
import { answerTable } from "./answered.js";
import { whereabouts } from "./curated.js";
import { explanation } from "./explanation.js";
import { complexLink, proteinLink, termLink } from "./links.js";
import { isKnown, suggestions } from "./query.js";
import { complexById, complexes, genes, homesOf, labelOf, modules, names, totals } from "./run.js";
import { filter, passes, search, view, whenChanged } from "./state.js";

const MOST_NAMED = 12, MOST_SUGGESTED = 3, MOST_OPEN = 2;

const nowhere = complexes.length < totals.complexes ? "no complex of this page" : "no listed complex";
const some = (things, show) => [joined(things.slice(0, MOST_NAMED).map((thing) => show(thing))), things.length > MOST_NAMED && ` and ${whole(things.length - MOST_NAMED)} more`];
const answer = (...children) => html("li", {}, children);
const strong = (text) => html("strong", {}, text);
const withHidden = (complex) => [complexLink(complex), !passes(complex, view) && tag("hidden by the filters")];

/** The proteins whose evidence the reader has opened, which Back must find open. */
const opened = new Set();

function proteinAnswer(protein, typed, isOpen) {
  const isAlias = ![names[protein], genes[protein]].some((name) => name.toUpperCase() === typed.toUpperCase().replace(/^PROTEIN:/, ""));
  const body = html("div");
  const fill = () => details.open && !body.firstChild && refill(body, explanation(protein));
  const remember = () => (details.open ? opened.delete(protein) : opened.add(protein));
  const details = html("details", { toggle: fill }, html("summary", { click: remember }, "Evidence and partners"), body);
  details.open = isOpen || opened.has(protein);
  fill();
  const module = modules.find(({ members }) => members.includes(protein));
  return answer(html("p", {}, html("mark", {}, labelOf(protein)), isAlias && `, also called ${typed},`, " is in ", homesOf(protein).length ? some(homesOf(protein), withHidden) : nowhere, ".",
    module && [" Its module is ", action(module.id, () => search(`module:${module.id}`)), "."]), details);
}

const moduleAnswer = ({ id, members, complex }) => answer(
  html("p", {}, strong(`Module ${id}`), ` holds ${count(members.length, "protein")}`, complexById.has(complex) && [", and matches ", withHidden(complexById.get(complex))], "."),
  note(joined(members.map((member) => proteinLink(member)))));

const entryAnswer = ({ title, present, absent }) => answer(
  html("p", {}, "No listed complex is named after ", strong(title), `, which has ${count(present.length + absent.length, "curated subunit")}.`),
  note(whereabouts(present, absent)));

const sharedAnswer = ({ typed, perhaps }) => answer(
  html("p", {}, strong(typed), " is a synonym that several genes share. In this run it may mean:"),
  perhaps.map((protein) => html("p", {}, proteinLink(protein, labelOf(protein)), ", which is in ", homesOf(protein).length ? some(homesOf(protein), withHidden) : nowhere, ".")));

const partialAnswer = ({ typed, proteins, complexes: titled, entries, termed }) => answer(
  html("p", {}, "Nothing is called exactly ", strong(typed), ". It is part of these names:"),
  proteins.length > 0 && note("Proteins: ", some(proteins, (protein) => proteinLink(protein, labelOf(protein)))),
  titled.length > 0 && note("Complexes: ", some(titled, withHidden)),
  entries.length > 0 && note("Curated complexes after which none here is named: ", some(entries, ({ title }) => action(title, () => search(title)))),
  termed.length > 0 && note("Enriched terms of: ", some(termed, withHidden)));

function itemAnswers(item, isOpen) {
  if (item.partial) return partialAnswer(item);
  const { typed, proteins, complexes: called, entries, module, term, termed } = item;
  const kinds = [proteins.length && "protein", called.length && "complex", module && "module"].filter(Boolean);
  return [
    kinds.length > 1 && answer(strong(typed), " has more than one meaning here. Show only ", joined(kinds.map((kind) => action(`the ${kind}`, () => search(`${kind}:${typed}`))), " or "), "."),
    proteins.map((protein) => proteinAnswer(protein, typed, isOpen)),
    item.perhaps.length > 0 && sharedAnswer(item),
    called.map((complex) => answer("Complex ", withHidden(complex), ` has ${complex.size} members, at a confidence of ${floored(complex.confidence)}.`)),
    entries.map(entryAnswer),
    module && moduleAnswer(module),
    term && answer("The term ", strong(termLink(term)), " is enriched in ", some(termed, withHidden), "."),
  ];
}

function unknownAnswer(typed) {
  const terms = typed.some((name) => /^GO:\d+$/i.test(name));
  const guesses = typed.length <= MOST_SUGGESTED ? [...new Set(typed.flatMap(suggestions))] : [];
  return html("li", { class: "unknown" },
    html("p", {}, `Not found${typed.length > 1 ? ` (${whole(typed.length)})` : ""}: `, strong(typed.join(", ")), ". ",
      terms ? (data.terms.length ? "A term is found only where it is among a complex's best. " : "This run was not tested for enriched terms. ")
        : `The run has no ${data.terms.length ? "protein, complex or enriched term" : "protein or complex"} of ${typed.length > 1 ? "those names" : "that name"}. `,
      !terms && !genes.some(Boolean) && `It knows proteins only as the input named them, such as ${names[0]}.`),
    guesses.length > 0 && note("Did you mean ", joined(guesses.map((protein) => proteinLink(protein, labelOf(protein)))), "?"));
}

function showAnswers({ items, matching, passing, id, current }) {
  const unknown = items.filter((item) => !isKnown(item)).map((item) => item.typed);
  const hidden = items.length ? matching.length - passing.length : 0;
  const list = refill(byId("answers"),
    id && !current && html("li", { class: "unknown" }, `This report has no complex ${id}. `, complexes.length > 0 && `Its complexes are C1 to ${complexes.at(-1).id}.`),
    unknown.length > 0 && unknownAnswer(unknown),
    hidden > 0 && answer(`The filters hide ${count(hidden, "matching complex", "matching complexes")}. `, action("Clear the filters", () => filter({ least: 0, hidden: [] }))),
    items.filter(isKnown).map((item) => itemAnswers(item, items.length <= MOST_OPEN)));
  if (items.length) list.append(html("li", { class: "tools" }, takeaways("Answers", () => answerTable(items))));
  list.hidden = !list.children.length;
}

export function startAnswers() {
  whenChanged((now, before) => {
    if (now.passing !== before.passing || !before.current || !now.current) showAnswers(now);
    // A reader who types is brought to the answer: back up the page or, on a small screen, down to it.
    if (now.items === before.items || document.activeElement !== byId("search") || !now.items.length) return;
    const { top } = byId("answers").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) byId("chosen").scrollIntoView();
  });
}
