// The frame around every picture: title, buttons, legend and caption.
"use strict";

const tool = (text, label, click) => html("button", { type: "button", "aria-label": label, title: label, click }, text);

/** Buttons that call zoom with a factor, or with 0 to show everything. */
const zoomTools = (zoom) => [
  tool("+", "Zoom in", () => zoom(1.6)),
  tool("−", "Zoom out", () => zoom(1 / 1.6)),
  tool("Fit", "Show everything", () => zoom(0)),
];

/**
 * Adds a figure to its parent, and returns the element to draw in.
 * The picture is a function that gives an SVG element. The span is the least width, past which the figure scrolls.
 */
function figure(parent, { title, caption, keys = [], tools = [], wide, span = 0, picture }) {
  const canvas = html("div", { class: "canvas", role: "img", "aria-label": title, style: `min-width: ${span}px` });
  const saver = (format) => tool(format, `Save as ${format}: ${title}`, () => save(format.toLowerCase(), title, picture(), keys));
  parent.append(html("figure", { class: wide ? "wide" : undefined },
    html("div", { class: "heading" }, html("h3", {}, title), html("div", { class: "tools" }, tools, saver("SVG"), saver("PNG"))),
    html("div", { class: "scroll" }, canvas),
    html("figcaption", {}, keys.length > 0 && legend(keys), caption && html("p", {}, caption))));
  return canvas;
}

/** Calls back once an element has been laid out, and whenever its size changes. */
function whenSized(element, callback) {
  const watcher = new ResizeObserver(() => element.clientWidth > 0 && callback());
  watcher.observe(element);
  return watcher;
}
