// Names that fit inside the map's discs.
"use strict";

const SMALLEST = 9;

/** Breaks text into lines at spaces and after hyphens and slashes. A word that is too long overflows its line. */
function wrapped(text, size, width) {
  const lines = [""];
  for (const word of text.split(/(?<= )|(?<=[/-])(?=\w\w)/)) {
    if (lines.at(-1) && textWidth((lines.at(-1) + word).trim(), size) > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}

/** The text in the largest type that fits a disc, if any does. */
function fitted(text, radius) {
  for (let size = Math.floor(Math.max(SMALLEST, Math.min(15, radius / 3.4))); size >= SMALLEST; size--) {
    const lines = wrapped(text, size, 1.6 * radius);
    const corner = (line, i) => Math.hypot(textWidth(line, size) / 2, (Math.abs(i - (lines.length - 1) / 2) * 1.15 + 0.3) * size);
    if (lines.every((line, i) => corner(line, i) <= (size > SMALLEST ? 0.9 : 0.98) * radius)) return { lines, size };
  }
  return null;
}

/** What to call a complex, best first: its names, then three of its members, then one. */
function wordings(complex) {
  const titles = [complex.name].filter(Boolean);
  const short = (title) => title.replace(/ \(.*\)$/, "").replace(/,? complex$/, "");
  return [...titles.map((title) => [short(title), INK]), [hubsOf(complex).join(" "), MUTED], [hubsOf(complex)[0], MUTED]];
}

/** The label of a complex whose disc is at a place on the screen. */
function discLabel(complex, { x, y, r, visible }) {
  for (const [text, fill] of visible && r > 12 ? wordings(complex) : []) {
    const { lines, size } = fitted(text, r) ?? {};
    const baseline = (i) => (y + size * (0.35 + 1.15 * (i - (lines.length - 1) / 2))).toFixed(1);
    if (lines) return lines.map((line, i) => svg("text", { x: x.toFixed(1), y: baseline(i), "font-size": size, fill }, line));
  }
  return [];
}
