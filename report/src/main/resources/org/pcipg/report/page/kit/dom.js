// Elements. Text always enters the page as text nodes, never as markup.

export const byId = (id) => document.getElementById(id);
export const data = JSON.parse(byId("data").textContent);

/** The signed bytes of a text in Base64. */
export const decoded = (text) => Int8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** Attributes that are functions become listeners. Absent attributes and children are left out. */
export function build(element, attributes, children = []) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) element.append(child);
  return element;
}

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function refill(element, ...children) {
  element.replaceChildren();
  return build(element, {}, children);
}

export const joined = (parts, separator = ", ") => parts.map((part, i) => [i > 0 && separator, part]);
export const note = (...children) => html("p", { class: "note" }, children);
/** A paragraph that explains terms, from pairs of a term and the words that follow it. */
export const defined = (pairs) => html("p", { class: "meanings" }, pairs.map(([term, words]) => [html("dfn", {}, term), ` ${words} `]));
/** A box of what to check before trusting the page, from sentences that may start in lower case. */
export const warningBox = (warnings) => warnings.length > 0 && html("ul", { class: "notice" }, warnings.map((text) => html("li", {}, html("strong", {}, "Warning: "), text)));
export const tag = (text, kind = "") => text && [" ", html("span", { class: `tag ${kind}` }, text)];
export const action = (text, click) => html("button", { type: "button", class: "plain", click }, text);

/** Calls back once an element has been laid out, and whenever its size changes. */
export const whenSized = (element, callback) => new ResizeObserver(() => element.clientWidth > 0 && callback()).observe(element);
