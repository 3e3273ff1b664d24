// How the run's list was chosen, in words.
import { fixed } from "../kit/words.js";
import { selection } from "./run.js";

const DEFAULT_SIZE = 3;

const exact = (number) => (+fixed(number) === number ? fixed(number) : `${number}`);

const choices = [
  selection.statuses.length > 0 && `are ${selection.statuses.join(" or ")}`,
  selection.min_confidence !== undefined && `have a confidence of ${exact(selection.min_confidence)} or more`,
  selection.max_fdr !== undefined && `have a q-value of ${selection.max_fdr} or less`,
  selection.min_size !== DEFAULT_SIZE && `have ${selection.min_size} or more members`,
].filter(Boolean);

/** Empty for the list that pcipg makes by itself. */
export const selected = choices.length ? `This list is a selection: the complexes that ${choices.join(" and ")}.` : "";

/** Says so if the list lacks what a filter on confidence seems to ask for. */
export function belowCutOff(least) {
  const { cutOff, bestOmitted = -1 } = selection;
  if (!least || (least >= cutOff && least > bestOmitted)) return false;
  const end = bestOmitted >= cutOff ? `by its q-values, above a confidence of ${exact(bestOmitted)}` : `at a confidence of ${exact(cutOff)}`;
  return `This is below the run's own cut-off: its list stops ${end}. For a longer list, use pcipg select with --min-confidence ${fixed(least)}.`;
}

/** Says which complexes the reader's search and filters keep. */
export function filterWords({ query, least, hidden }) {
  const parts = [
    query.trim() && `match the search “${query.length > 120 ? `${query.slice(0, 120)}…` : query.trim()}”`,
    least > 0 && `have a confidence of ${fixed(least)} or more`,
    hidden.length > 0 && `are not ${hidden.join(" or ")}`,
  ];
  return parts.filter(Boolean).join(" and ");
}
