// Saves a picture, with its title, legend and caption, on a page 180 mm wide and at most 240 mm tall.
import { html, svg } from "./dom.js";
import { drawnLegend } from "./legend.js";
import { rasterised } from "./png.js";
import { FONT, INK, MUTED, WHITE, wrapped } from "./style.js";

/** That width in pixels. Text of 12 pixels is then 9 pt. */
export const PAGE_WIDTH = 680;

/** The tallest picture that leaves room for its frame without shrinking, and the tallest whose text of 12 pixels keeps 6 pt. */
export const PAGE_ROOM = 740, SHRUNK_ROOM = 1140;

const LEAST_POINTS = 6.1, WIDTH_MM = 180, HEIGHT_MM = 240;
const MARGIN = 8;

let origin = "";

/** Sets the sentence with which every saved picture says where it is from. */
export const creditPictures = (sentence) => (origin = sentence);

/** Splits rows among the fewest pages, evenly. */
export function paged(rows, most) {
  const each = Math.ceil(rows.length / Math.ceil(rows.length / most));
  return Array.from({ length: Math.ceil(rows.length / each) }, (_, page) => rows.slice(page * each, (page + 1) * each));
}

/**
 * A wider picture is shrunk to the page, but never so far that its text falls under 6 pt. A taller one is shrunk until it fits.
 * The subject says what the page around the picture would have said.
 */
export function framed({ title, subject, keys, caption }, picture) {
  const [across, down] = ["width", "height"].map((side) => +picture.getAttribute(side));
  const width = Math.ceil(Math.max(PAGE_WIDTH, across + 2 * MARGIN));
  const lines = (text, size) => (text ? wrapped(text, size, 0.95 * width) : []);
  const paragraph = (texts, top, size, fill) => texts.map((text, i) => svg("text", { x: MARGIN, y: top + 1.3 * size * (i + 1), "font-size": size, fill }, text));
  const [above, about] = [lines(title, 14), lines(subject, 12)];
  const [between, below] = [drawnLegend(keys, width - 2 * MARGIN), lines([caption, origin].filter(Boolean).join(" "), 12)];
  const top = 12 + 19 * above.length + 16 * about.length, bottom = top + down + 6;
  const height = Math.ceil(bottom + between.height + 16 * below.length + MARGIN);
  const mm = Math.min(HEIGHT_MM / height, Math.max(WIDTH_MM / width, (LEAST_POINTS * 25.4) / 72 / 12));
  ["style", "class"].forEach((name) => picture.removeAttribute(name));
  return svg("svg", { width: `${+(mm * width).toFixed(2)}mm`, height: `${(mm * height).toFixed(2)}mm`, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    svg("rect", { width, height, fill: WHITE }),
    paragraph(above, 2, 14, INK),
    paragraph(about, 4 + 19 * above.length, 12, INK),
    svg("g", { transform: `translate(${(width - across) / 2} ${top})` }, picture),
    svg("g", { transform: `translate(${MARGIN} ${bottom})` }, between.items),
    paragraph(below, bottom + between.height - 4, 12, MUTED));
}

/** Frames each of some pictures, and numbers them if there are several. */
export const framedPages = (frame, pictures) =>
  pictures.map((picture, i) => framed({ ...frame, title: frame.title + (pictures.length > 1 ? `, page ${i + 1} of ${pictures.length}` : "") }, picture));

export function download(title, suffix, blob) {
  const name = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["picture"]).join("-").slice(0, 60);
  html("a", { href: URL.createObjectURL(blob), download: name + suffix }).click();
}

/** Saves SVG elements whose width and height are in millimetres, each in a file of its own. */
export async function save(format, title, sheets) {
  for (const [page, sheet] of sheets.entries()) {
    const text = new XMLSerializer().serializeToString(sheet);
    const sides = ["width", "height"].map((side) => parseFloat(sheet.getAttribute(side)));
    // Chromium drops the downloads past ten in a second.
    if (page > 0) await new Promise((resolve) => setTimeout(resolve, 150));
    download(title, `${page ? `-${page + 1}` : ""}.${format}`, format === "svg" ? new Blob([text], { type: "image/svg+xml" }) : await rasterised(text, sides));
  }
}
