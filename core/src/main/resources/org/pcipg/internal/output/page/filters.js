// The search box and filters, which the map and the table both obey.
"use strict";

const spellings = names.map((name, protein) => [name, identities[protein], ...data.aliases[protein].split(" ")].map((spelling) => spelling.toLowerCase()));

/** The proteins that a query means: those that it names, as one name or as a list, or else those that contain it. */
function soughtBy(query) {
  const having = (test) => [...names.keys()].filter((protein) => spellings[protein].some(test));
  const words = new Set([query, ...query.split(/[\s,;]+/)].filter(Boolean));
  const named = having((spelling) => words.has(spelling));
  return { named, found: new Set(named.length || !query ? named : having((spelling) => spelling.includes(query))) };
}

function filtered() {
  const query = byId("search").value.trim().toLowerCase();
  const least = +byId("confidence").value;
  const barred = [...byId("statuses").querySelectorAll("input:not(:checked)")].map((box) => box.value);
  const { named, found } = soughtBy(query);
  const matches = (complex) =>
    complex.members.some((member) => found.has(member)) ||
    complex.id.toLowerCase() === query ||
    [complex.name, complex.known_as].some((text) => (text ?? "").toLowerCase().includes(query));
  const passing = complexes.filter((complex) => complex.confidence >= least && !barred.includes(complex.status) && matches(complex));
  const homeless = named.filter((protein) => !complexes.some((complex) => complex.members.includes(protein)));
  return { passing, found, least, homeless };
}

/** Calls each view with the complexes that pass and the proteins that were searched for, now and at every change. */
function startFilters(views) {
  refill(byId("statuses"), statuses.map((status) =>
    html("label", { class: "chip", style: `accent-color: ${colourOf(status)}` },
      html("input", { type: "checkbox", value: status, checked: "", autocomplete: "off" }),
      capital(status), html("span", {}, whole(totals.statuses[status] ?? 0)))));
  const update = () => {
    const { passing, found, least, homeless } = filtered();
    byId("least").value = fixed(least);
    const absent = homeless.length > 0 && `. In the network, but in none here: ${homeless.slice(0, 5).map(labelOf).join(", ")}`;
    refill(byId("shown"), `${whole(passing.length)} of ${count(complexes.length, "complex", "complexes")}`, absent, homeless.length > 5 && "…");
    views.forEach((view) => view(passing, found));
  };
  byId("filters").addEventListener("input", update);
  update();
}
