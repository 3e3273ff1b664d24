// The run as the other scripts see it. A protein is its place in "names".
"use strict";

const { names, genes, identities, totals, complexes } = data;
const symbolOf = (protein) => genes[protein] || names[protein];
const labelOf = (protein) => (symbolOf(protein).toUpperCase() === names[protein].toUpperCase() ? names[protein] : `${genes[protein]} (${names[protein]})`);
const complexById = new Map(complexes.map((complex) => [complex.id, complex]));

/** Each analysis's script puts here, under its name, how to draw its figure. */
const FIGURES = {};

const STATUS_COLOURS = { known: BLUE, extended: ORANGE, new: GREEN };
const colourOf = (status) => STATUS_COLOURS[status] ?? BLUE;
const statuses = totals.statuses ? Object.keys(STATUS_COLOURS) : [];
const capital = (text) => text[0].toUpperCase() + text.slice(1);

const pairKey = (u, v) => Math.min(u, v) * names.length + Math.max(u, v);
const edgeIndex = new Map();
for (const [triples, predicted] of [[data.measured, false], [data.predicted, true]]) {
  for (let i = 0; i < triples.length; i += 3) {
    edgeIndex.set(pairKey(triples[i], triples[i + 1]), { predicted, strength: triples[i + 2] / 1000 });
  }
}

const edgeBetween = (u, v) => edgeIndex.get(pairKey(u, v));
const strengthBetween = (u, v) => edgeBetween(u, v)?.strength ?? 0;
const partnersAmong = (protein, others) => others.filter((other) => edgeBetween(protein, other)?.predicted === false);

/** The names of a complex's three best-connected members. */
const hubsOf = (complex) => (complex.hubs ??= complex.members
  .map((member) => ({ name: symbolOf(member), partners: partnersAmong(member, complex.members).length }))
  .sort((a, b) => b.partners - a.partners).slice(0, 3).map(({ name }) => name));

const titleOf = (complex) => complex.name ?? hubsOf(complex).join(", ") + (complex.size > 3 ? "…" : "");

/** Asks every view to show a complex. To reveal it is to bring its details into sight. */
const select = (complex, reveal) => document.dispatchEvent(new CustomEvent("chosen", { detail: { complex, reveal } }));
const whenSelected = (callback) => document.addEventListener("chosen", ({ detail }) => callback(detail.complex, detail.reveal));

const statusTag = (status) => status && html("span", { class: `tag ${status}` }, status);

function showTip(text, x, y) {
  const tip = refill(byId("tip"), text);
  tip.hidden = !text;
  tip.style.left = `${Math.max(4, Math.min(x + 14, innerWidth - tip.offsetWidth - 20))}px`;
  tip.style.top = `${y + 18 + tip.offsetHeight > innerHeight ? y - tip.offsetHeight - 10 : y + 18}px`;
}

const hideTip = () => showTip("", 0, 0);
addEventListener("scroll", hideTip, true);
