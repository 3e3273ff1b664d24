// A section for each analysis: what it asks, what it found, and how far to trust that.
import { byId, data, defined, html, note } from "../kit/dom.js";
import { MEANINGS } from "../report/glossary.js";
import { symbolNamed } from "../report/run.js";
import { drawCoherence } from "./coherence.js";
import { drawConservation } from "./conservation.js";
import { drawModules } from "./modules.js";
import { drawVariant } from "./variant.js";

const SECTIONS = {
  enrich: {
    asks: "Which functions, places or pathways do a complex's members share more often than chance?",
    trust: "A shared term suggests a function, and does not show that the proteins bind. Each complex's best terms are in its panel above.",
  },
  cores: {
    asks: "Which members are always there? The search finds alternative versions of a complex that differ by a few proteins. The core is in most of them, and attachments are in some.",
    trust: "The versions come from one network, so an attachment may be a loosely bound subunit or only a badly measured one.",
  },
  interfaces: {
    asks: "Which residues of each protein are likely to touch another protein?",
    terms: [["Key residues", MEANINGS["Key residues"]], ["Disordered", "stretches have no fixed shape."]],
    trust: "Sites are predicted from each structure alone, so they do not say which partner binds there. Use them to choose residues to test. Each member's are drawn in its complex's panel above.",
  },
  fold: {
    asks: "Does a folding model put the members together?",
    terms: [["ipTM", MEANINGS.ipTM], ["A control", "is a job of unrelated proteins of like lengths."]],
    trust: "A high score supports a direct contact. A low one does not rule the complex out.",
  },
  coherence: {
    asks: "Are a complex's members more alike in their Gene Ontology (GO) terms than random sets of proteins are?",
    terms: [["BP, MF and CC", "are GO's biological process, molecular function and cellular component. Likeness runs from 0 to 1."], ["Degree-matched", "sets have proteins with as many partners."]],
    trust: "This tests the list as a whole, and no single complex. Well-studied proteins count for most.",
    draw: drawCoherence, layout: "beside",
  },
  modules: {
    asks: "How does the network divide into modules? These are groups of proteins with like partners. Unlike complexes they never overlap.",
    trust: "A module may hold several complexes, or none. Joins near the root of the tree mean little.",
    draw: drawModules, layout: "beside",
  },
  conservation: {
    asks: "Have the key residues, which the model singles out, changed less in evolution than the rest of each protein?",
    terms: [["Conservation", "is how little a residue varies among related proteins, from 0 to 1."]],
    trust: "Buried residues are conserved too, so conservation alone is no proof of binding.",
    draw: drawConservation,
  },
  variant: {
    asks: "Which partners could a mutation cost?",
    terms: [["A loss", "of binding energy above about 1 kcal/mol weakens a contact clearly."]],
    trust: "These are predictions from structure. The mutant's partners were not measured.",
    draw: drawVariant,
  },
};

/** Keeps an exponent on the line of its number. */
const unbroken = (text = "") => text.replace(/(?<=\d)E-(?=\d)/g, "e\u2011");

/** Puts its gene's name in place of each protein's code. A code that is part of a file's name stays as it is. */
const withGenes = (text) => text.replace(/(?<![\w./-])[A-Za-z][\w|-]*\d[\w|-]*(\.\d+)?(?![\w/|-]|\.\w)/g, (word) => (word.length > 5 ? symbolNamed(word) : word));

export function showAnalyses() {
  for (const { name, title, summary, figure: plotted } of data.analyses) {
    const { asks, terms = [], trust, draw, layout = "" } = SECTIONS[name] ?? {};
    const figures = html("div", { class: "figures" });
    byId("analyses").append(html("section", { class: draw ? `card wide ${layout}` : "card" },
      html("div", {}, html("h3", {}, title), asks && note(asks), html("p", { class: "result" }, withGenes(unbroken(summary))), defined(terms), trust && note(html("dfn", {}, "How far to trust it."), " ", trust)),
      figures));
    draw?.(figures, plotted);
  }
}
