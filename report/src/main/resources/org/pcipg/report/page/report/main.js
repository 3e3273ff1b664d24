// Fills in the words of the report, and starts its views.
import { showAnalyses } from "../analyses/sections.js";
import { build, byId, data, html, joined, refill, warningBox } from "../kit/dom.js";
import { creditPictures } from "../kit/save.js";
import { count, whole } from "../kit/words.js";
import { startAnswers } from "./answers.js";
import { startDetail } from "./detail.js";
import { startFilters } from "./filters.js";
import { meanings } from "./glossary.js";
import { startLeads } from "./leads.js";
import { mapped, startMap } from "./map.js";
import { showMethods } from "./methods.js";
import { startPlots } from "./plots.js";
import { complexes, countComplexes, names, selection, statuses, totals } from "./run.js";
import { selected } from "./selection.js";
import { startState, step } from "./state.js";
import { startTable } from "./table.js";

function headline() {
  const found = totals.complexes ? countComplexes(totals.complexes) : "No complexes";
  const labelled = statuses.filter((status) => !selection.statuses.length || selection.statuses.includes(status)).map((status) => html("span", { class: `status ${status}` }, `${whole(totals.statuses[status] ?? 0)} ${status}`));
  return [`${found} among ${count(names.length, "protein")}`, totals.complexes > 0 && labelled.length > 0 && [": ", joined(labelled.slice(0, -1)), labelled.length > 1 && " and ", labelled.at(-1)]];
}

function summary() {
  if (!totals.complexes) return `${totals.whyEmpty} Search for a protein to see its partners.`;
  return [
    `They hold ${count(totals.members, "protein")}, and were predicted from ${count(totals.measured, totals.folded ? "contact" : "measured pair")}. `,
    totals.folded && "No network was given, so every complex here is a prediction. ",
    totals.eluted && "Here a pair is two proteins that elute alike, and they need not touch. ",
    mapped.length < totals.complexes && !totals.calibrated && "Many are near-copies. ",
    complexes.length < totals.complexes && `This page lists ${whole(complexes.length)}, and complexes.tsv has all. `,
    html("strong", {}, "Each is a hypothesis, to be tested by experiment."),
  ];
}

/** A link to a section scrolls there, and leaves the address to say what is chosen. */
function jump(event) {
  event.preventDefault();
  step();
  const target = document.querySelector(event.target.getAttribute("href"));
  build(target, { tabindex: -1 }).focus({ preventScroll: true });
  target.scrollIntoView();
}

const networks = data.sources.join(", ");
document.title = `${totals.simulated ? "Simulated complexes" : "Complexes"}${networks && ` in ${networks}`} · pcipg`;
byId("simulated").hidden = !totals.simulated;
refill(byId("source"), networks);
refill(byId("headline"), headline());
refill(byId("summary"), summary());
refill(byId("selection"), selected && `${selected} They are numbered afresh, so C1 here may not be C1 in another list from the same data.`);
refill(byId("warnings"), warningBox(data.warnings));
creditPictures([totals.simulated && "These data are simulated.", `Predicted by pcipg${networks && ` from ${networks}`}.`, selected].filter(Boolean).join(" "));
refill(byId("first-meanings"), meanings(statuses.length && "Known", "Confidence"));
document.querySelectorAll("[data-needs]").forEach((part) => (part.hidden = !data[part.dataset.needs].length));
document.querySelectorAll("nav a").forEach((link) => link.addEventListener("click", jump));

startFilters();
startAnswers();
if (mapped.length) startMap();
startTable();
startLeads();
startDetail();
startPlots(data.plots);
showAnalyses();
showMethods();
startState();
