// The run as the other modules see it. A protein is its place in "names".
import { data } from "../kit/dom.js";
import { BLUE, GREEN, ORANGE } from "../kit/style.js";
import { count, floored } from "../kit/words.js";

export const { names, totals, selection, complexes, curated } = data;
export const [genes, identities] = [data.genes, data.identities].map((all) => all.map((name, protein) => (name === 1 ? names[protein] : name)));
export const complexById = new Map(complexes.map((complex) => [complex.id, complex]));
export const countComplexes = (number) => count(number, "complex", "complexes");

export const symbolOf = (protein) => genes[protein] || names[protein];
export const labelOf = (protein) => (symbolOf(protein).toUpperCase() === names[protein].toUpperCase() ? names[protein] : `${genes[protein]} (${names[protein]})`);

let numbers;

/** The protein that the run's tables call so, if any. */
export const proteinNamed = (name) => (numbers ??= new Map(names.map((own, protein) => [own, protein]))).get(name);
export const symbolNamed = (name) => (proteinNamed(name) >= 0 ? symbolOf(proteinNamed(name)) : name);
export const labelNamed = (name) => (proteinNamed(name) >= 0 ? labelOf(proteinNamed(name)) : name);

/** The columns that name a row's protein in a download. */
export const proteinColumns = (proteinOf) => [["protein", (row) => names[proteinOf(row)]], genes.some(Boolean) && ["gene", (row) => genes[proteinOf(row)]]];

/** What a saved figure says of its complex. */
export const subjectOf = ({ id, title, size, confidence, status }) => `Complex ${id}: ${title}. It has ${count(size, "protein")} and a confidence of ${floored(confidence)}${status ? `, and is ${status}` : ""}.`;

const homes = new Map();
for (const complex of complexes) {
  for (const member of complex.members) homes.get(member)?.push(complex) ?? homes.set(member, [complex]);
}
export const homesOf = (protein) => homes.get(protein) ?? [];

const STATUS_COLOURS = { known: BLUE, extended: ORANGE, new: GREEN };
export const colourOf = (status) => STATUS_COLOURS[status] ?? BLUE;
export const statuses = totals.statuses ? Object.keys(STATUS_COLOURS) : [];

export const leads = data.leads.map((lead) => ({ ...lead, complex: complexById.get(lead.complex) }));
export const modules = data.analyses.find(({ name }) => name === "modules")?.figure.leaves ?? [];

const pairKey = (u, v) => Math.min(u, v) * names.length + Math.max(u, v);
let edges;

function indexedEdges() {
  const index = new Map();
  const { measured, predicted } = data;
  for (let i = 0, u = 0; i < measured.length; i += 4) {
    const [step, v, strength, flags] = measured.slice(i, i + 4);
    u += step;
    const files = totals.parts.length ? totals.parts.filter((_, f) => f < 29 && flags & (4 << f)) : data.sources;
    index.set(pairKey(u, v), { predicted: false, strength: strength / 1000, preys: [[], [v], [u], [u, v]][flags & 3], files });
  }
  for (let i = 0, u = 0; i < predicted.length; i += 2) index.set(pairKey((u += predicted[i]), predicted[i + 1]), { predicted: true, strength: 0, preys: [], files: [] });
  return index;
}

export const edgeBetween = (u, v) => (edges ??= indexedEdges()).get(pairKey(u, v));
export const strengthBetween = (u, v) => edgeBetween(u, v)?.strength ?? 0;
export const partnersAmong = (protein, others) => others.filter((other) => edgeBetween(protein, other)?.predicted === false);
