// The panel that shows one complex.
import { byId, data, html, note, refill, tag } from "../kit/dom.js";
import { legend } from "../kit/legend.js";
import { tabSeparated, table, takeaways, titledTable } from "../kit/tables.js";
import { chance, fixed, floored, hundredths, whole } from "../kit/words.js";
import { completeness } from "./curated.js";
import { drawElution } from "./elution.js";
import { formNotes, formTable } from "./forms.js";
import { EVIDENCE, meanings } from "./glossary.js";
import { complexLink, marked, proteinLink, termLink, uniprotLink } from "./links.js";
import { proteinTable } from "./proteins.js";
import { residueKeys, residueTrack } from "./residues.js";
import { edgeBetween, homesOf, names, partnersAmong, symbolNamed, symbolOf, totals } from "./run.js";
import { view, whenChanged } from "./state.js";
import { drawSubnetwork } from "./subnetwork.js";
import { drawTraces } from "./trace.js";

const MOST_TERMS = 8;

/** How it stands to the curated complexes. */
function standing({ status, known_as: knownAs, added }) {
  const namesake = knownAs?.replace(/\bline \d+(?= \()/, "$& of the curated list");
  return {
    known: `It is known, as ${namesake}. `,
    extended: `It adds ${added.map(symbolOf).join(", ")} to ${namesake}. `,
    new: "It is like none of the curated complexes.",
  }[status];
}

/** What speaks for or against it besides the network, and where its name is from. */
const backing = ({ name, known_as: knownAs, terms, evidence, template, template_affinity: affinity, paralogue_family: isFamily }) => [
  totals.folded && "It is predicted from contacts alone.",
  evidence.length && `It is backed by ${evidence.map((kind) => EVIDENCE[kind]).join(" and ")}.`,
  template && `The most similar complex in another species is ${template}, at a likeness of ${fixed(affinity)} out of 1.`,
  isFamily && "Most of its members are paralogues, so it may be a family and no complex.",
  name !== knownAs && terms.some(([place]) => data.terms[place][1] === name) && "Its name is only that of a term which its members share.",
].filter(Boolean).join(" ");

function about(complex) {
  const facts = [
    ["Confidence", complex.confidence, floored],
    ["q-value", complex.q_value, chance],
    ["Stability", complex.stability, fixed],
    ["Density", complex.density, fixed],
    ["ipTM", complex.fold?.iptm, fixed],
    ["pTM", complex.fold?.ptm, fixed],
  ].filter(([, value]) => value !== undefined);
  const fact = (name, value) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return [
    html("h2", { id: "detail-title" }, html("span", { class: "id" }, complex.id), " ", complex.title, tag(complex.status, complex.status)),
    note(standing(complex), completeness(complex)),
    note(backing(complex)),
    html("dl", { class: "facts" }, fact("Proteins", complex.size), facts.map(([name, value, format]) => fact(name, format(value)))),
    meanings(...facts.slice(1).map(([name]) => name)),
  ];
}

/** A column with each protein's best score in a fold with a member, if any of them has one. */
function foldedColumn(proteins, folded = []) {
  const best = (protein) => folded.find((pair) => pair.protein === names[protein]);
  return proteins.some(best) && ["Best pair ipTM", (protein) => best(protein) && `${fixed(best(protein).iptm)} with ${symbolNamed(best(protein).partner)}`, "number"];
}

function memberTable(complex) {
  const { id, members, added, roles, firmness, probabilities, pulledDownBy, backing: backers, folded } = complex;
  const own = (figures, member) => figures?.[members.indexOf(member)];
  const order = [...members].sort((a, b) => (probabilities ? own(probabilities, b) - own(probabilities, a) : 0));
  const tags = (member) => [added.includes(member) && "new subunit", roles[member], ...formNotes(complex, member), ...(own(backers, member) ?? []).map((kind) => EVIDENCE[kind])].map((text) => tag(text));
  const chains = members.map((member) => data.chains[member]).filter((chain) => chain && residueKeys([chain]).length);
  const track = (chain) => chains.includes(chain) && html("div", { class: "sequence" }, residueTrack(chain), html("span", {}, whole(chain.length)));
  return [
    titledTable("Members", order, [
      ["Protein", (member) => [uniprotLink(member), tags(member)]],
      probabilities && ["Probability", (member) => hundredths(own(probabilities, member)), "number"],
      ["Partners", (member) => `${partnersAmong(member, members).length} of ${members.length - 1}`, "number"],
      pulledDownBy && ["Pulled down by", (member) => own(pulledDownBy, member), "number"],
      firmness && ["Firmness", (member) => hundredths(own(firmness, member)), "number"],
      foldedColumn(members, folded),
      chains.length && ["Along the sequence", (member) => track(data.chains[member]), "third"],
    ], takeaways(`Proteins of ${id}`, () => proteinTable(complex))),
    legend(residueKeys(chains)),
    meanings(probabilities && "Probability", "Partners", pulledDownBy && "Pulled down by", firmness && "Firmness", Object.keys(roles).length && "Core",
      chains.some((chain) => chain.keys) && "Key residues", folded && "ipTM", backers && "Evidence"),
  ];
}

function contactTable({ id, wiring }) {
  const touches = wiring?.touches ?? [];
  const hasModels = touches.some((touch) => touch[4]);
  const saved = [["complex", () => id], ["protein_a", ([u]) => names[u]], ["protein_b", ([, v]) => names[v]], ["probability", (touch) => touch[2] / 100],
    ...["support", "residues_a", "residues_b"].map((field, i) => [field, (touch) => touch[i + 3]])];
  return wiring && [
    titledTable("Contacts: members that probably touch", touches, [
      ["Pair", ([u, v]) => `${symbolOf(u)} – ${symbolOf(v)}`],
      ["Probability", ([, , probability]) => hundredths(probability), "number"],
      ["Support", ([, , , support]) => support],
      hasModels && ["Interface residues", ([u, v, , , own, other]) => own && `${symbolOf(u)}: ${own}. ${symbolOf(v)}: ${other}.`, "half"],
    ], takeaways(`Contacts of ${id}`, () => tabSeparated(touches, saved))),
    note(wiring.remarks.join(" ")),
    meanings("Contact"),
  ];
}

const nearMissTable = ({ nearMisses, size }) => titledTable("Near misses: proteins that fell short of membership", [...nearMisses].sort((a, b) => b[1] - a[1]), [
  ["Protein", ([protein]) => proteinLink(protein, marked(protein))],
  ["Probability", ([, probability]) => hundredths(probability), "number"],
  ["Partners", ([, , partners]) => `${partners} of ${size}`, "number"],
  ["Why it is no member", ([, , , reason]) => reason, "half"],
]);

const neighbourTable = ({ members, neighbours, roles, folded }) => titledTable("Closest neighbours", neighbours, [
  ["Protein", (protein) => [proteinLink(protein, marked(protein)), tag(roles[protein] && "in other versions")]],
  ["Partners", (protein) => `${partnersAmong(protein, members).length} of ${members.length}`, "number"],
  totals.predicted && ["Predicted", (protein) => members.filter((member) => edgeBetween(protein, member)?.predicted).length, "number"],
  foldedColumn(neighbours, folded),
  ["Its best complex", (protein) => homesOf(protein).slice(0, 1).map((home) => complexLink(home)), "half"],
]);

/** A term is [place in the run's terms, members with it, members with any, fold, q]. */
function termTables({ id, terms }) {
  const isSought = (place) => view.items.some(({ term }) => term === data.terms[place]);
  const columns = [
    ["Term", ([place]) => [html(isSought(place) ? "mark" : "span", {}, termLink(data.terms[place])), tag(data.terms[place][2])]],
    ["Members", ([, hits, annotated]) => `${hits} of ${annotated}`, "number"],
    ["Enrichment", ([, , , times]) => `${(+times).toFixed(1)}×`, "number"],
    ["q", ([, , , , q]) => chance(+q), "number"],
  ];
  const saved = [
    ["complex", () => id],
    ...["term", "name", "source"].map((field, i) => [field, ([place]) => data.terms[place][i]]),
    ...["hits", "annotated", "fold", "q_value"].map((field, i) => [field, (row) => row[i + 1]]),
  ];
  const rest = terms.slice(MOST_TERMS);
  return terms.length > 0 && [
    titledTable("Best enriched terms", terms.slice(0, MOST_TERMS), columns, takeaways(`Terms of ${id}`, () => tabSeparated(terms, saved))),
    rest.length > 0 && html("details", { open: rest.some(([place]) => isSought(place)) ? "" : undefined }, html("summary", {}, "The next best"), table("The next best terms", rest, columns)),
    meanings("Enrichment"),
  ];
}

export function startDetail() {
  whenChanged(({ current, items }, before, reveal) => {
    const panel = byId("detail");
    panel.hidden = !current;
    if (current !== before.current || items !== before.items) {
      refill(byId("about"), current && about(current));
      refill(byId("tables"), current && [formTable, memberTable, contactTable, nearMissTable, termTables, neighbourTable].map((part) => part(current)));
      ["subnetwork", "trace", "elutions"].forEach((id) => refill(byId(id)));
      if (current) {
        drawSubnetwork(byId("subnetwork"), current);
        drawTraces(byId("trace"), current);
        data.elutions.forEach((experiment) => drawElution(byId("elutions"), experiment, current));
      }
    }
    if (!reveal || !current) return;
    const { top } = panel.getBoundingClientRect();
    if (top < byId("filters").getBoundingClientRect().bottom || top < 0 || top > innerHeight / 3) panel.scrollIntoView();
    if (!byId("list").contains(document.activeElement)) panel.focus({ preventScroll: true });
  });
}
