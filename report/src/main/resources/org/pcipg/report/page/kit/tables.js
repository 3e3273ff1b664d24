// Tables to read, and tables to take away.
import { html, refill } from "./dom.js";
import { tool } from "./figure.js";
import { download } from "./save.js";

/** A table from columns of [heading, cell of a row, class]. Columns that are false are left out. */
export function table(label, rows, columns) {
  const kept = columns.filter(Boolean);
  return html("div", { class: "scroll" }, html("table", { "aria-label": label },
    html("thead", {}, html("tr", {}, kept.map(([heading, , kind]) => html("th", { scope: "col", class: kind }, heading)))),
    html("tbody", {}, rows.map((row) => html("tr", {}, kept.map(([, cell, kind]) => html("td", { class: kind }, cell(row))))))));
}

export const heading = (title, tools) => html("div", { class: "heading" }, html("h3", {}, title), tools && html("div", { class: "tools" }, tools));
export const titledTable = (title, rows, columns, tools) => rows.length > 0 && [heading(title, tools), table(title, rows, columns)];

/** What a spreadsheet would run as a formula, unquote, or turn into a date or a number. */
const MISREAD = /^[=+\-@"]|^(jan|feb|mar(ch)?|apr(il)?|may|june?|july?|aug|sept?|oct|nov|dec)[- ]?\d+$|^[\d.,/: -]+(e[+-]?\d+)?$/i;

function safeCell(value = "") {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  const text = [value].flat().join(" ").replace(/\s+/g, " ").trim();
  return MISREAD.test(text) ? `'${text}` : text;
}

export function tabSeparated(rows, columns) {
  const kept = columns.filter(Boolean);
  const lines = [kept.map(([heading]) => heading), ...rows.map((row) => kept.map(([, cell]) => safeCell(cell(row))))];
  return lines.map((cells) => `${cells.join("\t")}\n`).join("");
}

/** A button that copies a text. The older command is used, as a page that was opened from a mail may be denied the newer. */
export function copier(label, text) {
  const button = tool("Copy", label, () => {
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text());
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    refill(button, document.execCommand("copy") ? "Copied" : "Copying was refused");
    document.removeEventListener("copy", fill);
    setTimeout(() => refill(button, "Copy"), 2000);
  });
  return button;
}

/** Buttons that copy and download a table. The file starts with the mark by which Excel knows UTF-8. */
export const takeaways = (name, text) => [
  copier(`Copy: ${name}`, text),
  tool("Download", `Download: ${name}`, () => download(name, ".tsv", new Blob(["\ufeff", text()], { type: "text/tab-separated-values" }))),
];
