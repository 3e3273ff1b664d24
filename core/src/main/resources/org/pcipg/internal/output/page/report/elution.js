// The elution profiles of a complex's members.
import { elutionFigure } from "../kit/elution.js";
import { BLUE, GREEN, INK, ORANGE, PINK, RED, SKY } from "../kit/style.js";
import { count } from "../kit/words.js";
import { symbolOf } from "./run.js";
import { view } from "./state.js";

const COLOURS = [BLUE, ORANGE, GREEN, PINK, SKY, RED, INK];

export function drawElution(parent, { name, fractions, traces }, { id, members }) {
  const measured = members.filter((member) => traces[member]);
  if (measured.length < 2) return;
  const few = measured.length <= COLOURS.length;
  const lines = measured.map((member, i) => {
    const sought = view.found.has(member);
    return { name: symbolOf(member), percents: traces[member], colour: few ? COLOURS[i] : sought ? RED : BLUE, faint: !few && !sought };
  });
  const keys = [...lines.filter(({ faint }) => !faint), ...(few ? [] : [{ name: "Member", colour: BLUE }])];
  elutionFigure(parent, {
    title: `Elution of ${id} in ${name}`,
    caption: `${measured.length} of ${count(members.length, "member")} were seen. Members of one complex peak in the same fractions.`,
    hint: "Point at a line for its name.",
    keys: keys.map(({ name: label, colour }) => ({ label, colour, shape: "line" })),
  }, fractions, lines);
}
