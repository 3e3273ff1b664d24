// Colours and type.

// Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
export const BLUE = "#0072b2", ORANGE = "#e69f00", GREEN = "#009e73", PINK = "#cc79a7", SKY = "#56b4e9", RED = "#d55e00";
export const INK = "#17212b", MUTED = "#566270", GREY = "#98a2ad", RULE = "#e3e7eb", WHITE = "#ffffff";
export const FONT = "Arial, Helvetica, Liberation Sans, DejaVu Sans, sans-serif";

/** Mixes a share of white into a colour. */
export function tint(colour, share) {
  const mix = (hex) => Math.round(parseInt(hex, 16) * (1 - share) + 255 * share).toString(16).padStart(2, "0");
  return colour.replace(/\w\w/g, mix);
}

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `100px ${FONT}`;

/** By letter, since the map tries thousands of labels and measuring is slow. Kerning is ignored. */
const widths = new Map();

export function textWidth(text, size) {
  let width = 0;
  for (const letter of text) width += widths.get(letter) ?? widths.set(letter, ruler.measureText(letter).width).get(letter);
  return (width * size) / 100;
}

/** Breaks text into lines at spaces and after hyphens and slashes. A word that is too long overflows its line. */
export function wrapped(text, size, width) {
  const lines = [""];
  for (const word of text.split(/(?<= )|(?<=[/-])(?=\w\w)/)) {
    if (lines.at(-1) && textWidth((lines.at(-1) + word).trim(), size) > width) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim());
}
