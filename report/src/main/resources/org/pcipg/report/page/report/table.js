// The sortable table of complexes. It is one stop for the Tab key, and the arrow keys move within it.
import { byId, data, html, joined, refill, tag } from "../kit/dom.js";
import { tabSeparated, takeaways } from "../kit/tables.js";
import { fixed, floored } from "../kit/words.js";
import { lacking } from "./curated.js";
import { formsOf, slotsOf } from "./forms.js";
import { EVIDENCE } from "./glossary.js";
import { marked } from "./links.js";
import { complexes, countComplexes, genes, names, statuses, symbolOf, totals } from "./run.js";
import { select, view, whenChanged } from "./state.js";

const PAGE = 60;

const meter = (value) => html("span", { class: "meter", style: `--share: ${100 * value}%` }, floored(value));

const COLUMNS = [
  { heading: "Complex", order: (complex) => +complex.id.slice(1), rising: true },
  { heading: "Size", order: (complex) => complex.size, cell: (complex) => complex.size },
  { heading: "Confidence", order: (complex) => complex.confidence, cell: (complex) => meter(complex.confidence) },
  totals.calibrated && { heading: "Stability", order: (complex) => complex.stability, cell: (complex) => fixed(complex.stability), kind: "minor" },
  totals.statuses && { heading: "Status", order: (complex) => statuses.indexOf(complex.status), cell: (complex) => tag(complex.status, complex.status), kind: "minor" },
].filter(Boolean);

const spaced = (proteins, name) => proteins.map(name).join(" ");

const ifAny = (heading, cell) => complexes.some(cell) && [heading, cell];

/** The columns of the list that is taken away. */
const SAVED = [
  ["id", (complex) => complex.id],
  ["name", (complex) => complex.title],
  ["size", (complex) => complex.size],
  ["confidence", (complex) => complex.confidence],
  totals.calibrated && ["q_value", (complex) => complex.q_value],
  totals.calibrated && ["stability", (complex) => complex.stability],
  totals.statuses && ["status", (complex) => complex.status],
  totals.statuses && ["known_as", (complex) => complex.known_as],
  totals.statuses && ["new_subunits", (complex) => spaced(complex.added, (protein) => names[protein])],
  ["members", (complex) => spaced(complex.members, (protein) => names[protein])],
  genes.some(Boolean) && ["genes", (complex) => spaced(complex.members, symbolOf)],
  totals.statuses && genes.some(Boolean) && ["new_subunit_genes", (complex) => spaced(complex.added, symbolOf)],
  totals.statuses && ["curated_but_lacking", (complex) => lacking(complex)],
  ["density", (complex) => complex.density],
  ifAny("evidence", (complex) => complex.evidence.map((kind) => EVIDENCE[kind]).join(", ")),
  ifAny("template", (complex) => complex.template),
  ifAny("template_affinity", (complex) => complex.template_affinity),
  ifAny("paralogue_family", (complex) => complex.paralogue_family),
  ifAny("iptm", (complex) => complex.fold?.iptm),
  ifAny("ptm", (complex) => complex.fold?.ptm),
  ifAny("best_terms", (complex) => complex.terms.map(([place]) => data.terms[place][1]).join("; ")),
  ifAny("arms", (complex) => formsOf(complex).map(([, , own]) => spaced(own, symbolOf)).join("; ")),
  ifAny("slots", (complex) => slotsOf(complex).map((slot) => slot.map(symbolOf).join("|")).join(" ")),
];

function tableRow(complex) {
  const members = [...complex.members].sort((a, b) => view.found.has(b) - view.found.has(a));
  return html("tr", { "data-id": complex.id, click: () => select(complex) },
    html("td", { class: "what" },
      html("button", { type: "button", tabindex: -1, title: complex.title }, html("span", { class: "id" }, complex.id), " ", complex.title),
      html("div", { class: "members" }, html("span", { class: "narrow" }, tag(complex.status, complex.status), " "), joined(members.map((member) => marked(member, symbolOf(member))), " "))),
    COLUMNS.slice(1).map(({ cell, kind }) => html("td", { class: kind }, cell(complex))));
}

export function startTable() {
  const body = byId("rows"), pane = body.closest(".rows");
  let rows = [], column = COLUMNS[0], rising = true;
  const rowOf = (complex) => body.rows[rows.indexOf(complex)];

  function grow(length) {
    body.append(...rows.slice(body.rows.length, length).map(tableRow));
    byId("more").hidden = body.rows.length === rows.length;
    byId("nothing").hidden = rows.length > 0;
    const stop = rowOf(view.current) ?? body.rows[0];
    for (const row of body.rows) {
      row.setAttribute("aria-current", row.dataset.id === view.id);
      row.querySelector("button").tabIndex = row === stop ? 0 : -1;
    }
  }

  function show() {
    rows = [...view.passing].sort((a, b) => (rising ? 1 : -1) * (column.order(a) - column.order(b)));
    COLUMNS.forEach((each, i) => byId("headings").cells[i].setAttribute("aria-sort", each !== column ? "none" : rising ? "ascending" : "descending"));
    refill(byId("listed"), countComplexes(rows.length));
    // Scrolling lays the page out, which is wasted while it is first being built.
    if (body.rows.length) pane.scrollTop = 0;
    refill(body);
    grow(PAGE);
  }

  refill(byId("headings"), COLUMNS.map((each) => {
    const click = () => {
      [column, rising] = [each, each === column ? !rising : !!each.rising];
      show();
    };
    return html("th", { scope: "col", class: each.kind }, html("button", { type: "button", click }, each.heading));
  }));
  refill(byId("take-list"), takeaways("Chosen complexes", () => tabSeparated(rows, SAVED)));
  byId("more").addEventListener("click", () => grow(body.rows.length + 5 * PAGE));
  body.addEventListener("keydown", (event) => {
    const next = rows[event.target.closest("tr").sectionRowIndex + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    select(next, "stepping");
    rowOf(next).querySelector("button").focus();
  });
  whenChanged(({ passing, current }, before) => {
    if (passing !== before.passing) show();
    grow(rows.indexOf(current) + 1);
    const row = rowOf(current);
    if (row && (before.passing || row !== body.rows[0])) pane.scrollTop = Math.max(row.offsetTop + row.offsetHeight - pane.clientHeight, Math.min(pane.scrollTop, row.offsetTop - 40));
  });
}
