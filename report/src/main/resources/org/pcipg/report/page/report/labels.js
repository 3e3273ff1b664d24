// Names that fit inside the map's discs, clear of the dots on their rims.
import { svg } from "../kit/dom.js";
import { INK, MUTED, textWidth, wrapped } from "../kit/style.js";
import { symbolOf } from "./run.js";

const SMALLEST = 9;

/** The text in the largest type that fits a circle, if any does. */
function fitted(text, radius) {
  if (textWidth(text, SMALLEST) * SMALLEST > 4 * radius ** 2) return null;
  for (let size = Math.floor(Math.max(SMALLEST, Math.min(15, radius / 3))); size >= SMALLEST; size--) {
    const lines = wrapped(text, size, 1.8 * radius);
    const corner = (line, i) => Math.hypot(textWidth(line, size) / 2, (Math.abs(i - (lines.length - 1) / 2) * 1.15 + 0.35) * size);
    if (lines.every((line, i) => corner(line, i) <= radius)) return { lines, size };
  }
  return null;
}

/** What to call a complex, best first: its name, three of its members, one, and then its id or number. */
function wordings({ id, name, hubs }) {
  const short = name?.replace(/ \(.*\)$/, "").replace(/,? complex$/, "");
  return [short, hubs.map(symbolOf).join(" "), symbolOf(hubs[0]), id, id.slice(1)];
}

/** The label of a complex, given where on the screen the inside of its disc is. */
export function discLabel(complex, { x, y, r, visible }) {
  for (const [rank, text] of (visible && r > 4 ? wordings(complex) : []).entries()) {
    const { lines, size } = (text && fitted(text, r)) || {};
    const baseline = (i) => (y + size * (0.35 + 1.15 * (i - (lines.length - 1) / 2))).toFixed(1);
    if (lines) return lines.map((line, i) => svg("text", { x: x.toFixed(1), y: baseline(i), "font-size": size, fill: rank ? MUTED : INK }, line));
  }
  return [];
}
