// The answers to a search as a table to take away: a row for each thing that is said of each name.
import { data } from "../kit/dom.js";
import { tabSeparated } from "../kit/tables.js";
import { tiesOf } from "./explanation.js";
import { isKnown } from "./query.js";
import { complexById, homesOf, modules, proteinColumns, symbolOf, totals } from "./run.js";
import { passes, view } from "./state.js";

function proteinRows(protein) {
  const rows = tiesOf(protein).map(({ standing, ...tie }) => ({ answer: standing.toLowerCase(), protein, ...tie }));
  return homesOf(protein).length ? rows : [{ answer: "in no listed complex", protein }, ...rows];
}

const entryRows = ({ title, present, absent }) => [
  ...present.map((protein) => ({ answer: `a curated subunit of ${title}`, protein, id: homesOf(protein)[0]?.id })),
  ...absent.map((name) => ({ answer: `a curated subunit of ${title}`, reason: `${name} is not in the network` })),
];

function rowsOf(item) {
  if (!isKnown(item)) return [{ answer: "not found" }];
  const guess = (answer) => (protein) => ({ answer, protein, id: homesOf(protein)[0]?.id });
  return [
    ...item.proteins.flatMap(item.partial ? guess("part of the name of") : proteinRows),
    ...item.perhaps.map(guess("a shared synonym, which may mean")),
    ...item.complexes.map(({ id }) => ({ answer: item.partial ? "part of the name of" : "the complex", id })),
    ...item.entries.flatMap(entryRows),
    ...item.termed.map(({ id }) => ({ answer: "a term enriched in", id })),
    ...(item.module?.members ?? []).map(guess("a module that holds")),
  ];
}

const complexOf = ({ id }) => complexById.get(id);

const COLUMNS = [
  ["searched", (row) => row.typed],
  ["answer", (row) => row.answer],
  ...proteinColumns((row) => row.protein),
  ["complex", (row) => row.id],
  ["name", (row) => complexOf(row)?.title],
  ["confidence", (row) => row.confidence ?? complexOf(row)?.confidence],
  totals.statuses && ["status", (row) => complexOf(row)?.status],
  ["passes_filters", (row) => complexOf(row) && passes(complexOf(row), view)],
  ["probability", (row) => (row.probability >= 0 ? row.probability / 100 : "")],
  ["partners_in_it", (row) => row.partners],
  ["notes", (row) => row.reason],
  modules.length > 0 && ["module", ({ protein }) => modules.find(({ members }) => members.includes(protein))?.id],
  ["all_partners", ({ protein }) => data.partners[protein]?.[0]],
  ["strongest_partners", ({ protein }) => data.partners[protein]?.slice(1).map(symbolOf)],
];

export const answerTable = (items) => tabSeparated(items.flatMap((item) => rowsOf(item).map((row) => ({ typed: item.typed, ...row }))), COLUMNS);
