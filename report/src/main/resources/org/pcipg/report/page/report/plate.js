// The figure that "pcipg export --format svg" writes, and the parts of it that the page draws again.
import { build, data } from "../kit/dom.js";

const parsed = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
export const wholePlate = () => parsed(data.plate);

/** The numbered discs are needed only for saving, so opening the page does not wait for them. */
const plate = parsed(data.plate.replace(/<use [^>]*\/>|<rect [^>]*\/>|<text [^>]*>\d+<\/text>/g, ""));
export const drawLinks = () => build(plate.querySelector(".links").cloneNode(), { d: data.links ?? "", "pointer-events": "none" });

/** The discs with their numbers, in points, and the marks that they refer to. */
export const numberedMap = (whole = wholePlate()) => [whole.querySelector(".map"), whole.querySelector("defs")];

export const keys = [...plate.querySelectorAll(".key")].map((key) => ({ label: key.textContent, mark: key.querySelector(":scope > g > *"), isOfLinks: key.matches(":has(.link)") }));

/** By a complex's id: { x, y, r, mark }, where the mark is drawn about the origin. */
const discs = new Map([...plate.querySelector("defs").children].map((mark, i) =>
  [mark.id, { x: data.centres[2 * i], y: data.centres[2 * i + 1], r: +mark.firstChild.getAttribute("r"), mark }]));
export const discOf = (complex) => discs.get(complex?.id);

export function markOf(complex) {
  const mark = discOf(complex).mark.cloneNode(true);
  mark.removeAttribute("id");
  return mark;
}

/** Returns [x, y] for each member, from the centre of the disc. */
export const seatsOf = (complex) => [...discOf(complex).mark.querySelector(".dots").getAttribute("d").matchAll(/M(\S+) (\S+?)h/g)].map(([, x, y]) => [+x, +y]);
