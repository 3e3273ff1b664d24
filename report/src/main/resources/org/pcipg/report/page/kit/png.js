// Turns an SVG into a PNG that records its resolution, so that a word processor gives it its true size.
import { html } from "./dom.js";

const DOTS_PER_MM = 300 / 25.4;

/** The signature and the IHDR chunk, which must come first. */
const HEADER = 33;

function crc(bytes) {
  let sum = ~0;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** The pHYs chunk: its length, its name, the dots to a metre each way, and a checksum. */
function resolution() {
  const bytes = new Uint8Array(21), fields = new DataView(bytes.buffer);
  fields.setUint32(0, 9);
  bytes.set(new TextEncoder().encode("pHYs"), 4);
  [8, 12].forEach((at) => fields.setUint32(at, Math.round(1000 * DOTS_PER_MM)));
  fields.setUint8(16, 1);
  fields.setUint32(17, crc(bytes.subarray(4, 17)));
  return bytes;
}

/** Takes the text of an SVG, and its width and height in millimetres. */
export async function rasterised(text, sides) {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const [width, height] = sides.map((mm) => Math.round(mm * DOTS_PER_MM));
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  return new Blob([png.slice(0, HEADER), resolution(), png.slice(HEADER)], { type: png.type });
}
