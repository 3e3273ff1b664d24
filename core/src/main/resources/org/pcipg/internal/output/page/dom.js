// Elements, numbers and colours. Text always enters the page as text nodes, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

/** Attributes that are functions become listeners. Absent attributes and children are left out. */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function refill(element, ...children) {
  element.replaceChildren();
  return build(element, {}, children);
}

const whole = (number) => number.toLocaleString("en-US");
const count = (number, one, many = `${one}s`) => `${whole(number)} ${number === 1 ? one : many}`;
const fixed = (number) => number?.toFixed(2) ?? "–";
const chance = (p) => (p === undefined ? "–" : p >= 0.001 ? p.toPrecision(2) : p.toExponential(0));

// Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
const BLUE = "#0072b2", ORANGE = "#e69f00", GREEN = "#009e73", PINK = "#cc79a7", SKY = "#56b4e9", RED = "#d55e00";
const INK = "#17212b", MUTED = "#566270", GREY = "#98a2ad", RULE = "#e3e7eb", WHITE = "#ffffff";
const FONT = "Inter, Segoe UI, Helvetica Neue, Arial, sans-serif";

/** Mixes a share of white into a colour. */
function tint(colour, share) {
  const mix = (hex) => Math.round(parseInt(hex, 16) * (1 - share) + 255 * share).toString(16).padStart(2, "0");
  return colour.replace(/\w\w/g, mix);
}

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `500 100px ${FONT}`;
const textWidth = (text, size) => (ruler.measureText(text).width * size) / 100;
