// All that the run knows of one protein, as "pcipg explain" gives it.
import { data, joined, note } from "../kit/dom.js";
import { table } from "../kit/tables.js";
import { count, floored, hundredths } from "../kit/words.js";
import { meanings } from "./glossary.js";
import { complexLink, proteinLink, uniprotLink } from "./links.js";
import { complexById, complexes, homesOf, labelOf, partnersAmong } from "./run.js";

const likeliest = (ties) => ties.sort((a, b) => b.probability - a.probability);

const memberships = (protein) => homesOf(protein).map((complex) => ({
  standing: "A member of", id: complex.id, confidence: complex.confidence, probability: complex.probabilities?.[complex.members.indexOf(protein)],
  partners: partnersAmong(protein, complex.members).length, others: complex.size - 1, reason: complex.remarks[protein],
}));

const nearMisses = (protein) => complexes.flatMap(({ id, size, confidence, nearMisses: misses }) => misses.filter(([which]) => which === protein)
  .map(([, probability, partners, reason]) => ({ standing: "A near miss of", id, confidence, probability, partners, others: size, reason })));

const unlisted = (protein) => data.unlisted.flatMap(([size, confidence, reason, ...members]) => members.filter(([which]) => which === protein)
  .map(([, probability, partners]) => ({ standing: "In a set that is not listed", confidence, probability, partners, others: size - 1, reason })));

const nearest = (protein) => data.nearest[protein].flatMap((rank, i, row) =>
  (i % 2 ? [] : { standing: "With partners in", id: `C${rank}`, confidence: complexById.get(`C${rank}`)?.confidence, partners: row[i + 1], others: complexById.get(`C${rank}`)?.size }));

export const tiesOf = (protein) => [...likeliest(memberships(protein)), ...likeliest(nearMisses(protein)), ...unlisted(protein), ...nearest(protein)];

export function explanation(protein) {
  const [degree, ...partners] = data.partners[protein];
  const ties = tiesOf(protein);
  const hasChances = ties.some(({ probability }) => probability >= 0);
  return [
    ties.length > 0 && table(`Complexes of ${labelOf(protein)}`, ties, [
      ["Standing", ({ standing, id }) => [standing, " ", complexById.has(id) ? complexLink(complexById.get(id)) : id]],
      ["Confidence of the set", ({ confidence }) => floored(confidence), "number"],
      hasChances && ["Probability", ({ probability }) => hundredths(probability), "number"],
      ["Partners", (tie) => (tie.others ? `${tie.partners} of ${tie.others}` : tie.partners), "number"],
      ties.some(({ reason }) => reason) && ["Notes", ({ reason }) => reason, "half"],
    ]),
    note(`It has ${count(degree, "partner")}`, degree > partners.length ? ". The strongest: " : degree > 0 && ": ",
      joined(partners.map((partner) => proteinLink(partner))), ". ", uniprotLink(protein, "Find it in UniProt"), "."),
    ties.length > 0 && meanings(hasChances && "Probability", "Partners", nearMisses(protein).length && "Near miss"),
  ];
}
