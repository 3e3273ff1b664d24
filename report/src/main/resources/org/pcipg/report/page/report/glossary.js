// What each term means. The words stand where it is first used, and all together at the end.
import { defined } from "../kit/dom.js";
import { totals } from "./run.js";

/** What the tables call each kind of evidence, and what a reader would. */
export const EVIDENCE = { annotations: "GO terms", contacts: "contacts", profiles: "co-elution", templates: "other species" };

export const MEANINGS = {
  Known: "means like a curated complex, with no new subunit. An extended one has new subunits too, and a new one is like none.",
  Confidence: totals.calibrated
    ? "is the fitted chance of matching a curated complex. It runs high where curation is thin, as in human."
    : "only ranks these sets, as it was fitted on another kind.",
  "q-value": "says how often random wiring gives such a set, as a share of the list down to this complex. It does not rule out carry-over, contaminants or a shared compartment.",
  Stability: "is how much of it is found again when a fifth of the pairs is left out, from 0 to 1.",
  Density: "is the share of its possible pairs that were measured.",
  Probability: "is the chance that the protein belongs, if the complex is real.",
  Partners: "counts the members that it was measured with.",
  "Pulled down by": "counts the members that, as baits, brought it down.",
  Firmness: "is how often it stays a member when a fifth of the pairs is left out.",
  Evidence: "beside a name also ties that protein to the others: they share GO terms, touch, elute together, or have relatives that form a complex in other species.",
  Contact: "is a pair that a predicted structure or a cross-link puts side by side. Most pairs were never folded, so a missing contact says little.",
  "Near miss": "is a protein that was weighed as a member, and fell short.",
  Form: "is one version of the particle. Its own subunits are tied to the core, and seldom to those of another form. A support of 3 means that the tested pairs are a thousand times likelier with these forms than with one particle.",
  Slot: "is a place that one of several subunits fills, as far as the data show. An alternative may be a near miss.",
  Core: "marks a protein that most alternative versions of the complex have. An attachment is in only some.",
  "Key residues": "are the few of each chain that the model ranks highest. The predicted binding sites are a separate set, which overlaps them: all that are likely enough to touch another protein.",
  Enrichment: "is how many times more members have the term than chance would give, and q is the false-discovery rate.",
  ipTM: "is a folding model's confidence in how the chains meet, from 0 to 1.",
  pTM: "is its confidence in the whole structure.",
  Reciprocal: "means that it both brought down a member and was brought down by one, which speaks for it.",
  "Only ever a bait": "means that no member brought it down, and “one bait” that a complex rests on a single pull-down. Be wary of both.",
  Sticky: "proteins turn up with many unrelated partners, and are often contaminants.",
  Paralogue: "marks a close relative of a member, which may stand in for it or be mistaken for it.",
};

/** Explains the terms that are not false. */
export const meanings = (...terms) => defined(terms.filter(Boolean).map((term) => [term, MEANINGS[term]]));
