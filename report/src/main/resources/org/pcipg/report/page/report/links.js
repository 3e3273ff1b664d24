// Names that lead somewhere: to a complex, to a protein's answer, or to a database.
import { action, data, html } from "../kit/dom.js";
import { identities, labelOf, names, symbolOf } from "./run.js";
import { search, select, view } from "./state.js";

const ACCESSION = /\b([OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d([A-Z][A-Z\d]{2}\d){1,2})\b/;

const outside = (href, title, text) => html("a", { href, title, target: "_blank", rel: "noreferrer" }, text);

/** Highlights a protein's name if it was searched for. */
export const marked = (protein, text = labelOf(protein)) => (view.found?.has(protein) ? html("mark", {}, text) : text);

/** Searches UniProt for the accession of the protein's structure if it has one, or else for its identifier or name. */
export function uniprotLink(protein, text = marked(protein)) {
  const term = data.chains[protein]?.origin?.match(ACCESSION)?.[0] ?? (identities[protein] || names[protein]);
  const query = /^\w+$/.test(term) ? term : `"${term.replace(/["\\]/g, " ")}"`;
  return outside(`https://www.uniprot.org/uniprotkb?${new URLSearchParams({ query })}`, `Find ${term} in UniProt`, text);
}

export const termLink = ([id, words]) => (/^GO:\d+$/.test(id) ? outside(`https://amigo.geneontology.org/amigo/term/${id}`, id, words) : words);
export const complexLink = (complex, text = `${complex.id} ${complex.title}`) => action(text, () => select(complex));

/** The name is qualified only where it would also mean a complex or a module. */
export const proteinLink = (protein, text = symbolOf(protein)) =>
  action(text, () => search(/^[CM]\d+$/i.test(names[protein]) ? `protein:${names[protein]}` : names[protein]));
