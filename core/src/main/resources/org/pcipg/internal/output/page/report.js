// Fills in the words of the report, and starts its views.
"use strict";

function headline() {
  const found = totals.complexes ? count(totals.complexes, "complex", "complexes") : "No complexes";
  const labelled = statuses.map((status) => html("span", { class: `status ${status}` }, `${whole(totals.statuses[status] ?? 0)} ${status}`));
  return [`${found} among ${count(names.length, "protein")}`, totals.complexes > 0 && labelled.length > 0 && [": ", labelled[0], ", ", labelled[1], " and ", labelled[2]]];
}

function summary() {
  const pairs = count(totals.measured, "measured pair");
  if (!totals.complexes) return `${totals.whyEmpty} For weaker candidates, run: pcipg select RUN --min-confidence 0`;
  return [
    `They hold ${count(totals.members, "protein")}, and were predicted from ${pairs}. `,
    mapped.length < totals.complexes && !totals.calibrated && "Many are near-copies. ",
    complexes.length < totals.complexes && `This page lists ${whole(complexes.length)}, and complexes.tsv has all. `,
    html("strong", {}, "Each is a hypothesis, to be tested by experiment."),
  ];
}

const LEADS_SHOWN = 25;

function showLeads() {
  const opener = (home) => html("button", { type: "button", class: "plain", click: () => select(home, true) }, `${home.id} ${titleOf(home)}`);
  const title = data.leads.length > LEADS_SHOWN ? `The best ${LEADS_SHOWN} of the ${whole(data.leads.length)} in leads.tsv` : "Best first";
  refill(byId("leads"), smallTable(title, data.leads.slice(0, LEADS_SHOWN), [
    ["Lead", (lead) => (lead.kind === "new complex" ? `New complex of ${lead.proteins.length}` : uniprotLink(lead.proteins[0]))],
    ["Complex", (lead) => opener(complexById.get(lead.complex))],
    "probability" in data.leads[0] && ["Probability", (lead) => fixed(lead.probability), "number"],
    "pulled_down_by" in data.leads[0] && ["Pulled down by", (lead) => lead.pulled_down_by, "number"],
    ["Notes", (lead) => [...lead.evidence, ...lead.flags].map((note) => [html("span", { class: "tag" }, note), " "])],
  ]));
}

function showAnalyses() {
  for (const { name, title, summary, figure } of data.analyses) {
    const { draw, layout = "" } = FIGURES[name] ?? {};
    const figures = html("div", { class: "figures" });
    byId("analyses").append(html("section", { class: draw ? `card wide ${layout}` : "card" },
      html("div", {}, html("h3", {}, title), html("p", { class: "result" }, summary)), figures));
    draw?.(figures, figure);
  }
}

function showMethods() {
  refill(byId("methods"), data.methods);
  refill(byId("confidence-means"), CONFIDENCE_MEANS);
  refill(byId("inputs"), data.inputs.length > 0 && smallTable("Inputs", data.inputs, [
    ["Role", (input) => input.role],
    ["File", (input) => input.name],
    ["SHA-256", (input) => html("code", { title: input.sha256 }, input.sha256?.slice(0, 12))],
  ]));
  byId("copy").addEventListener("click", async () => {
    getSelection().selectAllChildren(byId("methods"));
    await navigator.clipboard.writeText(data.methods);
    refill(byId("copy"), "Copied");
  });
}

const networks = data.inputs.filter((input) => input.role === "network").map((input) => input.name).join(", ");
document.title = `${networks ? `Complexes in ${networks}` : "Complexes"} · pcipg`;
refill(byId("source"), networks);
refill(byId("headline"), headline());
refill(byId("summary"), summary());
document.querySelectorAll("[data-needs]").forEach((part) => (part.hidden = !data[part.dataset.needs].length));
if (complexes.length) {
  startDetail();
  startFilters([startMap(), startTable()]);
  const linked = () => complexById.get(location.hash.slice(1));
  addEventListener("hashchange", () => linked() && select(linked(), true));
  // The first screen is painted before the network below it is built.
  requestAnimationFrame(() => setTimeout(() => select(linked() ?? complexes[0], !!linked())));
}
if (data.leads.length) showLeads();
startPlots(data.plots);
showAnalyses();
showMethods();
