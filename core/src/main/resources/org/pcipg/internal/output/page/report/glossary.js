// What each term means. The words stand under the first table that uses it, and all together at the end.
import { html } from "../kit/dom.js";
import { totals } from "./run.js";

export const MEANINGS = {
  Confidence: totals.calibrated
    ? "is the fitted chance of matching a curated complex. It runs high where curation is thin, as in human."
    : "only ranks these sets, as it was fitted on another kind.",
  Stability: "is how alike the closest set is when a fifth of the pairs is left out, from 0 to 1.",
  Density: "is the share of a complex's pairs that were measured.",
  "False-discovery rate": "(q) is the share of the list, down to this complex, that random data would give as well.",
  ipTM: "is the folding model's confidence in how the chains meet, from 0 to 1.",
  pTM: "is its confidence in the whole structure.",
  Probability: "is the chance that the protein belongs, if the complex is real.",
  Partners: "counts the members that it was measured with.",
  Firmness: "is how often it stays a member when a fifth of the pairs is left out.",
  "Pulled down by": "counts the members that, as baits, brought it down.",
  Core: "marks a protein that most alternative versions of the complex have. An attachment is in only some.",
  Fold: "is how many times more members have the term than chance would give, and q is the false-discovery rate.",
  Known: "means like a curated complex, with no new subunit. An extended one has new subunits too, and a new one is like none.",
};

/** Explains the terms that are not false. */
export const meanings = (...terms) => html("p", { class: "meanings" }, terms.filter(Boolean).map((term) => [html("dfn", {}, term), ` ${MEANINGS[term]} `]));
