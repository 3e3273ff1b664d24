// The proposed new subunits and new complexes, which follow the search and the filters.
import { action, byId, data, html, note, refill, tag } from "../kit/dom.js";
import { tabSeparated, table, takeaways } from "../kit/tables.js";
import { count, fixed, whole } from "../kit/words.js";
import { EVIDENCE, meanings } from "./glossary.js";
import { complexLink, marked, proteinLink } from "./links.js";
import { complexById, genes, names, symbolOf, totals } from "./run.js";
import { whenChanged } from "./state.js";

const PAGE = 12;

const remarks = (lead) => [...lead.evidence.map((kind) => EVIDENCE[kind]), ...lead.flags];
const homeOf = (lead) => complexById.get(lead.complex);
const notes = ["Notes", (lead) => [remarks(lead).map((remark) => tag(remark)), lead.curated_in && note(`Curated in ${lead.curated_in}`)], "third"];

const KINDS = [
  { kind: "new subunit", plural: "new subunits", columns: [
    ["Protein", ({ proteins: [protein] }) => proteinLink(protein, marked(protein, symbolOf(protein)))],
    ["Joins", (lead) => complexLink(homeOf(lead))],
    totals.calibrated && ["Probability", (lead) => fixed(lead.probability), "number"],
  ] },
  { kind: "new complex", plural: "new complexes", columns: [
    ["Complex", (lead) => complexLink(homeOf(lead))],
    ["Size", (lead) => lead.proteins.length, "number"],
    ["Confidence", (lead) => fixed(lead.probability), "number"],
  ] },
];

const SAVED = [
  ["kind", (lead) => lead.kind],
  ["complex", (lead) => lead.complex],
  ["name", (lead) => homeOf(lead).title],
  ["proteins", (lead) => lead.proteins.map((protein) => names[protein]).join(" ")],
  genes.some(Boolean) && ["genes", (lead) => lead.proteins.map(symbolOf).join(" ")],
  ["probability", (lead) => lead.probability],
  ["score", (lead) => lead.score],
  ["partners", (lead) => lead.partners],
  totals.directed && ["pulled_down_by", (lead) => lead.pulled_down_by],
  ["curated_in", (lead) => lead.curated_in],
  ["notes", (lead) => remarks(lead).join(", ")],
];

function leadList({ kind, plural, columns }, ids) {
  const all = data.leads.filter((lead) => lead.kind === kind), leads = all.filter((lead) => ids.has(lead.complex));
  const card = html("div", { class: "card" });
  const show = (length) => refill(card,
    html("div", { class: "heading" }, html("h3", {}, leads.length < all.length && `${whole(leads.length)} of `, count(all.length, kind, plural)),
      leads.length > 0 && html("div", { class: "tools" }, takeaways(plural, () => tabSeparated(leads, SAVED)))),
    leads.length > 0 && table(plural, leads.slice(0, length), [...columns, leads.some((lead) => remarks(lead).length || lead.curated_in) && notes]),
    length < leads.length && action("Show more", () => show(length + 4 * PAGE)));
  return show(PAGE);
}

export function startLeads() {
  const flagged = (flag) => data.leads.some((lead) => lead.flags.some((one) => one.includes(flag)));
  refill(byId("flags"), meanings(flagged("reciprocal") && "Reciprocal", flagged("bait") && "Only ever a bait", flagged("sticky") && "Sticky", flagged("paralogue") && "Paralogue"));
  whenChanged(({ passing }, before) => {
    if (passing === before.passing) return;
    const ids = new Set(passing.map(({ id }) => id));
    refill(byId("leads"), KINDS.map((kind) => leadList(kind, ids)));
  });
}
