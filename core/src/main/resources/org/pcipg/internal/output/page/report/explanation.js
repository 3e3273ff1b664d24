// All that the run knows of one protein, as "pcipg explain" gives it.
import { data, joined, note, refill } from "../kit/dom.js";
import { table } from "../kit/tables.js";
import { count, fixed } from "../kit/words.js";
import { meanings } from "./glossary.js";
import { complexLink, proteinLink, uniprotLink } from "./links.js";
import { complexById, names } from "./run.js";

const STANDINGS = { member: "Member", near_miss: "Near miss", unlisted: "In a set that is not listed", neighbour: "Has partners in it" };
let unpacking;

/** The explanations come compressed, a line for each protein, and are opened when first needed. */
function explanationOf(protein) {
  const stream = () => new Blob([Uint8Array.from(atob(data.explanations), (letter) => letter.charCodeAt(0))]).stream();
  unpacking ??= new Response(stream().pipeThrough(new DecompressionStream("gzip"))).text().then((text) => text.split("\n"));
  return unpacking.then((lines) => JSON.parse(lines[protein]));
}

export async function fillExplanation(parent, protein) {
  const [degree, partners, ties] = await explanationOf(protein);
  const rows = ties.map(([standing, id, probability, partnersInside, size, reason]) => ({ standing, id, probability, partnersInside, size, reason }));
  refill(parent,
    rows.length > 0 && table(`Complexes of ${names[protein]}`, rows, [
      ["Standing", ({ standing }) => STANDINGS[standing]],
      ["Complex", ({ id }) => (complexById.has(id) ? complexLink(complexById.get(id)) : id || "–")],
      ["Probability", ({ probability }) => fixed(probability < 0 ? undefined : probability / 100), "number"],
      ["Partners", ({ standing, partnersInside, size }) => `${partnersInside} of ${size - ["member", "unlisted"].includes(standing)}`, "number"],
      rows.some(({ reason }) => reason) && ["Why", ({ reason }) => reason, "half"],
    ]),
    note(`It has ${count(degree, "partner")}`, degree > partners.length ? ". The strongest: " : degree > 0 && ": ",
      joined(partners.map((partner) => proteinLink(partner))), ". ", uniprotLink(protein, "Find it in UniProt"), "."),
    rows.length > 0 && meanings("Probability", "Partners"));
}
