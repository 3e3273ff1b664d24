// Saves a picture with its title and legend.
"use strict";

const PNG_SCALE = 3;

function framed(title, picture, keys) {
  const margin = 16, top = 44;
  const [inner, bottom] = [+picture.getAttribute("width"), top + +picture.getAttribute("height")];
  const below = drawnLegend(keys, inner);
  const width = Math.ceil(Math.max(inner, textWidth(title, 15)) + 2 * margin);
  const height = Math.ceil(bottom + below.height + margin);
  picture.removeAttribute("style");
  return svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": FONT },
    svg("rect", { width, height, fill: WHITE }),
    svg("text", { x: margin, y: 28, "font-size": 15, "font-weight": 500, fill: INK }, title),
    svg("g", { transform: `translate(${margin} ${top})` }, picture),
    svg("g", { transform: `translate(${margin} ${bottom + 6})` }, below.items));
}

async function rasterised(text) {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(text)}` });
  await image.decode();
  const canvas = html("canvas", { width: PNG_SCALE * image.width, height: PNG_SCALE * image.height });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

async function save(format, title, picture, keys) {
  const text = new XMLSerializer().serializeToString(framed(title, picture.cloneNode(true), keys));
  const blob = format === "svg" ? new Blob([text], { type: "image/svg+xml" }) : await rasterised(text);
  const name = (title.toLowerCase().match(/[a-z0-9]+/g) ?? ["picture"]).join("-").slice(0, 60);
  html("a", { href: URL.createObjectURL(blob), download: `${name}.${format}` }).click();
}
