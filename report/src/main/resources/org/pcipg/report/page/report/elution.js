// The elution profiles of a complex's members.
import { elutionFigure } from "../kit/elution.js";
import { BLUE, GREEN, INK, ORANGE, PINK, RED, SKY } from "../kit/style.js";
import { count } from "../kit/words.js";
import { subjectOf, symbolOf } from "./run.js";
import { view } from "./state.js";

const COLOURS = [BLUE, ORANGE, GREEN, PINK, SKY, RED, INK];

export function drawElution(parent, { name, fractions, traces }, complex) {
  const { id, members } = complex;
  const measured = members.filter((member) => traces[member]);
  if (measured.length < 2) return;
  const few = measured.length <= COLOURS.length;
  const lines = measured.map((member, i) => {
    const sought = view.found.has(member);
    return { name: symbolOf(member), percents: traces[member], colour: few ? COLOURS[i] : sought ? RED : BLUE };
  });
  elutionFigure(parent, {
    title: `Elution of ${id} in ${name}`,
    subject: subjectOf(complex),
    caption: `${measured.length} of ${count(members.length, "member")} were seen. Members of one complex peak in the same fractions.`,
    hint: "Point at a line for its peak.",
    keys: lines.some(({ colour }) => colour === RED) ? [{ label: "Searched for", colour: RED, shape: "line" }] : [],
  }, fractions, lines);
}
