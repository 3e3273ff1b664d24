// The proposed new subunits and new complexes, which follow the search and the filters.
import { action, byId, data, html, note, refill, tag } from "../kit/dom.js";
import { tabSeparated, table, takeaways } from "../kit/tables.js";
import { count, fixed, whole } from "../kit/words.js";
import { complexLink, marked, proteinLink } from "./links.js";
import { complexById, genes, names, symbolOf } from "./run.js";
import { whenChanged } from "./state.js";

const PAGE = 25;

const remarks = (lead) => [...lead.evidence, ...lead.flags];

/** What is to be noted of a member, if it is a new subunit. */
export const remarksOn = (protein, complex) => (complex.added.includes(protein)
  ? ["new subunit", ...data.leads.filter((lead) => lead.complex === complex.id && lead.proteins[0] === protein).flatMap((lead) => lead.flags)]
  : []);

const hasField = (field) => data.leads.some((lead) => field in lead);

const SAVED = [
  ["kind", (lead) => lead.kind],
  ["complex", (lead) => lead.complex],
  ["name", (lead) => complexById.get(lead.complex).name],
  ["proteins", (lead) => lead.proteins.map((protein) => names[protein]).join(" ")],
  genes.some(Boolean) && ["genes", (lead) => lead.proteins.map(symbolOf).join(" ")],
  ["probability", (lead) => lead.probability],
  hasField("pulled_down_by") && ["pulled_down_by", (lead) => lead.pulled_down_by],
  ["notes", (lead) => remarks(lead).join(", ")],
];

export function startLeads() {
  let leads = [];
  const show = (length) => refill(byId("leads"),
    html("div", { class: "heading" }, html("h3", {}, `${whole(leads.length)} of ${count(data.leads.length, "lead")} in the chosen complexes, best first`),
      html("div", { class: "tools" }, takeaways("Leads", () => tabSeparated(leads, SAVED)))),
    note("A lead is a subunit or a complex that the curated lists lack. A subunit's probability is the chance that it belongs, and a complex's is its confidence. ",
      "Be wary of one that is sticky (it has many partners everywhere), only ever a bait, or a paralogue of a member."),
    leads.length > 0 && table("Leads", leads.slice(0, length), [
      ["Lead", ({ kind, proteins }) => (kind === "new complex" ? `New complex of ${proteins.length}` : proteinLink(proteins[0], marked(proteins[0])))],
      ["Complex", (lead) => complexLink(complexById.get(lead.complex))],
      hasField("probability") && ["Probability", (lead) => fixed(lead.probability), "number"],
      hasField("pulled_down_by") && ["Pulled down by", (lead) => lead.pulled_down_by, "number"],
      ["Notes", (lead) => remarks(lead).map((remark) => tag(remark))],
    ]),
    length < leads.length && action("Show more", () => show(length + 4 * PAGE)));
  whenChanged(({ passing }, before) => {
    if (passing === before.passing) return;
    const ids = new Set(passing.map(({ id }) => id));
    leads = data.leads.filter((lead) => ids.has(lead.complex));
    show(PAGE);
  });
}
