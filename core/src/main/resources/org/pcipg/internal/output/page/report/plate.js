// The figure that "pcipg export --format svg" writes, and the parts of it that the page draws again.
import { data } from "../kit/dom.js";

export const plate = new DOMParser().parseFromString(data.plate, "image/svg+xml").documentElement;
export const links = plate.querySelector(".links");
export const keys = [...plate.querySelectorAll(".key")].map((key) => ({ label: key.textContent, mark: key.querySelector(":scope > g > *"), isOfLinks: key.matches(":has(.link)") }));

/** By a complex's id: { x, y, r, mark }, where the mark is drawn about the origin. */
const discs = new Map([...plate.querySelectorAll("use")].map((use, i) => {
  const mark = plate.querySelector("defs").children[i];
  return [mark.id, { x: +use.getAttribute("x"), y: +use.getAttribute("y"), r: +mark.firstChild.getAttribute("r"), mark }];
}));
export const discOf = (complex) => discs.get(complex?.id);

export function markOf(complex) {
  const mark = discOf(complex).mark.cloneNode(true);
  mark.removeAttribute("id");
  return mark;
}

/** Returns [x, y] for each member, from the centre of the disc. */
export const seatsOf = (complex) => [...discOf(complex).mark.querySelector(".dots").getAttribute("d").matchAll(/M(\S+) (\S+?)h/g)].map(([, x, y]) => [+x, +y]);
