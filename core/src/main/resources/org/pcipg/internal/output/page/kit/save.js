// Saves a picture, with its title, legend and caption, for a page 180 mm wide.
import { html, svg } from "./dom.js";
import { drawnLegend } from "./legend.js";
import { FONT, INK, MUTED, WHITE, wrapped } from "./style.js";

/** That width in pixels. Text of 12 pixels is then 9 pt. */
export const PAGE_WIDTH = 680;
const LEAST_POINTS = 6.1, DOTS_PER_MM = 300 / 25.4, MOST_DOTS = 16000;
const MARGIN = 8;

/** A wider picture is shrunk to the page, but never so far that its text falls under 6 pt. */
export function framed({ title, keys, caption }, picture) {
  const [across, down] = ["width", "height"].map((side) => +picture.getAttribute(side));
  const width = Math.ceil(Math.max(PAGE_WIDTH, across + 2 * MARGIN));
  const lines = (text, size) => (text ? wrapped(text, size, 0.95 * width) : []);
  const paragraph = (texts, top, size, fill) => texts.map((text, i) => svg("text", { x: MARGIN, y: top + 1.3 * size * (i + 1), "font-size": size, fill }, text));
  const [above, between, below] = [lines(title, 14), drawnLegend(keys, width - 2 * MARGIN), lines(caption, 12)];
  const top = 12 + 19 * above.length, bottom = top + down + 6;
  const height = Math.ceil(bottom + between.height + 16 * below.length + MARGIN);
  const mm = Math.max(180 / width, (LEAST_POINTS * 25.4) / 72 / 12);
  ["style", "class"].forEach((name) => picture.removeAttribute(name));
  return svg("svg", { width: `${+(mm * width).toFixed(2)}mm`, height: `${(mm * height).toFixed(2)}mm`, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    svg("rect", { width, height, fill: WHITE }),
    paragraph(above, 2, 14, INK),
    svg("g", { transform: `translate(${(width - across) / 2} ${top})` }, picture),
    svg("g", { transform: `translate(${MARGIN} ${bottom})` }, between.items),
    paragraph(below, bottom + between.height - 4, 12, MUTED));
}

async function rasterised(text, sides) {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const [width, height] = sides.map((mm) => Math.round(mm * Math.min(DOTS_PER_MM, MOST_DOTS / Math.max(...sides))));
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export function download(title, suffix, blob) {
  const name = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["picture"]).join("-").slice(0, 60);
  html("a", { href: URL.createObjectURL(blob), download: `${name}.${suffix}` }).click();
}

/** Saves an SVG element whose width and height are in millimetres. */
export async function save(format, title, sheet) {
  const text = new XMLSerializer().serializeToString(sheet);
  const sides = ["width", "height"].map((side) => parseFloat(sheet.getAttribute(side)));
  download(title, format, format === "svg" ? new Blob([text], { type: "image/svg+xml" }) : await rasterised(text, sides));
}
