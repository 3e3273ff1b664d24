// The sortable table of complexes. It is one stop for the Tab key, and the arrow keys move within it.
"use strict";

const PAGE = 60;

const meter = (value) => html("span", { class: "meter", style: `--share: ${100 * value}%` }, fixed(value));

const COLUMNS = [
  { heading: "Complex", order: (complex) => +complex.id.slice(1), rising: true },
  { heading: "Size", order: (complex) => complex.size, cell: (complex) => complex.size },
  { heading: "Confidence", order: (complex) => complex.confidence, cell: (complex) => meter(complex.confidence) },
  totals.calibrated && { heading: "Stability", order: (complex) => complex.stability, cell: (complex) => fixed(complex.stability), minor: true },
  totals.statuses && { heading: "Status", order: (complex) => statuses.indexOf(complex.status), cell: (complex) => statusTag(complex.status), minor: true },
].filter(Boolean);

function tableRow(complex, found) {
  const members = [...complex.members].sort((a, b) => found.has(b) - found.has(a)).slice(0, 12);
  return html("tr", { "data-id": complex.id, click: () => select(complex, true) },
    html("td", { class: "what" },
      html("button", { type: "button", tabindex: -1 }, html("span", { class: "id" }, complex.id), " ", titleOf(complex)),
      html("div", { class: "members" }, members.map((member) => [found.has(member) ? html("mark", {}, symbolOf(member)) : symbolOf(member), " "]))),
    COLUMNS.slice(1).map(({ cell, minor }) => html("td", { class: minor ? "minor" : undefined }, cell(complex))));
}

/** Builds the table, and returns its view for the filters. */
function startTable() {
  const body = byId("rows"), pane = body.closest(".rows");
  let rows = [], found = new Set(), column = COLUMNS[0], rising = true, current;
  const rowOf = (complex) => body.rows[rows.indexOf(complex)];

  function mark() {
    const stop = rowOf(current) ?? body.rows[0];
    for (const row of body.rows) {
      row.setAttribute("aria-current", row.dataset.id === current?.id);
      row.querySelector("button").tabIndex = row === stop ? 0 : -1;
    }
  }

  function grow(length) {
    body.append(...rows.slice(body.rows.length, length).map((complex) => tableRow(complex, found)));
    byId("more").hidden = body.rows.length === rows.length;
    byId("nothing").hidden = rows.length > 0;
    mark();
  }

  function show() {
    rows.sort((a, b) => (rising ? 1 : -1) * (column.order(a) - column.order(b)));
    COLUMNS.forEach((each, i) => byId("headings").cells[i].setAttribute("aria-sort", each !== column ? "none" : rising ? "ascending" : "descending"));
    refill(body);
    grow(PAGE);
    pane.scrollTop = 0;
  }

  refill(byId("headings"), COLUMNS.map((each) => {
    const click = () => {
      [column, rising] = [each, each === column ? !rising : !!each.rising];
      show();
    };
    return html("th", { scope: "col", class: each.minor ? "minor" : undefined }, html("button", { type: "button", click }, each.heading));
  }));
  byId("more").addEventListener("click", () => grow(body.rows.length + 5 * PAGE));
  body.addEventListener("keydown", (event) => {
    const next = rows[event.target.closest("tr").sectionRowIndex + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    select(next, false);
    rowOf(next).querySelector("button").focus();
  });
  whenSelected((complex) => {
    current = complex;
    grow(rows.indexOf(complex) + 1);
    const row = rowOf(complex);
    if (row) pane.scrollTop = Math.max(row.offsetTop + row.offsetHeight - pane.clientHeight, Math.min(pane.scrollTop, row.offsetTop - 40));
  });

  return (passing, proteins) => {
    [rows, found] = [[...passing], proteins];
    show();
    if (current && rows.length && !rows.includes(current)) select(rows[0], false);
  };
}
