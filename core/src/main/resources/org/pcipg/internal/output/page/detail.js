// The panel that shows one complex.
"use strict";

const ACCESSION = /\b([OPQ]\d[A-Z\d]{3}\d|[A-NR-Z]\d([A-Z][A-Z\d]{2}\d){1,2})\b/;

const link = (href, title, text) => html("a", { href, title, target: "_blank", rel: "noreferrer" }, text);

/** Searches UniProt for the accession of the protein's structure if it has one, or else for its identifier or name. */
function uniprotLink(protein) {
  const term = data.chains[protein]?.origin?.match(ACCESSION)?.[0] ?? (identities[protein] || names[protein]);
  const query = /^\w+$/.test(term) ? term : `"${term.replace(/["\\]/g, " ")}"`;
  return link(`https://www.uniprot.org/uniprotkb?${new URLSearchParams({ query })}`, `Find ${term} in UniProt`, labelOf(protein));
}

/** A table from columns of [heading, cell of a row, class]. Columns that are false are left out. */
function smallTable(title, rows, columns) {
  const kept = columns.filter(Boolean);
  return [html("h3", {}, title), html("div", { class: "scroll" }, html("table", { "aria-label": title },
    html("thead", {}, html("tr", {}, kept.map(([heading, , kind]) => html("th", { scope: "col", class: kind }, heading)))),
    html("tbody", {}, rows.map((row, i) => html("tr", {}, kept.map(([, cell, kind]) => html("td", { class: kind }, cell(row, i))))))))];
}

function about(complex) {
  const facts = [
    ["Proteins", complex.size],
    ["Confidence", fixed(complex.confidence)],
    "stability" in complex && ["Stability", fixed(complex.stability)],
    ["Density", fixed(complex.density)],
    "q_value" in complex && ["False-discovery rate", chance(complex.q_value)],
    complex.fold?.iptm !== undefined && ["ipTM", fixed(complex.fold.iptm)],
    complex.fold?.ptm !== undefined && ["pTM", fixed(complex.fold.ptm)],
  ];
  const standing = {
    known: `It is known as ${complex.known_as}, and has no new subunit.`,
    extended: `Adds ${complex.added.map(labelOf).join(", ")} to ${complex.known_as}.`,
    new: "It matches none of the curated complexes.",
  }[complex.status];
  return [
    html("h2", { id: "detail-title" }, html("span", { class: "id" }, complex.id), " ", titleOf(complex), " ", statusTag(complex.status)),
    standing && html("p", { class: "note" }, standing),
    html("dl", { class: "facts" }, facts.filter(Boolean).map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value)))),
  ];
}

function memberTable({ members, added, roles, firmness, probabilities }) {
  const chains = members.map((member) => data.chains[member]).filter(Boolean);
  const track = (chain) => chain && html("div", { class: "sequence" }, residueTrack(chain), html("span", {}, whole(chain.length)));
  const tags = (member) => [added.includes(member) && "new subunit", roles[member]].map((tag) => tag && [" ", html("span", { class: "tag" }, tag)]);
  return [
    smallTable("Members", members, [
      ["Protein", (member) => [uniprotLink(member), tags(member)]],
      ["Partners", (member) => `${partnersAmong(member, members).length} of ${members.length - 1}`, "number"],
      probabilities && ["Probability", (member, i) => fixed(probabilities[i] / 100), "number"],
      firmness && ["Firmness", (member, i) => fixed(firmness[i] / 100), "number"],
      chains.length && ["Along the sequence", (member) => track(data.chains[member]), "half"],
    ]),
    legend(residueKeys(chains)),
  ];
}

function nearMissTable({ nearMisses }) {
  return nearMisses.length > 0 && smallTable("Near misses", nearMisses, [
    ["Protein", (miss) => uniprotLink(miss.protein)],
    ["Probability", (miss) => fixed(miss.probability), "number"],
    ["Why not", (miss) => miss.reason, "half"],
  ]);
}

function neighbourTable({ members, neighbours, roles }) {
  const opener = (home) => [html("button", { type: "button", class: "plain", click: () => select(home, true) }, `${home.id} ${titleOf(home)}`), " "];
  return neighbours.length > 0 && smallTable("Closest neighbours", neighbours, [
    ["Protein", (protein) => [uniprotLink(protein), " ", roles[protein] && html("span", { class: "tag" }, `${roles[protein]} of isoforms`)]],
    ["Partners", (protein) => `${partnersAmong(protein, members).length} of ${members.length}`, "number"],
    totals.predicted && ["Predicted", (protein) => members.filter((member) => edgeBetween(protein, member)?.predicted).length, "number"],
    ["Its best complex", (protein) => complexes.filter((home) => home.members.includes(protein)).slice(0, 1).map(opener), "half"],
  ]);
}

function termTable({ terms, termCount }) {
  const name = ({ term, name = term }) => (/^GO:\d+$/.test(term) ? link(`https://amigo.geneontology.org/amigo/term/${term}`, term, name) : name);
  return terms.length > 0 && smallTable(terms.length < termCount ? `Enriched terms (the best ${terms.length} of ${termCount})` : "Enriched terms", terms, [
    ["Term", (term) => [name(term), " ", html("span", { class: "tag" }, term.source)]],
    ["Members", (term) => `${term.hits} of ${term.annotated}`, "number"],
    ["Fold", (term) => term.fold?.toFixed(1), "number"],
    ["q", (term) => chance(term.q_value), "number"],
  ]);
}

function startDetail() {
  let takeDown;
  whenSelected((complex, reveal) => {
    takeDown?.();
    refill(byId("about"), about(complex));
    refill(byId("tables"), termTable(complex), memberTable(complex), neighbourTable(complex), nearMissTable(complex));
    takeDown = drawSubnetwork(refill(byId("subnetwork")), complex);
    if (!reveal) return;
    history.replaceState(null, "", `#${complex.id}`);
    const { top } = byId("detail").getBoundingClientRect();
    if (top < 0 || top > innerHeight / 3) byId("detail").scrollIntoView();
    if (!byId("list").contains(document.activeElement)) byId("detail").focus({ preventScroll: true });
  });
}
