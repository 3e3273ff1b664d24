// The proposed new subunits and new complexes, which follow the search and the filters.
import { action, byId, html, note, refill, tag } from "../kit/dom.js";
import { tabSeparated, table, takeaways } from "../kit/tables.js";
import { count, floored, hundredths, whole } from "../kit/words.js";
import { EVIDENCE, meanings } from "./glossary.js";
import { complexLink, marked, proteinLink } from "./links.js";
import { genes, leads as everyLead, names, symbolOf, totals } from "./run.js";
import { whenChanged } from "./state.js";

const PAGE = 12;

const remarks = (lead) => [...lead.evidence.map((kind) => EVIDENCE[kind]), ...lead.flags];
const kindOf = (lead) => (lead.protein < 0 ? "new complex" : "new subunit");
const proposed = (lead) => (lead.protein < 0 ? lead.complex.members : [lead.protein]);
const notes = ["Notes", (lead) => [remarks(lead).map((remark) => tag(remark)), lead.curated_in && note(`Curated in ${lead.curated_in}`)], "third"];

const KINDS = [
  { kind: "new subunit", plural: "new subunits", columns: [
    ["Protein", ({ protein }) => proteinLink(protein, marked(protein, symbolOf(protein))), "short"],
    ["Joins", (lead) => complexLink(lead.complex)],
    totals.calibrated && ["Probability", (lead) => hundredths(lead.probability), "number"],
  ] },
  { kind: "new complex", plural: "new complexes", columns: [
    ["Complex", (lead) => complexLink(lead.complex)],
    ["Size", (lead) => lead.complex.size, "number"],
    ["Confidence", (lead) => floored(lead.complex.confidence), "number"],
  ] },
];

const SAVED = [
  ["kind", kindOf],
  ["complex", (lead) => lead.complex.id],
  ["name", (lead) => lead.complex.title],
  ["proteins", (lead) => proposed(lead).map((protein) => names[protein]).join(" ")],
  genes.some(Boolean) && ["genes", (lead) => proposed(lead).map(symbolOf).join(" ")],
  ["probability", (lead) => (lead.protein < 0 ? lead.complex.confidence : lead.probability < 0 ? "" : lead.probability / 100)],
  ["partners", (lead) => lead.partners],
  totals.directed && ["pulled_down_by", (lead) => lead.baits],
  ["curated_in", (lead) => lead.curated_in ?? ""],
  ["notes", (lead) => remarks(lead).join(", ")],
  ["size", (lead) => lead.complex.size],
  ["confidence", (lead) => lead.complex.confidence],
];

/** How many of each kind the reader has asked to see. That outlasts a search, so that Back finds the list as it was. */
const lengths = new Map();

function leadList({ kind, plural, columns }, chosen) {
  const all = everyLead.filter((lead) => kindOf(lead) === kind), leads = all.filter((lead) => chosen.has(lead.complex));
  const card = html("div", { class: "card" });
  const show = (length = lengths.get(kind) ?? PAGE) => refill(card,
    html("div", { class: "heading" }, html("h3", {}, leads.length < all.length && `${whole(leads.length)} of `, count(all.length, kind, plural)),
      leads.length > 0 && html("div", { class: "tools" }, takeaways(plural, () => tabSeparated(leads, SAVED)))),
    leads.length > 0 && table(plural, leads.slice(0, length), [...columns, leads.some((lead) => remarks(lead).length || lead.curated_in) && notes]),
    length < leads.length && action("Show more", () => show(lengths.set(kind, length + 4 * PAGE).get(kind))));
  return show();
}

export function startLeads() {
  const flagged = (flag) => everyLead.some((lead) => lead.flags.some((one) => one.includes(flag)));
  refill(byId("flags"), meanings(flagged("reciprocal") && "Reciprocal", flagged("bait") && "Only ever a bait", flagged("sticky") && "Sticky", flagged("paralogue") && "Paralogue"));
  whenChanged(({ passing }, before) => {
    if (passing === before.passing) return;
    refill(byId("leads"), KINDS.map((kind) => leadList(kind, new Set(passing))));
  });
}
