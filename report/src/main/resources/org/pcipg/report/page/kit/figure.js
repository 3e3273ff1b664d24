// The frame around every picture: title, buttons, legend and caption.
import { html } from "./dom.js";
import { legend } from "./legend.js";
import { framedPages, save } from "./save.js";

export const tool = (text, label, click) => html("button", { type: "button", "aria-label": label, title: label, click }, text);

/** Buttons that call zoom with a factor, or with 0 to show everything. */
export const zoomTools = (zoom) => [
  tool("+", "Zoom in", () => zoom(1.6)),
  tool("−", "Zoom out", () => zoom(1 / 1.6)),
  tool("Fit", "Show everything", () => zoom(0)),
];

/**
 * Adds a figure to its parent, and returns the element to draw in.
 * To be saved, it gives a picture, which gets the title, subject, legend and caption, or else a finished sheet. Both are
 * functions that give an SVG element, or one for each page. The subject is for the saved figure alone, and in an entry of a
 * list it is that entry's heading unless one is given. The hint is for the screen alone. The span is the least width, past which the figure scrolls.
 */
export function figure(parent, { title, subject, caption, hint, keys = [], tools = [], wide, span = 0, picture, sheet }) {
  const canvas = html("div", { class: "canvas", role: "img", "aria-label": title, style: `min-width: ${span}px` });
  const said = () => subject ?? [...(canvas.closest("details")?.firstChild.children ?? [])].map((part) => part.textContent).join(" · ");
  const finished = sheet ?? (() => framedPages({ title, subject: said(), keys, caption }, [picture()].flat().map((page) => page.cloneNode(true))));
  const saver = (format) => tool(format, `Save as ${format}: ${title}`, () => save(format.toLowerCase(), title, [finished()].flat()));
  parent.append(html("figure", { class: wide ? "wide" : undefined },
    html("div", { class: "heading" }, html("h3", {}, title), html("div", { class: "tools" }, tools, saver("SVG"), saver("PNG"))),
    html("div", { class: "scroll" }, canvas),
    html("figcaption", {}, keys.length > 0 && legend(keys), caption && html("p", {}, caption, hint && ` ${hint}`))));
  return canvas;
}
